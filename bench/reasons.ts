// Times the search for a reason, after each move that loses par along a shortest route.
import { range } from "../src/core/grid.ts";
import { seeded } from "../src/core/random.ts";
import { refute } from "../src/puzzles/flood/coach/refute.ts";
import { dealFlood } from "../src/puzzles/flood/deal.ts";
import { levelsUpTo, slipsOn } from "../test/flood-slips.ts";

const random = seeded("reasons");
const dealt = (side: number, colors: number) =>
  range(20).map(() => dealFlood({ width: side, height: side }, colors, random));

export function main(): void {
  const sets = {
    "levels, par up to 8": levelsUpTo(8),
    "all levels": levelsUpTo(Infinity),
    "8×8, 10 colors": dealt(8, 10),
    "14×14, 6 colors": dealt(14, 6),
  };
  console.log("| boards | slips | colors | tiles | none | median CPU ms | most CPU ms |");
  console.log(`| --- |${" --: |".repeat(6)}`);
  for (const [name, boards] of Object.entries(sets)) {
    const timed = boards.flatMap(slipsOn).map(({ board, left }) => {
      const before = process.cpuUsage();
      const kind = refute(board, left)?.kind;
      const { user, system } = process.cpuUsage(before);
      return { kind, time: (user + system) / 1000 };
    });
    const counts = ["colors", "tiles", undefined].map(
      (wanted) => timed.filter(({ kind }) => kind === wanted).length,
    );
    const times = timed.map(({ time }) => time).sort((a, b) => a - b);
    const shown = [times[times.length >> 1]!, times.at(-1)!].map((time) => time.toFixed(2));
    console.log(`| ${[name, timed.length, ...counts, ...shown].join(" | ")} |`);
  }
}
