import t from "../words/en/named.ts";
import type { Named } from "./named.ts";

const files = import.meta.glob<Named>("./games/*.ts", { eager: true, import: "default" });

/** Every named puzzle, by the name of its page. */
export const CATALOG = new Map(
  Object.entries(files).map(([path, puzzle]) => [/([\w-]+)\.ts$/.exec(path)![1]!, puzzle]),
);

export const wordsOf = (puzzle: Named): Named["en"] => puzzle[t.language];
