// How people write Flood It boards. Symbols are only labels, and brackets mark the start.

import { ALPHABET } from "../../../core/board-text.ts";
import { cellAt, place, range } from "../../../core/grid.ts";
import { fail, ok } from "../../../core/result.ts";
import type { Dialect, Reading, Tatham, TypedGrid } from "../../../reading/dialect.ts";
import { type Read, refuse } from "../../../reading/problems.ts";
import { readColors } from "../../../reading/text/colors.ts";
import { bare } from "../../../reading/text/symbols.ts";
import { checkLength } from "../../../reading/text/tatham.ts";
import { CLASSIC } from "../classic/rules.ts";
import { CAMPAIGN } from "../levels.ts";
import { checkFlood } from "../object.ts";
import { floodPuzzle } from "../puzzle.ts";
import { type FloodBoard, floodBoard } from "../rules.ts";
import { fromText, toText } from "../text.ts";
import type { FloodMessage } from "../words/en/reading.ts";

/** Where the flood starts, in place of the board's own start. */
type Start = "center" | readonly [row: number, column: number] | undefined;

const SETTING =
  /\b(start|origin)(s|ing)?\W{1,4}((at|in|from|cell|row)\W{1,4})?(the )?(\d+\W{1,4}(col\w*\W{1,4})?\d|\d+\W*$|cent|middle)/i;
const TATHAM_COLORS = 10;

export const dialect = ({ start }: { readonly start?: Start }): Dialect<FloodBoard> => ({
  puzzle: floodPuzzle,
  name: "Flood It",
  path: "flood-it",
  levels: CAMPAIGN,
  classic: CLASSIC,
  tatham,

  symbolsOf: ({ colors }) => [...ALPHABET.slice(0, colors)],
  fromText: (text) => withStart(text, start),
  fromObject(object: FloodBoard) {
    const board = { ...floodBoard(object), ...object };
    checkFlood(board);
    return board;
  },
  fromGrid: (grid) => fromGrid(grid, start),
  withOptions: (board) => (start ? withStart(toText(board), start) : ok(board)),
  maxSymbols: Infinity,
  hasStart: true,
  setting: SETTING,
});

function fromGrid(grid: TypedGrid, start: Start): Read<Reading<FloodBoard>> {
  const cells = grid.cells.map((cell) => (cell[0] === "[" ? bare(cell) : cell));
  const colors = readColors({ ...grid, cells });
  if (!colors.ok) return colors;
  const [marked = 0, second] = range(cells.length).filter((at) => cells[at] !== grid.cells[at]);
  if (second) return fail<FloodMessage>({ code: "two-starts", ...grid.at(second) });
  const board = withStart(`${colors.value.text};start=${place(grid, marked)}`, start);
  return board.ok ? ok({ board: board.value, symbols: colors.value.symbols, notes: [] }) : board;
}

/** The start goes into the text, since walls may rule out the start that the text has. */
function withStart(text: string, start: Start): Read<FloodBoard> {
  if (!start) return fromText(text);
  const open = fromText(text.replaceAll("_", "0"));
  if (!open.ok) return open;
  const { width, height } = open.value;
  const [row, column] = start === "center" ? [(height >> 1) + 1, (width >> 1) + 1] : start;
  if (cellAt(open.value, row, column) === undefined)
    return fail<FloodMessage>({ code: "start-outside", size: { width, height } });
  return fromText(`${text.replace(/;start=[^;]*/, "")};start=${row},${column}`);
}

const tatham: Tatham<FloodBoard> = {
  name: "Flood",
  // The move limit after the comma comes from a heuristic, so it is not kept.
  read(size, description) {
    const digits = /^(\d+)(?:,\d+)?$/.exec(description)?.[1];
    if (!digits) return refuse({ code: "bad-id" });
    const problem = checkLength("grid", digits, size.width * size.height);
    return problem ?? ok(floodBoard({ ...size, cells: [...digits].map(Number) }));
  },
  write({ width, height, cells, start }, moveLimit) {
    const fits = start === 0 && cells.length > 1 && cells.every((id) => id < TATHAM_COLORS);
    return fits ? `${width}x${height}:${cells.join("")},${moveLimit}` : undefined;
  },
};
