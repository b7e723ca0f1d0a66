import { Refusal, readWhole } from "../../../cli/input/args.ts";
import { drawColors, tilesOf } from "../../../cli/output/colors.ts";
import { describeCell, describeLayout } from "../../../cli/output/tiling.ts";
import { counted, listNumber, verdict } from "../../../cli/output/words.ts";
import type { Loaded, PuzzleCommands } from "../../../cli/puzzle.ts";
import { cellAt, place, rows } from "../../../core/grid.ts";
import { mapAll } from "../../../core/result.ts";
import type { Solved } from "../../../core/search.ts";
import { respell } from "../../../reading/text/lines.ts";
import { fold } from "../../../reading/text/symbols.ts";
import { type Reading, readBoards } from "../../readers.ts";
import { MAX_COLORS } from "../limits.ts";
import { withGoal } from "../reading/dialect.ts";
import { mapRegions } from "../regions.ts";
import { cellOfMove, colorOfMove, isLegal, moveOf, type QuiltBoard, quilt } from "../rules.ts";

/** `ROW,COL,COLOR` again and again, or the list that `--json` gives. */
function readMoves({ board, symbols }: Reading<QuiltBoard>, text: string): number[] {
  const list = respell(text)
    .replace(/[[\]"()]/g, " ")
    .trim();
  // A color's name may have spaces in it, so a move ends only where a number begins.
  const parts = list ? list.split(/\s*[,;][\s,;]*|\s+(?=\d+\s*,)/) : [];
  const written = rows({ width: 3, height: Math.ceil(parts.length / 3) }, parts);
  let position = board;
  return written.map((fields, index) => {
    const each = fields.join(",");
    const refuse = (cause: string) => new Refusal(`Move ${index + 1}, "${each}", ${cause}.`);
    const [row, column, symbol] = fields;
    const cell = cellAt(board, Number(row), Number(column));
    if (symbol === undefined || !/^\d+,\d+,/.test(each)) throw refuse("is not ROW,COL,COLOR");
    if (cell === undefined) throw refuse("is off the board");
    const color = board.colors.find((id) => fold(symbols[id]!) === fold(symbol));
    if (color === undefined) throw refuse("has no color of this board");
    const move = moveOf(cell, color);
    if (!isLegal(position, move)) throw refuse("is on a gap, or on a tile that has that color");
    position = quilt.play(position, move);
    return move;
  });
}

const draw = (reading: Loaded<QuiltBoard>) => drawColors(reading, { isNumbered: true });

function listMoves({ board, symbols, picture }: Loaded<QuiltBoard>, moves: readonly number[]) {
  const tile = tilesOf(picture?.names ?? symbols, picture?.codes);
  const lines = moves.map((move, index) => {
    const where = describeCell(board, cellOfMove(move));
    return `${listNumber(index, moves)} ${tile(colorOfMove(move))} at ${where}`;
  });
  return lines.join("\n");
}

export const quiltCommands: PuzzleCommands<QuiltBoard> = {
  help: {
    moves: "ROW,COL,COLOR for each move",
    examples: [
      "solve quilt --board 010/111/010 --goal 1",
      "solve quilt screenshot.png --tiles triangles",
      'review quilt --board 01210/ --moves "1,1,1 1,3,1 1,1,0"',
      "daily quilt",
      "generate quilt --par 5",
    ],
  },
  boardFlags: { goal: { value: "COLOR", help: "the color to end in, as the board writes it" } },
  reader:
    ({ goal }: { goal?: string }, tiles) =>
    (input) => {
      const read = readBoards("quilt", input, { tiles });
      if (!read.ok || goal === undefined) return read;
      return mapAll(read.value, (reading) => withGoal(reading, respell(goal)));
    },
  dealFlags: { colors: { value: "N", help: `2 to ${MAX_COLORS} (default: 4)` } },
  dealOptions: ({ colors }: { colors?: string }) => ({
    colors: readWhole("colors", colors, 2, MAX_COLORS),
  }),

  heading: ({ board, symbols }) =>
    [
      `Quilt, ${describeLayout(board)}`,
      counted(board.colors.length, "color"),
      counted(mapRegions(board).all.length, "region"),
      ...(board.goal === undefined ? [] : [`to end in ${symbols[board.goal]}`]),
    ].join(", "),
  draw,
  explain(reading, solution) {
    const { moves } = solution as Solved;
    const length = counted(moves.length, "move");
    return [draw(reading), verdict(length, solution as Solved), listMoves(reading, moves)];
  },
  moveName: ({ board, symbols }, move) => [
    ...place(board, cellOfMove(move)),
    symbols[colorOfMove(move)]!,
  ],
  readMoves,
  listsRivals: false,
};
