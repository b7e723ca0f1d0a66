import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";

const SOURCES = "src/puzzles/flood/solve/assembly";
const OUTPUT = "src/puzzles/flood/solve/kernel.generated.ts";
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
export function compileKernel(build: keyof typeof BUILDS): string {
  const binary = `${OUTPUT}.${process.pid}.wasm`;
  const command = [`${COMPILER}/bin/asc.js`, `${SOURCES}/index.ts`, "--outFile", binary];
  execFileSync(process.execPath, [...command, ...BUILDS[build].split(" ")], { stdio: "inherit" });
  const text = readFileSync(binary, "base64");
  rmSync(binary);
  return text;
}

/** Compiles the kernel into a module that holds it as text, unless that is up to date. */
export async function buildKernel(): Promise<void> {
  const header = `// Built from ${SOURCES}/ by scripts/build-kernel.ts: ${fingerprint()}\n`;
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, "utf8").startsWith(header)) return;
  // A build running alongside never sees half a file.
  const draft = `${OUTPUT}.${process.pid}`;
  const text = compileKernel("fast");
  writeFileSync(draft, `${header}export const KERNEL_BASE64: string = "${text}";\n`);
  renameSync(draft, OUTPUT);
}

function fingerprint(): string {
  const hash = createHash("sha256").update(BUILDS.fast);
  hash.update(readFileSync(`${COMPILER}/package.json`));
  for (const name of readdirSync(SOURCES).sort()) hash.update(readFileSync(`${SOURCES}/${name}`));
  return hash.digest("hex").slice(0, 16);
}
