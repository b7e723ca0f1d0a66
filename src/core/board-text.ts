// Board text is stored and shared: what is read and written here must never change meaning.
import { type Grid, MAX_SIDE, rows } from "./grid.ts";
import { fail, ok, type Result } from "./result.ts";
import { canTile, layoutOf, TILINGS } from "./tiling.ts";

/** Why a text is not board text of any puzzle: plain data in no language. Show its symbols only as text. */
export type TextProblem = Readonly<
  | { code: "empty" }
  | { code: "too-long"; megabytes: number }
  | { code: "too-large"; side: number }
  | { code: "ragged"; row: number; found: number; expected: number }
  | { code: "bad-cell"; symbol: string; line?: number; column?: number }
  | { code: "bad-suffix"; suffix: string }
  | { code: "bad-tiling"; name: string }
  | { code: "bad-ring" }
>;

/** The character for each value of a cell. */
export const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
/** The characters for so many values, and then for a cell that is not there. */
export const alphabetOf = (values: number): string => `${DIGITS.slice(0, values)}_`;
export const ALPHABET = alphabetOf(DIGITS.length);

export const MAX_TEXT = 2 ** 20;
export const TOO_LONG: TextProblem = { code: "too-long", megabytes: 1 };
export const TOO_LARGE: TextProblem = { code: "too-large", side: MAX_SIDE };

/** A lone row ends in `/`, which tells it from a square written as one unbroken line. */
export function writeText(
  grid: Grid,
  characterOf: (value: number) => string,
  suffixes: readonly (string | false | undefined)[],
): string {
  const lines = rows(grid, grid.cells.map(characterOf)).map((row) => row.join(""));
  const { tiles, sideways } = layoutOf(grid);
  const all = [tiles && `tiles=${tiles}`, sideways && "sideways", ...suffixes];
  return [lines.join("/") + (grid.height > 1 ? "" : "/"), ...all.filter(Boolean)].join(";");
}

export const badSuffix = (suffix: string): Result<never, TextProblem> =>
  fail({ code: "bad-suffix", suffix: suffix.slice(0, 20) });

/** The rows, each cell as its place in `alphabet`, and the suffixes but for the layout's. */
export function readText(
  text: string,
  alphabet: string,
): Result<{ grid: Grid; suffixes: string[] }, TextProblem> {
  if (text.length > MAX_TEXT) return fail(TOO_LONG);
  const [body = "", ...suffixes] = text.split(";");
  const grid = readGrid(body, alphabet);
  if (!grid.ok) return grid;
  const names = new Set<string>();
  const repeat = suffixes.find((suffix, index) => names.add(suffix.split("=")[0]!).size <= index);
  if (repeat !== undefined) return badSuffix(repeat);

  const tiling = suffixes.find((suffix) => suffix.startsWith("tiles="));
  const name = tiling?.slice("tiles=".length) ?? "squares";
  const tiles = TILINGS.find((known) => known === name);
  if (!tiles) return fail({ code: "bad-tiling", name: name.slice(0, 20) });
  const layout = layoutOf({ ...grid.value, tiles, sideways: suffixes.includes("sideways") });
  if (!canTile(layout)) return fail({ code: "bad-ring" });
  return ok({
    grid: { ...layout, cells: grid.value.cells },
    suffixes: suffixes.filter((suffix) => suffix !== tiling && suffix !== "sideways"),
  });
}

function readGrid(body: string, alphabet: string): Result<Grid, TextProblem> {
  const lines = body.replace(/\/$/, "").split("/");
  const width = lines[0]!.length;
  if (!lines.some(Boolean)) return fail({ code: "empty" });
  if (width > MAX_SIDE || lines.length > MAX_SIDE) return fail(TOO_LARGE);
  // If the first row disagrees with the next two, it is the odd one.
  const expected = lines[1]?.length === lines[2]?.length ? (lines[1]?.length ?? width) : width;
  const cells: number[] = [];
  for (const [row, line] of lines.entries()) {
    for (const symbol of line) {
      const id = alphabet.indexOf(symbol);
      if (id < 0) {
        return fail({ code: "bad-cell", symbol, line: 1, column: cells.length + row + 1 });
      }
      cells.push(id);
    }
    if (line.length !== expected) {
      return fail({ code: "ragged", row: row + 1, found: line.length, expected });
    }
  }
  return ok({ width, height: lines.length, cells });
}
