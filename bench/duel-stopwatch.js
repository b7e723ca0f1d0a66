// Proves the duels on standard input with the built library, and times each one's CPU.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { solveDuel } = await import(pathToFileURL("dist/index.js"));

const timings = [];
for (const board of JSON.parse(readFileSync(0, "utf8"))) {
  const started = process.cpuUsage();
  const { status } = await solveDuel(board);
  const { user, system } = process.cpuUsage(started);
  timings.push({ status, milliseconds: (user + system) / 1000 });
}
console.log(JSON.stringify(timings));
