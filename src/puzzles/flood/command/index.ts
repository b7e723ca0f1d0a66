import { Refusal, readWhole } from "../../../cli/input/args.ts";
import { describeCell, describeLayout } from "../../../cli/output/tiling.ts";
import { counted, verdict } from "../../../cli/output/words.ts";
import type { PuzzleCommands } from "../../../cli/puzzle.ts";
import type { Solved } from "../../../core/search.ts";
import { respell } from "../../../reading/text/lines.ts";
import { fold } from "../../../reading/text/symbols.ts";
import { toRow } from "../../../reading/text/typed/cells.ts";
import { type Reading, type ReadOptions, readBoards } from "../../readers.ts";
import { type FloodBoard, MAX_COLORS, WALL } from "../rules.ts";
import { drawMoves, drawTiles } from "./draw.ts";

function readStart(text: string): ReadOptions["start"] {
  if (text === "center") return text;
  if (text === "corner") return [1, 1];
  const [, row, column] = /^(\d+), ?(\d+)$/.exec(text)?.map(Number) ?? [];
  if (row && column) return [row, column];
  throw new Refusal(`--start takes corner, center or ROW,COL counted from 1, not "${text}".`);
}

function readColors({ symbols }: Reading, text: string): number[] {
  const ids = new Map(symbols.map((symbol, id) => [fold(symbol), id]));
  const hasDash = symbols.some((symbol) => symbol.includes("-"));
  const list = respell(text)
    .replace(hasDash ? /[[\]]/g : /[[\]-]/g, " ")
    .trim();
  const names = ids.has(fold(list)) ? [list] : toRow({ text: list, line: 1, column: 1 }).cells;
  return (list ? names : []).map((name, index) => {
    const id = ids.get(fold(name));
    if (id !== undefined) return id;
    throw new Refusal(`Move ${index + 1}, "${name}", is not one of ${symbols.join(", ")}.`);
  });
}

export const floodCommands: PuzzleCommands<FloodBoard> = {
  help: {
    moves: "the board's own symbols",
    examples: [
      "solve flood --board 01231/11320/20231/32102/13023",
      "solve flood screenshot.png",
      "solve flood boards.txt --lines --json",
      'review flood --board 111/123/212 --moves "2 1 3 2"',
      "generate flood --size 8x8 --colors 4 --seed tea",
      "levels flood --json",
      "audit --json",
    ],
  },
  commands: {
    audit: {
      usage: "audit",
      summary: "Count every position and shortest route of the Classic board.",
      options: "  --json                one object",
      load: () => import("./audit.ts"),
    },
  },
  boardFlags: { start: { value: "WHERE", help: "corner (the default), center or ROW,COL" } },
  reader(flags: { start?: string }, tiles) {
    const start = flags.start === undefined ? undefined : readStart(flags.start);
    return (input) => readBoards("flood", input, { start, tiles });
  },
  pictureGuess({ start }, { startsElsewhere }) {
    const warning =
      "The largest region is not the top left one. If the flood starts there, add --start.";
    return !!startsElsewhere && start === undefined && { warning, doubts: [0] };
  },
  dealFlags: { colors: { value: "N", help: "2 to 36 (default: 6)" } },
  dealOptions: ({ colors }: { colors?: string }) => ({
    colors: readWhole("colors", colors, 2, MAX_COLORS),
  }),

  heading({ board }) {
    const colors = counted(new Set(board.cells.filter((cell) => cell !== WALL)).size, "color");
    return `Flood It, ${describeLayout(board)}, ${colors}, from ${describeCell(board, board.start)}`;
  },
  draw: drawTiles,
  explain(reading, solution) {
    const { moves } = solution as Solved;
    const length = counted(moves.length, "move");
    return [drawTiles(reading), verdict(length, solution as Solved), drawMoves(reading, moves)];
  },
  moveName: ({ symbols }, move) => symbols[move]!,
  readMoves: readColors,
  listsRivals: true,
};
