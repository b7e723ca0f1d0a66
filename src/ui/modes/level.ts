import t from "#text/levels";
import play from "#text/play";
import { type LevelMatch, level, type PackName } from "../../player/modes/level.ts";
import { byPuzzle } from "../../puzzles/folders.ts";
import { gamePath, levelsPath } from "../../puzzles/names.ts";
import { button, type Child, h, icon } from "../dom.ts";
import type { ModeFace } from "../face.ts";
import { BACK, FORWARD } from "../icons.ts";
import { siteUrl } from "../routes.ts";
import "./level.css";
import type { Saves } from "../../player/storage/saves.ts";

const MAP = "M9 4 3 6.5V20l6-2.5 6 2.5 6-2.5V4l-6 2.5zM9 4v13.5M15 6.5V20";

/** The fragment of a pack's map or the campaign's, or of one level on it. */
export function fragmentOf(pack: PackName | undefined, number?: number): string {
  const parts = [pack && `pack=${pack.code ?? pack.id}`, number && `level=${number}`];
  return `#${parts.filter(Boolean).join("&") || "map"}`;
}

/** After a level's fragment, it asks for a fresh board if the level was left solved. */
export const AGAIN = "&again";

/** The number of the level that a fragment asks for, if it asks for one. */
export function numberIn(fragment: string): number | undefined {
  const digits = /[#&]level=(\d*)/.exec(fragment)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

const CHAPTERS = byPuzzle<Record<string, [name: string, idea: string, method?: string]>>(
  import.meta.glob("../../puzzles/*/words/en/chapters.ts", { eager: true, import: "default" }),
);

export function chapterOf({ puzzle, chapter, lesson }: LevelMatch) {
  const [name, idea, method] = CHAPTERS[puzzle.id]![chapter!]!;
  const href = siteUrl(`${gamePath(puzzle.id)}learn/#${lesson}`);
  return { name, idea, lesson: method && h("a", { class: "method", href }, t.lesson(method)) };
}

function step({ pack }: LevelMatch, number: number | false, path: string, isSkip = false): Child {
  if (!number) return h("span", "step");
  const label = isSkip ? t.skipTo(number) : t.goTo(number);
  const attributes = { class: "step", href: fragmentOf(pack, number), "aria-label": label };
  return h("a", attributes, isSkip && h("span", "skip-word", t.skip), icon(path));
}

export const levelFace: ModeFace<LevelMatch> = {
  mode: level,
  title: ({ pack, number }) =>
    pack ? t.inPack(pack.title || t.untitled, number) : t.level(number),
  address: ({ puzzle, pack, number }) => [levelsPath(puzzle.id), fragmentOf(pack, number)],
  caption({ match, best }) {
    const { number, isLast, pack, chapter } = match;
    const name = chapter ? chapterOf(match).name : pack?.title || t.untitled;
    const label = [h("b", {}, t.level(number)), " ", h("bdi", {}, name)];
    return [
      step(match, number > 1 && number - 1, BACK),
      h("a", { class: "place", href: fragmentOf(pack), title: t.toMap }, icon(MAP), ...label),
      step(match, !isLast && number + 1, FORWARD, !best),
    ];
  },
  next: ({ match: { pack, number, isLast } }) =>
    button(
      "button primary",
      () => location.assign(fragmentOf(pack, isLast ? undefined : number + 1)),
      isLast ? t.toMap : play.nextLevel,
    ),
  prompt({ match, run }) {
    if (!match.chapter || run.moves.length > 0) return undefined;
    const { idea, lesson } = chapterOf(match);
    return h("span", {}, idea, ...(match.opensChapter && lesson ? [" ", lesson] : []));
  },
  note: ({ run }) => run.hints === 0 && t.noHints,
};

/** The words on a button that opens the level to play. */
export function invitation(saves: Saves, { id, number }: LevelMatch): string {
  if (saves.get("best", id)) return t.improve(number);
  return number === 1 && !saves.get("run", id) ? t.begin : t.resume(number);
}
