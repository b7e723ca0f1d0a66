import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { filesOfPuzzles } from "./puzzles.ts";

const COMPILER = "node_modules/assemblyscript";
// Warning 112 is about passing vectors to the host, but also fires between the kernel's own files.
// With no `abort` to call, a failed check is a trap.
const FLAGS = "--enable simd --runtime stub --disableWarning 112 --use abort=";
const BUILDS = {
  fast: `${FLAGS} -O3 --noAssert --uncheckedBehavior always`,
  /** It checks every index and every `assert`. The tests run it. */
  checked: `${FLAGS} -O1 --debug`,
};

/** One build of the kernel, as base64. */
export function compileKernel(sources: string, build: keyof typeof BUILDS): string {
  const binary = `${sources}.${process.pid}.wasm`;
  const command = [`${COMPILER}/bin/asc.js`, `${sources}/index.ts`, "--outFile", binary];
  execFileSync(process.execPath, [...command, ...BUILDS[build].split(" ")], { stdio: "inherit" });
  const text = readFileSync(binary, "base64");
  rmSync(binary);
  return text;
}

/** A puzzle's kernel, if it has one, is in its solve/assembly. */
export async function buildKernel(): Promise<void> {
  for (const { path } of filesOfPuzzles("solve", /^assembly$/)) writeModule(path);
}

/** Compiles a kernel into a module that holds it as text, unless that is up to date. */
function writeModule(sources: string): void {
  const output = `${dirname(sources)}/kernel.generated.ts`;
  const header = `// Built from ${sources}/ by scripts/build-kernel.ts: ${fingerprint(sources)}\n`;
  if (existsSync(output) && readFileSync(output, "utf8").startsWith(header)) return;
  // A build running alongside never sees half a file.
  const draft = `${output}.${process.pid}`;
  const text = compileKernel(sources, "fast");
  writeFileSync(draft, `${header}export const KERNEL_BASE64: string = "${text}";\n`);
  renameSync(draft, output);
}

function fingerprint(sources: string): string {
  const hash = createHash("sha256").update(BUILDS.fast);
  hash.update(readFileSync(`${COMPILER}/package.json`));
  for (const name of readdirSync(sources).sort()) hash.update(readFileSync(`${sources}/${name}`));
  return hash.digest("hex").slice(0, 16);
}
