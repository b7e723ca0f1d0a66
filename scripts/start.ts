import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { serveSite } from "../src/cli/serve.ts";
import { main as build } from "./build.ts";

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isStale(): boolean {
  const builtAt = changedAt("dist/site/sw.js");
  return ["src", "scripts"].some((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).some(
      (name) => changedAt(join(folder, name)) > builtAt,
    ),
  );
}

export async function main(): Promise<void> {
  if (isStale()) await build();
  const { url } = await serveSite("dist/site");
  console.log(`Fewest is at ${url}`);
}
