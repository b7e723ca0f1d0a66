import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const files = ["src", "test"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) =>
      `${folder}/${name}`.replaceAll("\\", "/"),
    ),
  )
  .filter((file) => file.endsWith(".test.ts"));

/** A file that mocks anything gets its own process. The rest share theirs, and load the source once. */
const mocks = (file: string) => /\bvi\./.test(readFileSync(file, "utf8"));

export default defineConfig({
  resolve: { alias: { "#text": resolve("src/ui/text/en") } },
  test: {
    projects: [true, false].map((isolate) => ({
      extends: true,
      test: {
        name: isolate ? "mocking" : "plain",
        include: files.filter((file) => mocks(file) === isolate),
        isolate,
      },
    })),
    maxWorkers: 2,
    setupFiles: ["test/seed.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
