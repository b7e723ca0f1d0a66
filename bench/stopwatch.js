// Solves the boards on standard input with the built library, in a process that holds nothing else.
import { readFileSync } from "node:fs";
import { solve } from "../dist/index.js";

const solutions = [];
const milliseconds = [];
// The system's own high-water mark would count the process that started this one.
let peakBytes = 0;
for (const board of JSON.parse(readFileSync(0, "utf8"))) {
  const started = performance.now();
  solutions.push(await solve(board));
  milliseconds.push(performance.now() - started);
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}
console.log(JSON.stringify({ solutions, milliseconds, peakBytes }));
