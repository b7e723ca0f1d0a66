// Times the `fewest` command and another solver as whole processes, on one core.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { place, range } from "../src/core/grid.ts";
import type { FloodBoard } from "../src/puzzles/flood/rules.ts";
import type { BoardSet } from "./board-set.ts";

/** Our runs are short, and so noisier than a peer's. The median counts. */
const OWN_RUNS = 5;

interface Usage {
  readonly seconds: number;
  readonly megabytes: number;
  readonly output: string;
}

export const PEER_COLUMNS = [
  ...["set", "boards", "peer CPU s", "fewest CPU s", "ratio"],
  ...["peer peak MB", "fewest peak MB"],
];

/** One row of the table. In `peer`, `{}` stands for a file with the cells of one board a line. */
export function timeAgainst(peer: string, core: string, set: BoardSet): string[] {
  const boards = set.boards as readonly FloodBoard[];
  const starts = new Set(boards.map((board) => place(board, board.start).join()));
  if (starts.size > 1) throw new Error(`${set.name}: the boards must share one start cell.`);
  const folder = mkdtempSync(join(tmpdir(), "fewest-bench-"));
  try {
    const file = join(folder, "boards.txt");
    const lines = boards.map(({ cells }) => `${cells.map((id) => id.toString(36)).join("")}\n`);
    writeFileSync(file, lines.join(""));
    const run = (command: string[]) => measure(command, core, join(folder, "usage.txt"));
    const options = ["--lines", "--json", "--jobs", "1", "--start", ...starts];
    const runOwn = () => run([process.execPath, "dist/cli.js", "solve", "flood", file, ...options]);

    const theirs = run(["sh", "-c", peer.replaceAll("{}", `'${file}'`)]);
    const runs = range(OWN_RUNS).map(runOwn);
    const ours = runs.toSorted((a, b) => a.seconds - b.seconds)[OWN_RUNS >> 1]!;
    checkProofs(set, ours.output);
    return [
      set.name,
      `${boards.length}`,
      theirs.seconds.toFixed(1),
      ours.seconds.toFixed(2),
      `${(theirs.seconds / ours.seconds).toFixed(0)}×`,
      theirs.megabytes.toFixed(0),
      Math.max(...runs.map(({ megabytes }) => megabytes)).toFixed(0),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function measure(command: string[], core: string, usageFile: string): Usage {
  const timed = ["time", "--format", "%U %S %M", "--output", usageFile, ...command];
  const { error, status, stdout, stderr } = spawnSync("taskset", ["--cpu-list", core, ...timed], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) throw new Error("Timing a peer needs taskset and GNU time.");
  if (status !== 0) throw new Error(`${command.join(" ")} failed.\n${stderr}`);
  const [user, system, kibibytes] = readFileSync(usageFile, "utf8").split(" ").map(Number);
  return { seconds: user! + system!, megabytes: (kibibytes! * 1024) / 1e6, output: stdout };
}

/** A time counts only if every board was proven. */
function checkProofs({ name, boards, optima }: BoardSet, output: string): void {
  const lines = output.split("\n");
  for (const index of boards.keys()) {
    const { status, length } = JSON.parse(lines[index] || "{}");
    if (status === "optimal" && length === (optima?.[index] ?? length)) continue;
    throw new Error(`${name}, board ${index + 1}: the command answered ${lines[index]}`);
  }
}
