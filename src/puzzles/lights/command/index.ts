import { Refusal } from "../../../cli/input/args.ts";
import { describeLayout } from "../../../cli/output/tiling.ts";
import { counted, verdict } from "../../../cli/output/words.ts";
import type { PuzzleCommands } from "../../../cli/puzzle.ts";
import { cellAt, range } from "../../../core/grid.ts";
import type { Reading } from "../../readers.ts";
import { isTwoWay, kindOf, type LightsBoard, switchesOf } from "../rules.ts";
import { variantOf } from "../variant.ts";
import { drawByRow, drawInOrder, drawLamps, drawThrows, moveName } from "./draw.ts";
import { BOARD_FLAGS, dealOptions, flagFor, RULE_FLAGS, reader } from "./flags.ts";
import { whyNot } from "./why-not.ts";

function readMoves({ board }: Reading<LightsBoard>, text: string): number[] {
  const numbers = text.match(/-?\d+/g)?.map(Number) ?? [];
  const isList = !/[^\d\s,;[\]()]/.test(
    isTwoWay(board) ? text.replace(/(?<!\d)-(?=\d)/g, "") : text,
  );
  const count = switchesOf(board)?.length;
  if (count) {
    if (isList && numbers.every((number) => number !== 0 && Math.abs(number) <= count)) {
      return numbers.map((number) => (number < 0 ? count - number : number) - 1);
    }
    const minus = isTwoWay(board) ? " A minus throws it backward." : "";
    throw new Refusal(
      `--moves takes a switch's number, from 1 to ${count}, for each press.${minus}`,
    );
  }
  if (numbers.length % 2 || !isList) {
    throw new Refusal('--moves takes ROW,COL for each press, such as "1,2 3,3".');
  }
  return range(numbers.length / 2).map((index) => {
    const [row = 0, column = 0] = numbers.slice(2 * index, 2 * index + 2);
    const cell = cellAt(board, row, column);
    if (cell !== undefined) return cell;
    throw new Refusal(`Move ${index + 1}, ${row},${column}, is outside the board.`);
  });
}

function aimOf({ goal, states }: LightsBoard): string | false {
  if (typeof goal === "object") return "a picture";
  if (goal === "same") return "all alike";
  return goal > 0 && `all ${states > 2 ? goal.toString(36) : "on"}`;
}

function heading({ board }: Reading<LightsBoard>): string {
  const { states } = board;
  const { press, shapes, wrap, locked, litOnly, switches, twoWay, stops } = variantOf(board);
  const rules = [
    states > 2 && `${states} states`,
    switches && counted(switches.length, "switch", "switches"),
    twoWay && "two-way",
    stops && "stops",
    press && `press ${press}`,
    shapes ? "its own press shapes" : wrap && "edges wrap",
    litOnly && "lit only",
    aimOf(board) && `the aim is ${aimOf(board)}`,
  ];
  const key = [states === 2 && "# is lit", locked && "parentheses are locks"].filter(Boolean);
  const title = ["Lights Out", describeLayout(board), ...rules.filter(Boolean)].join(", ");
  return key.length > 0 ? `${title} (${key.join("; ")})` : title;
}

function steps(board: LightsBoard, moves: readonly number[]): string {
  const isInOrder = kindOf(board) === "sequence";
  if (switchesOf(board))
    return `Press these, in ${isInOrder ? "this" : "any"} order.\n${drawThrows(board, moves)}`;
  if (isInOrder) return `Press in this order.\n${drawInOrder(board, moves)}`;
  return `Press the ${board.tiles ? "tiles" : "squares"} in brackets, in any order.\n${drawByRow(board, moves)}`;
}

export const lightsCommands: PuzzleCommands<LightsBoard> = {
  help: {
    moves: "ROW,COL pairs, or the numbers of switches, negative for backward",
    examples: [
      "solve lights board.txt --wrap",
      "solve lights --board 120/012/201 --states 3",
      'review lights --board 110/100/000 --moves "2,2 1,1"',
      "daily lights --date 2027-01-10",
      "generate lights --par 12",
      "levels lights",
      "explain lights --board 110/101/011",
    ],
  },
  boardFlags: BOARD_FLAGS,
  reader,
  flagFor,
  pictureGuess: ({ invert }) =>
    !invert && {
      warning: "Took the brighter lamps for lit. If it is the darker ones, add --invert.",
    },
  dealFlags: RULE_FLAGS,
  dealOptions,

  heading,
  draw: ({ board }) => drawLamps(board),
  explain({ board }, solution) {
    if (solution.status === "unsolvable") return whyNot(board, solution.proof);
    const { moves } = solution;
    return [
      drawLamps(board, switchesOf(board) || kindOf(board) === "sequence" ? [] : moves),
      verdict(counted(moves.length, "press", "presses"), solution),
      steps(board, moves),
    ];
  },
  loadReasons: async () => (await import("./steps.ts")).reasons,
  moveName: ({ board }, move) => moveName(board, move),
  readMoves,
  // Every square of a shortest set is as good, which is not worth listing.
  listsRivals: false,
};
