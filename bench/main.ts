import { parseArgs } from "node:util";
import { buildKernel } from "../scripts/build-kernel.ts";
import { buildPackage } from "../scripts/build-package.ts";
import { againstBuild, BUILD_COLUMNS } from "./builds.ts";
import { DUEL_COLUMNS, DUEL_SET, timeDuels } from "./duel.ts";
import { againstHighs, PROGRAM_COLUMNS } from "./integer-program.ts";
import { LIBRARY_COLUMNS, timeLibrary } from "./library.ts";
import { PEER_COLUMNS, timeAgainst } from "./peer.ts";
import { readSet, seededSets } from "./sets.ts";

const HELP = `Usage: npm run bench -- [FILE...] [OPTIONS]

Builds the package, solves seeded boards or those of each FILE, and checks every answer.
A FILE has one Flood It board a line: WxH, corner or center, cells and optimum, with tabs between.
Or it has Lights Out boards: a name, board text, and the optimum or "unsolvable".

  --only TEXT     only the sets whose name holds TEXT
  --first N       only the first N boards of each set
  --against DIR   compare CPU time with the build in another checkout, and do nothing else
  --peer COMMAND  also time the fewest command against another Flood It solver;
                  {} stands for a file with the cells of one board a line
  --core N        the core that both are pinned to (default 0)
  --highs FOLDER  also time Lights Out against the npm package highs, installed in FOLDER`;

const OPTIONS = {
  only: { type: "string", default: "" },
  first: { type: "string", default: "Infinity" },
  against: { type: "string" },
  peer: { type: "string" },
  core: { type: "string", default: "0" },
  highs: { type: "string" },
  help: { type: "boolean" },
} as const;

export async function main(args: string[]): Promise<void> {
  try {
    await bench(args);
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}

async function bench(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { only, first, against, peer, core, highs, help } = values;
  if (help) return console.log(HELP);
  if (!(Number(first) >= 1)) throw new Error(`--first takes a number from 1, not "${first}".`);
  const sets = (positionals.length > 0 ? positionals.map(readSet) : seededSets())
    .filter(({ name }) => name.includes(only))
    .map((set) => ({ ...set, boards: set.boards.slice(0, Number(first)) }));
  const duels = (positionals.length > 0 || against ? [] : [DUEL_SET])
    .filter(({ name }) => name.includes(only))
    .map((set) => ({ ...set, count: Math.min(set.count, Number(first)) }));
  if (sets.length + duels.length === 0) throw new Error(`No set has "${only}" in its name.`);

  await buildKernel();
  await buildPackage();
  if (against) return printTable(BUILD_COLUMNS, sets, againstBuild(against));
  printTable(LIBRARY_COLUMNS, sets, timeLibrary);
  printTable(DUEL_COLUMNS, duels, timeDuels);
  const lightsSets = sets.filter(({ boards }) => boards[0]!.game === "lights");
  if (highs) printTable(PROGRAM_COLUMNS, lightsSets, await againstHighs(highs));
  if (peer === undefined) return;
  const floodSets = sets.filter(({ boards }) => boards[0]!.game === "flood");
  printTable(PEER_COLUMNS, floodSets, (set) => timeAgainst(peer, core, set));
}

/** A Markdown table, each row as soon as it is measured. */
function printTable<S extends { name: string }>(
  columns: string[],
  sets: S[],
  rowOf: (set: S) => string[],
): void {
  if (sets.length === 0) return;
  const nameWidth = Math.max(...sets.map(({ name }) => name.length));
  const print = (cells: string[]) => {
    const padded = cells.map((cell, at) =>
      at === 0 ? cell.padEnd(nameWidth) : cell.padStart(columns[at]!.length),
    );
    console.log(`| ${padded.join(" | ")} |`);
  };
  console.log();
  print(columns);
  print(columns.map((_, at) => (at === 0 ? "---" : "--:")));
  for (const set of sets) print(rowOf(set));
}
