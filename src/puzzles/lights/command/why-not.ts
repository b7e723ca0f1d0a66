// Why a board has no solution, in words that a person can check.

import { describeCell } from "../../../cli/output/tiling.ts";
import { counted } from "../../../cli/output/words.ts";
import { goalAt, hasStops, isWrong, type LightsBoard, switchesOf } from "../rules.ts";
import { type Repair, repair } from "../solve/repair.ts";
import type { Slip } from "../solve/slips.ts";
import { drawGrid, drawLamps, placeLine } from "./draw.ts";

const BY_ORDER =
  "Unsolvable. Some presses would reach the goal, but in no order is each square lit at its turn:\n" +
  "every position that the start leads to, or that leads to the goal, has been tried.";

const SLIPS_TOLD = 3;
const BY_STOPS = "Unsolvable. No throws reach the goal without taking a lamp past a stop.";

function describeSlip(board: LightsBoard, slip: Slip): string {
  const lamp = switchesOf(board) ? `lamp ${slip.cell + 1}` : describeCell(board, slip.cell);
  if (slip.kind === "state") return `- ${lamp} were at ${slip.state.toString(36)}`;
  const change = {
    missing: `also stepped ${lamp}${slip.way < 0 ? " backward" : ""}`,
    extra: `did not step ${lamp}`,
    reversed: `stepped ${lamp} the other way`,
  };
  return `- switch ${slip.control + 1} ${change[slip.kind]}`;
}

function byParity(
  board: LightsBoard,
  proof: readonly number[],
  { cells, isSmallest }: Repair,
): string[] {
  const wrong = proof.filter((cell) => isWrong(board, cell)).length;
  const places = cells.map((cell) => placeLine(board, cell));
  const count = board.goal === "same" ? ", for all on or for all off," : ` (${wrong})`;
  const reason =
    `Unsolvable. Every ${switchesOf(board) ? "switch" : "press"} flips an even number of the squares in brackets,\n` +
    `but an odd number of them${count} must change.`;
  const remedy =
    `To make it solvable, toggle ${counted(cells.length, "square")} without the neighbors` +
    `${isSmallest ? "; no fewer will do" : ""}.\n${places.join("\n")}`;
  return cells.length > 0 ? [reason, remedy] : [reason];
}

function bySum(board: LightsBoard, proof: readonly number[]): string[] {
  const states = board.states;
  const sum = (stateAt: (cell: number) => number) =>
    proof.reduce((total, cell) => total + stateAt(cell), 0);
  const weights = board.cells.map(() => 0);
  for (const cell of proof) weights[cell]!++;
  const isWeighted = weights.some((weight) => weight > 1);
  const now = sum((cell) => board.cells[cell]!);
  const reason =
    `Unsolvable. Add up the numbers in brackets${isWeighted ? ", each times its weight below" : ""}: that makes ${now}.\n` +
    `Divided by ${states} it leaves ${now % states}, and no ${switchesOf(board) ? "switch" : "press"} changes that. ` +
    `At the goal it would leave ${sum((cell) => goalAt(board, cell)) % states}.`;
  const labels = weights.map((weight) => ` ${weight || "."} `);
  return isWeighted ? [reason, drawGrid(board, labels)] : [reason];
}

export function whyNot(board: LightsBoard, proof: readonly number[]): string[] {
  const fix = repair(board);
  const reasons =
    proof.length === 0
      ? [hasStops(board) ? BY_STOPS : BY_ORDER]
      : board.states > 2
        ? bySum(board, proof)
        : byParity(board, proof, fix);
  const slips = fix.cells.length > 0 ? [] : fix.slips.slice(0, SLIPS_TOLD);
  const lines = slips.map((slip) => describeSlip(board, slip));
  const remedy = ["It could be solved if any one of these held:", ...lines].join("\n");
  return [drawLamps(board, proof), ...reasons, ...(lines.length > 0 ? [remedy] : [])];
}
