import t from "#text/levels";
import { dayAt } from "../../core/days.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { levelToPlay } from "../../player/levels/progress.ts";
import { dailyMatch, dayId, dayToPlay } from "../../player/modes/daily.ts";
import { campaignLevels, type LevelMatch } from "../../player/modes/level.ts";
import type { Services } from "../../player/play/match.ts";
import { savedState } from "../../player/play/run.ts";
import type { Saves } from "../../player/storage/saves.ts";
import { fill, set, setText } from "../dom.ts";
import { thumbnail } from "../levels/thumbnail.ts";
import type { Listing, Look } from "../listings.ts";
import { invitation } from "../modes/level.ts";
import { load } from "../retry.ts";
import { NEXT_LEVEL } from "../routes.ts";

/** Turns the link to a map into a way on, once a level has been played. */
function createLevelLink(link: HTMLAnchorElement, saves: Saves, puzzle: Puzzle) {
  const isLevel = (id: string) => id.startsWith(`${puzzle.id}:level-`);
  let levels: LevelMatch[] | undefined;

  return async (): Promise<void> => {
    if (!puzzle.loadLevels) return;
    if (!levels && !saves.ids("run").some(isLevel) && !saves.ids("best").some(isLevel)) return;
    levels ??= campaignLevels(puzzle, await load(puzzle.loadLevels));
    const level = levelToPlay(saves, levels);
    if (!level) return;
    link.hash = NEXT_LEVEL;
    setText(link, t.level(level.number));
    set(link, { "aria-label": invitation(saves, level) });
  };
}

/** Draws a card's daily as the player left it, or as it began if it is finished. */
export function createPreview(
  card: HTMLElement,
  { saves, now }: Services,
  face: Look["face"],
  own?: Listing,
) {
  const { puzzle } = face;
  const showLevel = createLevelLink(card.querySelector(".button + .button")!, saves, puzzle);
  let shown = "";

  return (): void => {
    showLevel();
    const day = dayToPlay(saves, puzzle.id, dayAt(now()));
    const id = dayId(puzzle.id, day);
    const isDone = !!saves.get("result", id);
    const state = `${[day, isDone, saves.get("run", id)?.moves]}`;
    if (state === shown) return;
    shown = state;
    const match = own ? (own.daily(saves, day) ?? own.sample) : dailyMatch(puzzle, day);
    const moves = isDone ? [] : savedState(saves, match).run.moves;
    fill(card.querySelector(".preview")!, thumbnail(face, match.start, moves));
  };
}
