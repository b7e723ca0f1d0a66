import { existsSync, readdirSync } from "node:fs";

/** The files that match `pattern` in that `folder` of each puzzle that has one. */
export function filesOfPuzzles(folder: string, pattern: RegExp) {
  return readdirSync("src/puzzles").flatMap((game) => {
    const path = `src/puzzles/${game}/${folder}`;
    const names = existsSync(path) ? readdirSync(path).filter((name) => pattern.test(name)) : [];
    return names.map((name) => ({ game, name, path: `${path}/${name}` }));
  });
}
