import type { Loaded, SolveFace, Solving } from "../../../cli/face.ts";
import { paint, paletteOf } from "../../../cli/paint.ts";
import { describeLayout, drawCells } from "../../../cli/tiling.ts";
import { counted } from "../../../cli/words.ts";
import { readAny } from "../../readers.ts";
import type { Duel } from "../puzzle.ts";
import { start } from "../rules.ts";
import { type DuelProgress, type DuelSolved, searchDuel } from "../solve/search.ts";

type Answer = DuelSolved | DuelProgress;

/** By owner: none, the player to move, and the other. */
const BRACKETS = ["  ", "[]", "()"];

const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`);

const rangeOf = ({ least, most }: Pick<DuelProgress, "least" | "most">): string =>
  least === most ? signed(least) : `${signed(least)} to ${signed(most)}`;

function draw({ board, symbols, picture }: Loaded<Duel>): string {
  const { owners } = start(board);
  const codes = picture?.codes ?? paletteOf(symbols);
  const width = Math.max(...board.cells.map((color) => symbols[color]!.length));
  const tiles = board.cells.map((color, cell) => {
    const [open, close] = BRACKETS[owners[cell]!]!;
    return paint(open + symbols[color]!.padEnd(width) + close, codes[color]!);
  });
  return drawCells(board, tiles, { width: width + 2, isNumbered: false });
}

function verdict(answer: Answer): string {
  if (answer.status === "bounded")
    return `The search stopped early; the value is ${rangeOf(answer)}.`;
  const { value } = answer;
  const result = value === 0 ? "draws" : `${value > 0 ? "wins" : "loses"} by ${Math.abs(value)}`;
  return `With best play on both sides, the player to move ${result}.`;
}

function listOutcomes({ symbols, picture }: Loaded<Duel>, { status, outcomes, best }: Answer) {
  const names = outcomes.map(({ color }) => picture?.names[color] ?? symbols[color]!);
  const width = Math.max(...names.map(({ length }) => length));
  return outcomes.map((outcome, index) => {
    const isBest = status === "optimal" && best.includes(outcome.color);
    return `  ${names[index]!.padEnd(width)}  ${rangeOf(outcome)}${isBest ? "  best" : ""}`;
  });
}

const bestOf = ({ symbols }: Loaded<Duel>, { best }: Answer) => best.map((color) => symbols[color]);

const solving: Solving<Duel, Answer> = {
  search: (board, isExplained) => searchDuel(start(board), { everyColor: isExplained }),
  progress: (found) => `The value is ${rangeOf(found as DuelProgress)}`,
  toJson(reading, answer) {
    const { outcomes, best, ...found } = answer;
    return { ...found, best: bestOf(reading, answer) };
  },
  toLine(reading, answer) {
    const value = answer.status === "optimal" ? answer.value : `${answer.least} to ${answer.most}`;
    return [answer.status, value, bestOf(reading, answer).join(" ")];
  },
  paragraphs(reading, answer) {
    const outcomes = listOutcomes(reading, answer);
    const list = outcomes.length ? [["What each color leads to:", ...outcomes].join("\n")] : [];
    return [draw(reading), verdict(answer), ...list];
  },
};

export const duelFace: SolveFace<Duel> = {
  help: { examples: ['solve duel --board "1030/2121/0213/2320;colors=4"'] },
  boardFlags: {},
  reader: () => (input) => readAny<Duel>("duel", input),
  heading: ({ board }) =>
    `Duel, ${describeLayout(board)}, ${counted(board.colors, "color")}, bottom left to move`,
  solving,
};
