import { drawColors } from "../../../cli/output/colors.ts";
import { describeLayout } from "../../../cli/output/tiling.ts";
import { counted, padded } from "../../../cli/output/words.ts";
import type { Loaded, SolveCommand, Solving } from "../../../cli/puzzle.ts";
import { readAny } from "../../readers.ts";
import { type Duel, duelPuzzle } from "../puzzle.ts";
import { start } from "../rules.ts";
import { signed } from "../signed.ts";
import { type DuelProgress, type DuelSolved, searchDuel } from "../solve/search.ts";

type Answer = DuelSolved | DuelProgress;

const rangeOf = ({ least, most }: Pick<DuelProgress, "least" | "most">): string =>
  least === most ? signed(least) : `${signed(least)} to ${signed(most)}`;

/** The two players' tiles are in brackets. */
const draw = (reading: Loaded<Duel>): string =>
  drawColors(reading, { start: duelPuzzle.rules.settled(reading.board) });

function verdict(answer: Answer): string {
  if (answer.status === "bounded")
    return `The search stopped early; the value is ${rangeOf(answer)}.`;
  const { value } = answer;
  const result = value === 0 ? "draws" : `${value > 0 ? "wins" : "loses"} by ${Math.abs(value)}`;
  return `With best play on both sides, the player to move ${result}.`;
}

function listOutcomes(
  { board, symbols, picture }: Loaded<Duel>,
  { status, outcomes, best }: Answer,
) {
  const nameOf = (color: number) =>
    (picture?.names[color] ?? symbols[color]!) +
    (board.cells.includes(color) ? "" : " (on no tile)");
  const names = padded(outcomes.map(({ color }) => nameOf(color)));
  return outcomes.map((outcome, index) => {
    const isBest = status === "optimal" && best.includes(outcome.color);
    return `  ${names[index]}  ${rangeOf(outcome)}${isBest ? "  best" : ""}`;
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

export const duelCommands: SolveCommand<Duel> = {
  help: { examples: ['solve duel --board "1030/2121/0213/2320;colors=4"'] },
  boardFlags: {},
  reader: () => (input) => readAny<Duel>("duel", input),
  heading: ({ board }) =>
    `Duel, ${describeLayout(board)}, ${counted(board.colors, "color")}, bottom left to move`,
  solving,
};
