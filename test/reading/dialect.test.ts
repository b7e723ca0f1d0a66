import { expect, test } from "vitest";
import { readText } from "../../src/core/board-text.ts";
import { ok } from "../../src/core/result.ts";
import { dialect as floodDialect } from "../../src/puzzles/flood/reading/dialect.ts";
import { readColors } from "../../src/reading/text/colors.ts";
import { readInput } from "../../src/reading/text/read.ts";

function fromText(text) {
  const read = readText(text, "0123456789_");
  return read.ok ? ok({ game: "other", ...read.value.grid, suffixes: read.value.suffixes }) : read;
}

/** A puzzle of colors with suffixes of its own, no start, and no ID. */
const other = {
  puzzle: { id: "other", fromText },
  path: "other",
  isBoardText: (rows) => /^[\d_/]+$/.test(rows),
  symbolsOf: () => [],
  fromText,
  fromGrid(grid) {
    const { ok: isRead, value, error } = readColors(grid);
    return isRead
      ? ok({ board: fromText(value.text).value, symbols: value.symbols, notes: [] })
      : { ok: false, error };
  },
  maxSymbols: Infinity,
};
const read = (text) => readInput([other, floodDialect({})], text);

test("the reader needs no more of a puzzle than its dialect", () => {
  expect(read("Monday\nred,_\nblue,red").value).toMatchObject([
    { board: { width: 2, cells: [1, 10, 0, 1] }, symbols: ["blue", "red"], title: "Monday" },
  ]);
  expect(read("01/10;goal=1").value[0].board.suffixes).toEqual(["goal=1"]);
  expect(read("1 [2]\n2 1").error).toMatchObject({ code: "bad-cell", symbol: "[2]" });
  expect(read("2x1:01,1").error).toMatchObject({ code: "wrong-game", name: "Flood It" });
});
