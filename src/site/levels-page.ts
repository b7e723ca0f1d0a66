import { ok } from "../core/result.ts";
import { clearIfWon, levelToPlay } from "../player/levels/progress.ts";
import { campaignLevels } from "../player/modes/level.ts";
import { fill, h } from "../ui/dom.ts";
import type { Face } from "../ui/face.ts";
import { campaignMap } from "../ui/levels/map.ts";
import { AGAIN, fragmentOf, levelFace } from "../ui/modes/level.ts";
import { load } from "../ui/retry.ts";
import { NEXT_LEVEL } from "../ui/routes.ts";
import { showNotice } from "../ui/shell/notice.ts";
import { type Screen, screenOf } from "./screen.ts";
import { find, main, services } from "./shell.ts";
import { startStage } from "./stage.ts";

/** The page of a puzzle's levels and packs: a map, a level or the maker, as the address says. */
export async function startLevelsPage(face: Face): Promise<void> {
  const { saves } = services;
  const levels = campaignLevels(face.puzzle, await load(face.puzzle.loadLevels!));
  const campaign: Screen = { draw: () => campaignMap(face, saves, levels) };
  const table = find(".table");
  const map = h("div", "level-map");
  let asked: Promise<Screen>;
  let found: Screen;
  let shown: Screen | undefined;
  let life = new AbortController();

  async function open(fragment: string): Promise<Screen> {
    if (fragment.startsWith("#pack")) {
      return (await load(() => import("./pack-screens.ts"))).packScreen(face, levels, fragment);
    }
    if (fragment !== NEXT_LEVEL) return screenOf(levels, fragment, campaign);
    return { ...campaign, level: levelToPlay(saves, levels) };
  }

  /** The focus keeps its place, though its element is replaced. */
  function redraw(): void {
    if (!shown || shown.level || shown.isForm) return;
    const controls = () => [...map.querySelectorAll<HTMLElement>("a, button")];
    const place = controls().indexOf(document.activeElement as HTMLElement);
    fill(map, ...shown.draw());
    controls()[place]?.focus({ preventScroll: true });
  }

  function onShow(): void {
    const left = shown;
    const { level, warning, draw, work } = found;
    shown = found;
    life.abort();
    life = new AbortController();
    table.hidden = !level;
    fill(map, ...(level ? [] : draw()));
    if (!level) work?.(life.signal, redraw);
    const notice = warning ? showNotice(main, warning) : undefined;
    life.signal.addEventListener("abort", () => notice?.remove());
    if (!left) return;
    scrollTo(0, 0);
    // Back on the map, the player is at the level that they left.
    const stop = map.querySelector<HTMLElement>(`[data-level="${left.level?.number}"]`);
    if (level) stage.game()!.focus();
    else (stop ?? main).focus({ preventScroll: !stop });
  }

  table.after(map);
  const stage = startStage({
    face,
    modeFaces: [levelFace],
    async find(fragment) {
      const opening = open(fragment);
      asked = opening;
      const screen = await opening;
      const { level } = screen;
      if (asked !== opening) return ok(level);
      found = screen;
      if (fragment === NEXT_LEVEL || fragment.endsWith(AGAIN)) {
        if (level) clearIfWon(saves, level, services.now());
        history.replaceState(null, "", fragmentOf(level?.pack, level?.number));
      }
      return ok(level);
    },
    onShow,
  });
  addEventListener("storage", ({ key }) => (!key || key.includes(":best:")) && redraw());
  addEventListener("pageshow", ({ persisted }) => persisted && redraw());
}
