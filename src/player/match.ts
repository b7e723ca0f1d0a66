import { addDays, type Day } from "../core/days.ts";
import { hash } from "../core/random.ts";
import { toText } from "../formats/board-text.ts";
import type { Board, GameId } from "../games/board.ts";
import { CLASSIC } from "../games/flood/classic.ts";
import { dailyFlood } from "../games/flood/generate.ts";
import { floodBoard } from "../games/flood/rules.ts";
import { dailyLights } from "../games/lights-out/generate.ts";
import type { Saves } from "./saves.ts";

/** A board, and the terms on which it is played. */
export interface Match {
  readonly mode: "classic" | "daily" | "free";
  /** Names its run and its result in storage. */
  readonly id: string;
  readonly start: Board;
  readonly day?: Day;
  /** Present if dealing the board proved it. */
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

export function freeMatch(start: Board, par?: number): Match {
  return { mode: "free", id: boardId(start), start, par };
}

/** Today, unless yesterday's daily is in mid-game, can still count, and has not been left for it. */
export function dayToPlay(saves: Saves, game: GameId, today: Day): Day {
  const yesterday = addDays(today, -1);
  const isUnderWay =
    saves.get("run", dayId(game, yesterday))?.began === yesterday &&
    !saves.get("result", dayId(game, yesterday)) &&
    !saves.get("run", dayId(game, today))?.began;
  return isUnderWay ? yesterday : today;
}

const MAX_PLAY_SIDE = 30;
/** As many as there are names, letters and number keys. */
const MAX_PLAY_COLORS = 10;

/** The board as a game page can hold it, its colors renumbered if need be; else nothing. */
export function playable(board: Board): Board | undefined {
  if (Math.max(board.width, board.height) > MAX_PLAY_SIDE) return undefined;
  if (board.game === "lights" || board.colors <= MAX_PLAY_COLORS) return board;
  const used = [...new Set(board.cells)].sort((a, b) => a - b);
  if (used.length > MAX_PLAY_COLORS) return undefined;
  return floodBoard({ ...board, cells: board.cells.map((id) => used.indexOf(id)) }, board.start);
}
