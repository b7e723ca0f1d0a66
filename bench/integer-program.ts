// Times the library against HiGHS, which is given each Lights Out board as an integer program.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { range } from "../src/core/grid.ts";
import {
  effectOf,
  goalAt,
  isLamp,
  kindOf,
  type LightsBoard,
  movesOf,
} from "../src/puzzles/lights/rules.ts";
import type { BoardSet } from "./board-set.ts";
import { stopwatch } from "./library.ts";

const SECONDS_EACH = 10;

export const PROGRAM_COLUMNS = [
  "set",
  "boards",
  "HiGHS proved",
  "HiGHS CPU ms",
  "fewest CPU ms",
  "ratio",
];

interface Highs {
  solve(program: string, options: object): { Status: string; ObjectiveValue: number };
}

/** Fewest presses `x`, such that each lamp's steps are those it owes plus `k` full circles. */
function programOf(board: LightsBoard): string {
  const states = board.states;
  const moves = movesOf(board);
  const lamps = range(board.cells.length).filter((cell) => isLamp(board, cell));
  const steps = board.cells.map(() => new Map<number, number>());
  for (const move of moves) {
    for (const cell of effectOf(board, move))
      steps[cell]!.set(move, (steps[cell]!.get(move) ?? 0) + 1);
  }
  const isSame = board.goal === "same";
  const rows = lamps.map((cell) => {
    const terms = [...steps[cell]!].map(([move, count]) => `+ ${count} x${move}`).join(" ");
    const owed = ((isSame ? 0 : goalAt(board, cell)) - board.cells[cell]! + states) % states;
    return `${terms} ${isSame ? "+ shift" : ""} - ${states} k${cell} = ${owed}`;
  });
  const counts = [...moves.map((move) => `x${move}`), ...(isSame ? ["shift"] : [])];
  return [
    ...["Minimize", moves.map((move) => `x${move}`).join(" + "), "Subject To", ...rows],
    ...["Bounds", ...counts.map((name) => `${name} <= ${states - 1}`)],
    ...["General", ...counts, ...lamps.map((cell) => `k${cell}`), "End"],
  ].join("\n");
}

/** Gives what makes a row of the table. Both times count only the boards that HiGHS proved. */
export async function againstHighs(folder: string): Promise<(set: BoardSet) => string[]> {
  const highs: Highs = await createRequire(import.meta.url)(resolve(folder))();
  return ({ name, boards: all, kinds }) => {
    // An integer program knows nothing of order. In a file, the first board stands for its kind.
    const boards = (all as LightsBoard[]).filter(
      (board, index) =>
        kindOf(board) !== "sequence" && (kinds?.indexOf(kinds[index]!) ?? index) === index,
    );
    const theirs = boards.map((board) => {
      const program = programOf(board);
      const used = process.cpuUsage();
      const { Status, ObjectiveValue } = highs.solve(program, { time_limit: SECONDS_EACH });
      const optimum = { Optimal: Math.round(ObjectiveValue), Infeasible: Infinity }[Status];
      const { user, system } = process.cpuUsage(used);
      return { board, optimum, milliseconds: (user + system) / 1000 };
    });
    const proved = theirs.filter(({ optimum }) => optimum !== undefined);
    const ours = stopwatch({
      name,
      boards: proved.map(({ board }) => board),
      optima: proved.map(({ optimum }) => optimum!),
    });
    const total = (times: readonly number[]) => times.reduce((sum, time) => sum + time, 0);
    const [slow, fast] = [
      total(proved.map((each) => each.milliseconds)),
      total(ours.cpuMilliseconds),
    ];
    const ratio = proved.length > 0 ? `${(slow / fast).toFixed(0)}×` : "";
    return [name, `${boards.length}`, `${proved.length}`, slow.toFixed(0), fast.toFixed(0), ratio];
  };
}
