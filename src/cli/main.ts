#!/usr/bin/env node
import { version } from "../../package.json";
import { Refusal } from "./input/args.ts";
import { flush, print, warn } from "./output/print.ts";
import type { Command } from "./puzzle.ts";

/** Each is loaded when it is asked for, so that none slows the start of another. */
const COMMANDS: Record<string, Command> = {
  solve: () => import("./commands/solve.ts"),
  review: () => import("./commands/review.ts"),
  explain: () => import("./commands/explain.ts"),
  daily: () => import("./commands/daily.ts"),
  generate: () => import("./commands/generate.ts"),
  levels: () => import("./commands/levels.ts"),
  serve: () => import("./commands/serve.ts"),
};

async function main([name = "", ...args]: string[]): Promise<void> {
  if (name === "help" || [name, ...args].some((arg) => arg === "--help" || arg === "-h")) {
    return (await import("./help.ts")).printHelp(name === "help" ? args[0] : name);
  }
  if (name === "--version") return print(version);
  if (Object.hasOwn(COMMANDS, name)) return (await COMMANDS[name]!()).run(args);
  const { OWN_COMMANDS } = await import("./puzzles.ts");
  if (Object.hasOwn(OWN_COMMANDS, name)) return (await OWN_COMMANDS[name]!.load()).run(args);
  const names = Object.keys({ ...COMMANDS, ...OWN_COMMANDS }).join(", ");
  const cause = name ? `Unknown command "${name}".` : "A command is needed.";
  throw new Refusal(`${cause} Choose from ${names}, or see fewest --help.`);
}

main(process.argv.slice(2))
  .catch((error: unknown) => {
    // The library refuses a bad argument with a RangeError. Anything else is a fault of ours.
    if (!(error instanceof RangeError)) throw error;
    warn(error.message);
    process.exitCode = 2;
  })
  .finally(flush);
