import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** npm picks the tools' native parts by Node's version and platform, so a change needs new ones. */
const STAMP = "node_modules/.installed-for";
const RUNTIME = `${process.version} ${process.platform} ${process.arch}`;

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
const manifestOf = (folder) => JSON.parse(read(`${folder}/package.json`) ?? "{}");

/** Installs the development tools, unless the right versions are there for this Node. */
export function installTools() {
  const { devDependencies, optionalDependencies } = manifestOf(".");
  const hasVersions = Object.entries({ ...devDependencies, ...optionalDependencies }).every(
    ([name, version]) => manifestOf(`node_modules/${name}`).version === version,
  );
  // There is no stamp after an `npm install`, which runs this before it ends.
  if (!hasVersions || (read(STAMP) ?? RUNTIME) !== RUNTIME) {
    // Without the prefix, `npx` and a global install would pass their own on.
    execSync("npm ci --include=dev --include=optional --ignore-scripts --no-global --prefix=.", {
      stdio: "inherit",
    });
  }
  if (read(STAMP) !== RUNTIME) writeFileSync(STAMP, RUNTIME);
}
