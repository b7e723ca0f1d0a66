// Solves the boards on standard input with two built libraries by turns, and times their CPU.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { folders, boards, seconds } = JSON.parse(readFileSync(0, "utf8"));
const builds = await Promise.all(
  folders.map((folder) => import(pathToFileURL(`${folder}/dist/index.js`))),
);

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

// An older build refuses the puzzles and rules that came after it.
try {
  builds[0].format(boards[0]);
} catch {
  console.log("null");
  process.exit();
}

const runs = builds.map(() => []);
for (const board of boards) {
  for (const [index, { solve }] of builds.entries()) {
    const started = cpuSeconds();
    const signal = {
      get aborted() {
        return cpuSeconds() - started >= seconds;
      },
    };
    const solution = await solve(board, { timeLimit: Infinity, signal });
    runs[index].push({ solution, seconds: cpuSeconds() - started });
  }
}
console.log(JSON.stringify(runs));
