// Runs every check, goes on past a failure, and ends with one line of totals.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { main as build } from "./build.ts";
import { findChromium } from "./chromium.ts";

type Tally = readonly [passed: number, failed: number];

function succeeds(command: string, env = {}): boolean {
  console.log(`\n> ${command}`);
  const options = { shell: true, stdio: "inherit", env: { ...process.env, ...env } } as const;
  return spawnSync(`npx ${command}`, options).status === 0;
}

const check = (command: string): Tally => (succeeds(command) ? [1, 0] : [0, 1]);

/** A test that was skipped counts as failed, and so does a runner that fails without saying why. */
function suite(isGreen: boolean, read: () => [passed: number, total: number]): Tally {
  try {
    const [passed, total] = read();
    return [passed, Math.max(total - passed, isGreen && passed > 0 ? 0 : 1)];
  } catch {
    return [0, 1];
  }
}

export async function main(): Promise<void> {
  findChromium();
  await build();
  const folder = mkdtempSync(join(tmpdir(), "fewest-test-"));
  const [unit, browser] = [join(folder, "unit.json"), join(folder, "browser.json")];
  const report = (file: string) => JSON.parse(readFileSync(file, "utf8"));
  const tallies = [
    check("biome ci --error-on-warnings"),
    check("tsc"),
    check("knip"),
    suite(succeeds(`vitest run --reporter=default --reporter=json --outputFile="${unit}"`), () => {
      const { numPassedTests, numTotalTests } = report(unit);
      return [numPassedTests, numTotalTests];
    }),
    suite(
      succeeds("playwright test --reporter=dot,json", { PLAYWRIGHT_JSON_OUTPUT_FILE: browser }),
      () => {
        const { expected, unexpected, flaky, skipped } = report(browser).stats;
        return [expected, expected + unexpected + flaky + skipped];
      },
    ),
  ];
  rmSync(folder, { recursive: true });
  const [passed, failed] = tallies.reduce((sum, tally) => [sum[0] + tally[0], sum[1] + tally[1]]);
  console.log(`\n${passed} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
}
