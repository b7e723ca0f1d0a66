// The options that say which board is meant, shared by `solve` and `review`.
import { cellAt, type Size } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Problem } from "../formats/problems.ts";
import { type Reading, readBoard } from "../formats/read.ts";
import type { GameId } from "../games/board.ts";
import { switched } from "../games/lights-out/rules.ts";
import { FLAG, Refusal, TEXT } from "./args.ts";

export const BOARD_OPTIONS = { board: TEXT, start: TEXT, wrap: FLAG, "all-on": FLAG, invert: FLAG };

type Start = "center" | readonly [row: number, column: number];

export interface BoardOptions {
  readonly game: GameId;
  readonly start?: Start;
  readonly wrap?: boolean | undefined;
  readonly allOn?: boolean | undefined;
  readonly invert?: boolean | undefined;
}

export function readBoardOptions(
  game: GameId,
  values: { start?: string; wrap?: boolean; "all-on"?: boolean; invert?: boolean },
): BoardOptions {
  const foreign = game === "flood" ? ["wrap", "all-on", "invert"] : ["start"];
  const misplaced = foreign.find((name) => name in values);
  if (misplaced) throw new Refusal(`--${misplaced} does not apply to ${game}.`);
  const { start, wrap, "all-on": allOn, invert } = values;
  return start === undefined ? { game, wrap, allOn, invert } : { game, start: readStart(start) };
}

function readStart(text: string): Start {
  if (text === "center") return text;
  if (text === "corner") return [1, 1];
  const [, row, column] = /^(\d+), ?(\d+)$/.exec(text)?.map(Number) ?? [];
  if (row && column) return [row, column];
  throw new Refusal(`--start takes corner, center or ROW,COL counted from 1, not "${text}".`);
}

function startCell(size: Size, start: Start): number | undefined {
  if (start !== "center") return cellAt(size, ...start);
  return cellAt(size, (size.height >> 1) + 1, (size.width >> 1) + 1);
}

export function readWith(
  { game, start, wrap, allOn, invert }: BoardOptions,
  input: string | Uint8Array,
): Result<Reading, Problem> {
  const read = readBoard(game, input);
  if (!read.ok || !(start || wrap || allOn || invert)) return read;
  const { board, symbols, note } = read.value;
  if (board.game === "flood") {
    const cell = startCell(board, start!);
    if (cell === undefined) return fail({ code: "start-outside", size: board });
    return ok({ ...read.value, board: { ...board, start: cell } });
  }
  const varied = { ...board, ...(wrap && { wrap }), ...(allOn && { allOn }) };
  if (!invert) return ok({ ...read.value, board: varied });
  const [off, lit, ...rest] = symbols as [string, string, ...string[]];
  return ok({
    board: switched(varied),
    symbols: [lit, off, ...rest],
    note: note?.code === "read-as-lit" ? { ...note, symbol: off } : note,
  });
}
