import t from "#text/levels";
import { levelToPlay, progressOn } from "../../player/levels/progress.ts";
import type { LevelMatch } from "../../player/modes/level.ts";
import type { Saves } from "../../player/storage/saves.ts";
import { button, type Child, h, icon, set, setVariables } from "../dom.ts";
import type { Face } from "../face.ts";
import { PLAY, STAR } from "../icons.ts";
import { AGAIN, chapterOf, fragmentOf, invitation } from "../modes/level.ts";
import { PACKS } from "../routes.ts";
import "./map.css";
import { type Stop, trail } from "./trail.ts";

const GIFT =
  "M5 12h14v8H5zM3.5 8h17v4h-17zM12 8v12M12 8C7 8 6 3.5 9 3.5c2 0 3 2.5 3 4.5 0-2 1-4.5 3-4.5C18 3.5 17 8 12 8";

const starsIn = (stops: readonly Stop[]) => stops.reduce((total, { stars }) => total + stars, 0);

/** Neighbors are far enough apart to tell, and none is a yellow, which would turn to mud. */
const HUES = [245, 300, 355, 45, 160, 205, 275, 15, 145, 55, 330, 265];
const hueOf = (chapter: number) => HUES[chapter % HUES.length]!;

export function stopsOf(saves: Saves, levels: readonly LevelMatch[]): Stop[] {
  const next = levelToPlay(saves, levels);
  return levels.map((level) => ({ level, ...progressOn(saves, level), isNext: level === next }));
}

function tally(stops: readonly Stop[]): HTMLElement {
  const [earned, most] = [starsIn(stops), stops.length * 3];
  const attributes = { class: "tally", role: "img", "aria-label": t.starsOf(earned, most) };
  return h("span", attributes, icon(STAR), `${earned}`, h("small", {}, `/${most}`));
}

export function playButton(saves: Saves, stops: readonly Stop[]): HTMLElement {
  const { level: next, stars } = stops.find(({ isNext }) => isNext) ?? {};
  if (!next) return h("p", "perfect", t.perfect);
  const href = fragmentOf(next.pack, next.number) + (stars ? AGAIN : "");
  return h("a", { class: "button primary go", href }, icon(PLAY), invitation(saves, next));
}

/** A chapter's panel. `index` picks its hue. */
export function chapterPanel(
  face: Face,
  stops: readonly Stop[],
  index: number,
  ...heading: Child[]
): HTMLElement {
  const isPerfect = starsIn(stops) === stops.length * 3;
  const element = h(
    "section",
    isPerfect ? "chapter complete" : "chapter",
    h("div", "chapter-head", ...heading, tally(stops)),
    trail(face, stops),
  );
  setVariables(element, { hue: hueOf(index) });
  return element;
}

function goTo(chapter: HTMLElement): void {
  chapter.scrollIntoView();
  chapter.querySelector<HTMLElement>("[data-level]")!.focus({ preventScroll: true });
}

/** On a screen of 320 px, any more would be under 24 px wide. */
const MOST_GAUGES_IN_ROW = 12;

/** A bar that shows a chapter's share of its stars, and scrolls to that chapter. */
function gauge(stops: readonly Stop[], name: string, target: HTMLElement, hue: number) {
  const element = button("", () => goTo(target));
  const label = `${name}, ${t.starsOf(starsIn(stops), stops.length * 3)}`;
  set(element, { "aria-label": label, title: label });
  setVariables(element, { hue, share: starsIn(stops) / stops.length / 3 });
  return element;
}

/** Every level is open, whatever has been played. */
export function campaignMap(face: Face, saves: Saves, levels: readonly LevelMatch[]): Child[] {
  const stops = stopsOf(saves, levels);
  const names = [...new Set(levels.map(({ chapter }) => chapter!))];
  const chapters = names.map((chapter, index) => {
    const own = stops.filter(({ level }) => level.chapter === chapter);
    const { name, idea, lesson } = chapterOf(own[0]!.level);
    const heading = h("h2", {}, h("small", {}, t.chapter(index + 1)), " ", name);
    const element = chapterPanel(face, own, index, heading, h("p", {}, idea), lesson);
    const shortcut = own[0]!.level.isFeatured && button("button", () => goTo(element), name);
    return { element, shortcut, gauge: gauge(own, name, element, hueOf(index)) };
  });
  const [first, ...later] = chapters.map(({ element }) => element);
  const shortcuts = chapters.flatMap(({ shortcut }) => shortcut || []);
  const featured =
    shortcuts.length > 0 &&
    h("div", "featured", h("h2", {}, t.featured), h("p", {}, t.aboutFeatured), ...shortcuts);
  const packs = h("a", { class: "button", href: PACKS }, icon(GIFT), t.packs);
  const gauges = h("div", "gauges", ...chapters.map(({ gauge }) => gauge));
  const rows = Math.ceil(chapters.length / MOST_GAUGES_IN_ROW);
  setVariables(gauges, { across: Math.ceil(chapters.length / rows) });
  return [
    h("div", "summary", tally(stops), packs, playButton(saves, stops)),
    gauges,
    first,
    featured,
    ...later,
    h("p", "scoring", t.scoring),
  ];
}
