// Solves the boards on standard input with the built library, in a process that holds nothing else.
import { readFileSync } from "node:fs";
import { solve } from "../dist/index.js";

const solutions = [];
const cpuMilliseconds = [];
// The system's own high-water mark would count the process that started this one.
let peakBytes = 0;
const { boards, seconds } = JSON.parse(readFileSync(0, "utf8"));
for (const board of boards) {
  const used = process.cpuUsage();
  solutions.push(await solve(board, { timeLimit: seconds }));
  const { user, system } = process.cpuUsage(used);
  cpuMilliseconds.push((user + system) / 1000);
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}
console.log(JSON.stringify({ solutions, cpuMilliseconds, peakBytes }));
