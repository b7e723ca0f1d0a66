import { expect, test } from "vitest";
import { range } from "../../core/grid.ts";
import { isLegal, moveOf, quilt } from "./rules.ts";
import { fromText, toText } from "./text.ts";

const read = (text) => fromText(text).value;

test("a move is its cell times 36 and its color, as saves hold it", () => {
  expect(toText(quilt.play(read("011/2_1"), 5 * 36 + 2))).toBe("022/2_2");
});

test("the legal moves give any tile another color of the start, or the goal", () => {
  const board = quilt.play(read("0_2/;goal=z"), moveOf(0, 2));
  const moves = [moveOf(0, 0), moveOf(0, 35), moveOf(2, 0), moveOf(2, 35)];
  expect(quilt.legalMoves(board)).toEqual(moves);
  const tries = [-1, -36, 0.5, Number.NaN, ...range(200)];
  expect(tries.filter((move) => isLegal(board, move))).toEqual(moves);
});

test("a move acts on its region, by the tiling", () => {
  expect(quilt.affected(read("01/10"), moveOf(1, 0))).toEqual([1]);
  expect(quilt.affected(read("01/10;tiles=hexagons"), moveOf(1, 0))).toEqual([1, 2]);
});

test.each([
  ["1_1/", true, [0, 2]],
  ["1_1/;goal=0", false, []],
  ["011/", false, [1, 2]],
  ["011/;goal=0", false, [0]],
])("%s is solved: %s", (text, isSolved, settled) => {
  expect([quilt.isSolved(read(text)), quilt.settled(read(text))]).toEqual([isSolved, settled]);
});

test.each(["az/z_;goal=0", "012/;tiles=ring", "01/10;tiles=triangles;sideways;goal=z"])(
  "%s survives a round trip",
  (text) => expect(toText(read(text))).toBe(text),
);

const checkers = (rows) => range(rows).map((row) => (row % 2 ? "01" : "10").repeat(10));

test.each([
  ["__/__;goal=1", { code: "empty" }],
  ["01/;goal=_", { code: "bad-suffix", suffix: "goal=_" }],
  ["01/;goal=10", { code: "bad-suffix", suffix: "goal=10" }],
  ["01/;start=1,1", { code: "bad-suffix", suffix: "start=1,1" }],
  ["0123456789/;goal=a", { code: "too-many-colors", found: 11, limit: 10 }],
  [checkers(26).join("/"), { code: "too-many-regions", found: 520, limit: 500 }],
])("bad text %# is refused by name", (text, error) => {
  expect(fromText(text)).toEqual({ ok: false, error });
});

test("a board at the limits is read", () => {
  expect([checkers(25).join("/"), "0123456789/"].every((text) => fromText(text).ok)).toBe(true);
});
