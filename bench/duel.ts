// Times the proof of a duel's value and every best color, on deals that nothing has screened.
import { execFileSync } from "node:child_process";
import { range } from "../src/core/grid.ts";
import { seeded } from "../src/core/random.ts";
import { drawBoard } from "../src/puzzles/duel/deal.ts";
import { asDuel } from "../src/puzzles/duel/puzzle.ts";

export const DUEL_SET = { name: "duel 8x7, 6 colors", count: 100 };

export const DUEL_COLUMNS = ["set", "boards", "proven", "median ms", "90% ms", "most ms"];

/** One row of the table. */
export function timeDuels({ name, count }: typeof DUEL_SET): string[] {
  const random = seeded(name);
  const input = JSON.stringify(range(count).map(() => asDuel(drawBoard(random))));
  const output = execFileSync(process.execPath, ["bench/duel-stopwatch.js"], { input });
  const timings: { status: string; milliseconds: number }[] = JSON.parse(`${output}`);
  const proven = timings.filter(({ status }) => status === "optimal").length;
  const sorted = timings.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const times = [0.5, 0.9, 1].map((share) => sorted[Math.ceil(share * count) - 1]!.toFixed(0));
  return [name, `${count}`, `${proven}`, ...times];
}
