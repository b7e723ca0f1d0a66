import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";

const SOURCES = "assembly";
const OUTPUT = "src/games/flood/kernel.generated.ts";
const COMPILER = "node_modules/assemblyscript";
// Warning 112 is about passing vectors to the host, but also fires between the kernel's own files.
const FLAGS = "-O3 --noAssert --enable simd --runtime stub --disableWarning 112".split(" ");

/** Compiles the kernel into a module that holds it as text, unless that is up to date. */
export async function buildKernel(): Promise<void> {
  const header = `// Built from ${SOURCES}/ by scripts/build-kernel.ts: ${fingerprint()}\n`;
  if (existsSync(OUTPUT) && readFileSync(OUTPUT, "utf8").startsWith(header)) return;
  // The draft holds the binary, then the text. A build running alongside never sees half a file.
  const draft = `${OUTPUT}.${process.pid}.wasm`;
  const command = [`${COMPILER}/bin/asc.js`, `${SOURCES}/index.ts`, "--outFile", draft, ...FLAGS];
  execFileSync(process.execPath, command, { stdio: "inherit" });
  const text = readFileSync(draft, "base64");
  writeFileSync(draft, `${header}export const KERNEL_BASE64: string = "${text}";\n`);
  renameSync(draft, OUTPUT);
}

function fingerprint(): string {
  const hash = createHash("sha256").update(FLAGS.join(" "));
  hash.update(readFileSync(`${COMPILER}/package.json`));
  for (const name of readdirSync(SOURCES).sort()) hash.update(readFileSync(`${SOURCES}/${name}`));
  return hash.digest("hex").slice(0, 16);
}
