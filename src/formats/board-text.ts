// Board text is stored and shared: what this file reads and writes must never change meaning.
import { cellAt, type Grid, MAX_SIDE, place, rows } from "../core/grid.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Board, BoardOf, GameId } from "../games/board.ts";
import { floodBoard } from "../games/flood/rules.ts";
import { lightsBoard } from "../games/lights-out/rules.ts";
import { MAX_TEXT, TOO_LARGE, TOO_LONG } from "./limits.ts";
import type { Problem } from "./problems.ts";
import { fromMatrix, toMatrix } from "./shapes.ts";

/** The character for each ID. */
export const ALPHABETS = { flood: "0123456789abcdefghijklmnopqrstuvwxyz", lights: "01_" };

/** A lone row ends in `/`, which tells it from a square written as one unbroken line. */
export function toText(board: Board): string {
  const characters = board.cells.map((id) => ALPHABETS[board.game][id]);
  const lines = rows(board, characters).map((row) => row.join(""));
  const suffixes =
    board.game === "flood"
      ? [board.start > 0 && `start=${place(board, board.start)}`]
      : [
          board.wrap && "wrap",
          board.allOn && "on",
          board.shapes && `shapes=${toMatrix(board.shapes)}`,
        ];
  return [lines.join("/") + (board.height > 1 ? "" : "/"), ...suffixes.filter(Boolean)].join(";");
}

/** Reads exactly what `toText` writes, with or without a `/` after the last row. */
export function fromText<G extends GameId>(game: G, text: string): Result<BoardOf<G>, Problem> {
  if (text.length > MAX_TEXT) return fail(TOO_LONG);
  const [body = "", ...suffixes] = text.split(";");
  const grid = readGrid(ALPHABETS[game], body);
  if (!grid.ok) return grid;
  let board: Board = game === "flood" ? floodBoard(grid.value) : lightsBoard(grid.value);
  const seen = new Set<string>();
  for (const suffix of suffixes) {
    const name = suffix.split("=")[0]!;
    const next: Board | undefined = seen.has(name) ? undefined : withSuffix(board, suffix);
    if (!next) return fail({ code: "bad-suffix", suffix: suffix.slice(0, 20) });
    seen.add(name);
    board = next;
  }
  return ok(board as BoardOf<G>);
}

function readGrid(alphabet: string, body: string): Result<Grid, Problem> {
  const lines = body.replace(/\/$/, "").split("/");
  const width = lines[0]!.length;
  if (!lines.some(Boolean)) return fail({ code: "empty" });
  if (width > MAX_SIDE || lines.length > MAX_SIDE) return fail(TOO_LARGE);
  // If the first row disagrees with the next two, it is the odd one.
  const expected = lines[1]?.length === lines[2]?.length ? (lines[1]?.length ?? width) : width;
  const cells: number[] = [];
  for (const [row, line] of lines.entries()) {
    for (const symbol of line) {
      const id = alphabet.indexOf(symbol);
      if (id < 0) {
        return fail({ code: "bad-cell", symbol, line: 1, column: cells.length + row + 1 });
      }
      cells.push(id);
    }
    if (line.length !== expected) {
      return fail({ code: "ragged", row: row + 1, found: line.length, expected });
    }
  }
  return ok({ width, height: lines.length, cells });
}

function withSuffix(board: Board, suffix: string): Board | undefined {
  if (board.game === "flood") {
    const [, row = 0, column = 0] = /^start=(\d+),(\d+)$/.exec(suffix)?.map(Number) ?? [];
    const start = cellAt(board, row, column);
    return start === undefined ? undefined : { ...board, start };
  }
  if (suffix === "wrap") return { ...board, wrap: true };
  if (suffix === "on") return { ...board, allOn: true };
  const area = board.cells.length;
  const hex = /^shapes=([\da-f]+)$/.exec(suffix)?.[1];
  if (hex?.length !== Math.ceil((area * area) / 4)) return undefined;
  return { ...board, shapes: fromMatrix(hex, area) };
}
