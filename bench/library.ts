// Times the built library board by board, and checks its answers.
import { execFileSync } from "node:child_process";
import { replay } from "../src/core/rules.ts";
import type { Solution } from "../src/core/search.ts";
import type { Board } from "../src/puzzles/board.ts";
import { puzzleOf, toObject } from "../src/puzzles/puzzles.ts";
import type { BoardSet } from "./board-set.ts";
import { SECONDS } from "./sets.ts";

/** What stopwatch.js prints. */
interface Timings {
  readonly solutions: readonly Solution[];
  readonly cpuMilliseconds: readonly number[];
  readonly peakBytes: number;
}

export const LIBRARY_COLUMNS = [
  "set",
  "boards",
  "proven",
  "median ms",
  "90% ms",
  "most ms",
  "peak MB",
];

/** Throws at the first wrong answer. */
export function stopwatch({ name, boards, optima, seconds = SECONDS }: BoardSet): Timings {
  const output = execFileSync(process.execPath, ["bench/stopwatch.js"], {
    input: JSON.stringify({ boards: boards.map(toObject), seconds }),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const timings: Timings = JSON.parse(output);
  for (const [index, board] of boards.entries()) {
    const fault = faultOf(board, timings.solutions[index]!, optima?.[index]);
    if (fault) throw new Error(`${name}, board ${index + 1}: ${fault}.`);
  }
  return timings;
}

/** One row of the table. */
export function timeLibrary(set: BoardSet): string[] {
  const { name, boards } = set;
  const { solutions, cpuMilliseconds, peakBytes } = stopwatch(set);
  const proven = solutions.filter(({ status }) => status === "optimal" || status === "unsolvable");
  const sorted = cpuMilliseconds.toSorted((a, b) => a - b);
  const percentile = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]!;
  return [
    name,
    ...[boards.length, proven.length].map(String),
    ...[0.5, 0.9, 1].map(percentile).map((time) => time.toFixed(time < 10 ? 2 : 0)),
    (peakBytes / 1e6).toFixed(0),
  ];
}

function faultOf(board: Board, solution: Solution, optimum?: number): string | undefined {
  if (solution.status === "unknown") return undefined;
  if (solution.status === "unsolvable")
    return optimum === Infinity ? undefined : "called unsolvable";
  const { moves, lowerBound } = solution;
  const rules = puzzleOf(board).rules;
  const last = replay(rules, board, moves)?.at(-1);
  if (!last || !rules.isSolved(last)) return "the moves do not win";
  if (optimum === undefined || (lowerBound <= optimum && optimum <= moves.length)) return undefined;
  return `the optimum is ${optimum}, not from ${lowerBound} to ${moves.length}`;
}
