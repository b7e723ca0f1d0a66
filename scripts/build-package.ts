// Builds the library, the command and the declarations into dist, and leaves dist/site alone.
import { execFile } from "node:child_process";
import { chmod, copyFile, rm } from "node:fs/promises";
import { promisify } from "node:util";
import { type BuildEnvironmentOptions, build } from "vite";

function bundle(options: BuildEnvironmentOptions) {
  return build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    // The browser's build of the text decoder uses the platform's, which Node has too.
    ssr: { noExternal: ["@exodus/bytes"], resolve: { conditions: ["browser"] } },
    build: { outDir: "dist", emptyOutDir: false, target: "es2023", minify: false, ...options },
  });
}

/** The kernel must be built first. */
export async function buildPackage(): Promise<void> {
  await Promise.all(
    ["dist/cli", "dist/types"].map((path) => rm(path, { recursive: true, force: true })),
  );
  await Promise.all([
    bundle({
      lib: { entry: "src/index.ts", formats: ["es"], fileName: "index" },
      // What a page loads on demand is in the library's one file.
      rolldownOptions: {
        output: { codeSplitting: false },
        checks: { ineffectiveDynamicImport: false },
      },
    }),
    bundle({
      ssr: true,
      rolldownOptions: {
        input: {
          cli: "src/cli/main.ts",
          "cli/worker": "src/cli/worker.ts",
        },
        output: { chunkFileNames: "cli/[name].js" },
      },
    }),
    promisify(execFile)(process.execPath, [
      "node_modules/typescript/bin/tsc",
      "--project",
      "tsconfig.package.json",
    ]).catch((error: { stdout: string }) => {
      throw new Error(`The declarations could not be written.\n${error.stdout}`);
    }),
  ]);
  await chmod("dist/cli.js", 0o755);
  // The bundles carry the text decoder inside them, and so must carry its notice.
  await copyFile("node_modules/@exodus/bytes/LICENSE", "dist/cli/LICENSES.txt");
}
