// Runs a TypeScript script on a bare clone: Node 20 cannot load one, so Vite does, once installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const isInstalled = ([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && read(manifest).version === version;
};

if (!Object.entries(read("package.json").devDependencies).every(isInstalled)) {
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
}

const { runnerImport } = await import("vite");
const [script, ...args] = process.argv.slice(2);
const { module } = await runnerImport(resolve(script), { configFile: false, logLevel: "error" });
await module.main(args);
