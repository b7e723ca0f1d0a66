import type { Recipe } from "../core/puzzle.ts";
import { dealMatch, gameInHand, lastDeal } from "../player/modes/free.ts";
import { isUnderWay, leave } from "../player/play/keeping.ts";
import type { Match } from "../player/play/match.ts";
import type { Found } from "../player/play/open-link.ts";
import { settingsOf } from "../player/storage/saves.ts";
import { replaceAddress } from "../ui/address.ts";
import { fill, hasFocus } from "../ui/dom.ts";
import type { Face, ModeFace, Site } from "../ui/face.ts";
import { createGame } from "../ui/play/game.ts";
import type { Game } from "../ui/play/types.ts";
import { load } from "../ui/retry.ts";
import { find, markTab, services } from "./shell.ts";

/** What a page puts on its stage. */
interface StagePage {
  readonly face: Face;
  readonly modeFaces: readonly ModeFace[];
  /** The match that a fragment asks for. It is asked again with "" if it refuses. */
  find(fragment: string): Found | Promise<Found>;
  /** Called once a match, or none, is on show. */
  onShow?(): void;
}

const loadLinks = () => load(() => import("./links.ts"));

/** Keeps one game on a page, in step with its address. */
export function startStage(page: StagePage) {
  const { face } = page;
  const { puzzle } = face;
  const { saves } = services;
  const caption = find(".caption");
  const modeFaceOf = (match: Match) => page.modeFaces.find(({ mode }) => mode === match.mode)!;
  let game: Game | undefined;
  let life = new AbortController();
  let turn = 0;

  function showCaption(): void {
    fill(caption, ...(game ? game.modeFace.caption(game.snapshot(), game.site!) : []));
  }

  /** False if the address has changed again since `asked`. */
  async function show(match: Match | undefined, asked: number): Promise<boolean> {
    if (match) await load(async () => face.prepare?.(match.start));
    if (asked !== turn) return false;
    const previous = game?.element;
    const left: string | undefined = history.state?.left;
    life.abort();
    life = new AbortController();
    game =
      match &&
      createGame({
        match,
        face,
        modeFace: modeFaceOf(match),
        services,
        signal: life.signal,
        site,
        bringBack: left ? () => location.replace(left) : undefined,
        onEnd: showCaption,
      });
    // A player who tabbed to New board can press it again.
    const isOnNewBoard = previous && hasFocus(previous.querySelector(".bar")!);
    previous?.remove();
    if (game) caption.after(game.element);
    if (game && isOnNewBoard) find(".bar .tool:last-child").focus();
    else if (previous) game?.focus();
    showCaption();
    if (match) markTab(match.mode.id);
    page.onShow?.();
    return true;
  }

  /** The game that it leaves stays saved under its board, so bringing it back is only a link. */
  async function newBoard(recipe?: Recipe): Promise<void> {
    const asked = ++turn;
    const current = leave(saves, game!.match, services.now());
    const left = isUnderWay(current) ? current.match : gameInHand(saves, puzzle);
    const earlier = current.run.began ? null : history.state;
    const state = left && !earlier ? { left: modeFaceOf(left).address(left)[1] } : earlier;
    const fresh = await dealMatch(saves, puzzle, recipe);
    const [, fragment] = modeFaceOf(fresh).address(fresh);
    if (fresh.mode === current.match.mode) replaceAddress(fragment, state);
    else history.pushState(state, "", fragment);
    await show(fresh, asked);
  }

  /** Shows what the address asks for. */
  async function route(): Promise<void> {
    const asked = ++turn;
    const { hash } = location;
    const isShared = hash.startsWith("#share=");
    const { found, warning } = isShared
      ? await (await loadLinks()).openShared(puzzle, page.find, hash)
      : { found: await page.find(hash), warning: undefined };
    const fallback = found.ok ? found : await page.find("");
    if (!(await show(fallback.ok ? fallback.value : undefined, asked))) return;
    if (!found.ok) (await loadLinks()).refuse(puzzle.id, found.error, life.signal);
    else if (warning) (await loadLinks()).warn(life.signal, warning);
    if (isShared && found.ok && game) (await loadLinks()).offerApp(game);
  }

  const site: Site = {
    ...services,
    face,
    isPageWide: () => settingsOf(saves).pageKeys,
    newBoard: () => newBoard(),
    chooseBoard: () => face.chooseRecipe?.(lastDeal(saves, puzzle), newBoard),
  };
  addEventListener("hashchange", route);
  route();
  return { game: () => game, route, showCaption };
}
