import { addDays, type Day } from "../core/days.ts";
import { hash } from "../core/random.ts";
import { toText } from "../formats/board-text.ts";
import type { Board, GameId } from "../games/board.ts";
import { CLASSIC } from "../games/flood/classic.ts";
import { dailyFlood } from "../games/flood/generate.ts";
import { dailyLights } from "../games/lights-out/generate.ts";
import { quickPar } from "../games/lights-out/solve-small.ts";
import type { Saves } from "./saves.ts";

/** A board, and the terms on which it is played. */
export interface Match {
  readonly mode: "classic" | "daily" | "free";
  /** Names its run and its result in storage. */
  readonly id: string;
  readonly start: Board;
  readonly day?: Day;
  /** Present if it could be proved at once. */
  readonly par?: number | undefined;
  /** A challenger's winning moves. */
  readonly rival?: readonly number[] | undefined;
}

export const classicMatch: Match = { mode: "classic", id: "classic", start: CLASSIC };

const dayId = (game: GameId, day: Day): string => `${game}:${day}`;

/** A 64-bit name for a board, since its text can be long. */
export function boardId(board: Board): string {
  const text = toText(board);
  return `${board.game}:${hash(text).toString(36)}.${hash(text, 1).toString(36)}`;
}

export function dailyMatch(game: GameId, day: Day): Match {
  const { board, par } = game === "lights" ? dailyLights(day) : { board: dailyFlood(day) };
  return { mode: "daily", id: dayId(game, day), start: board, day, par };
}

export function freeMatch(start: Board): Match {
  const par = start.game === "lights" ? quickPar(start) : undefined;
  return { mode: "free", id: boardId(start), start, par };
}

/** Today, unless yesterday's daily is in mid-game, can still count, and has not been left for it. */
export function dayToPlay(saves: Saves, game: GameId, today: Day): Day {
  const yesterday = addDays(today, -1);
  const run = saves.get("run", dayId(game, yesterday));
  const isUnderWay =
    run?.began === yesterday &&
    run.moves.length > 0 &&
    !saves.get("result", dayId(game, yesterday)) &&
    !saves.get("run", dayId(game, today))?.began;
  return isUnderWay ? yesterday : today;
}

const MAX_PLAY_SIDE = 30;
/** As many as there are number keys. */
const MAX_PLAY_COLORS = 10;

export function isPlayable({ width, height, cells }: Board): boolean {
  return Math.max(width, height) <= MAX_PLAY_SIDE && new Set(cells).size <= MAX_PLAY_COLORS;
}
