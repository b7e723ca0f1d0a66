// Times this build against another on the same boards, and holds each one's answers to the other's.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { Solution } from "../src/core/search.ts";
import { toObject } from "../src/puzzles/puzzles.ts";
import type { BoardSet } from "./board-set.ts";
import { SECONDS } from "./sets.ts";

/** What two-builds.js prints for each build and board. */
interface Run {
  readonly solution: Solution;
  readonly seconds: number;
}

export const BUILD_COLUMNS = [
  ...["set", "boards", "its proven", "our proven", "its gaps", "our gaps"],
  ...["its CPU s", "our CPU s", "ratio", "median ratio"],
];

/** Gives a maker of rows. `folder` is a checkout in which `npm run build` has been run. */
export function againstBuild(folder: string): (set: BoardSet) => string[] {
  if (!existsSync(`${folder}/dist/index.js`)) throw new Error(`${folder} has no dist/index.js.`);
  return ({ name, boards, seconds = SECONDS }) => {
    const input = JSON.stringify({ folders: [folder, "."], boards: boards.map(toObject), seconds });
    const options = { input, encoding: "utf8", maxBuffer: Infinity } as const;
    const both: [Run[], Run[]] | null = JSON.parse(
      execFileSync(process.execPath, ["bench/two-builds.js"], options),
    );
    if (!both) return [name, `${boards.length}`, "refused"];
    const [theirs, ours] = both;
    const odd = ours.findIndex((run, index) => !agree(run, theirs[index]!));
    if (odd >= 0) throw new Error(`${name}, board ${odd + 1}: the builds disagree.`);
    const totals = (of: (run: Run) => number) =>
      both.map((runs) => runs.reduce((total, run) => total + of(run), 0));
    const times = totals((run) => run.seconds);
    const ratios = ours.map((run, index) => theirs[index]!.seconds / run.seconds);
    return [
      name,
      ...[boards.length, ...totals((run) => Number(gapOf(run) === 0)), ...totals(gapOf)].map(
        String,
      ),
      ...times.map((time) => time.toFixed(2)),
      (times[0]! / times[1]!).toFixed(1),
      ratios.sort((a, b) => a - b)[ratios.length >> 1]!.toFixed(1),
    ];
  };
}

function rangeOf({ solution }: Run): [least: number, most: number] {
  return "moves" in solution ? [solution.lowerBound, solution.moves.length] : [-1, -1];
}

function gapOf(run: Run): number {
  const [least, most] = rangeOf(run);
  return most - least;
}

function agree(one: Run, other: Run): boolean {
  return rangeOf(one)[0] <= rangeOf(other)[1] && rangeOf(other)[0] <= rangeOf(one)[1];
}
