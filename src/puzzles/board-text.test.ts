import fc from "fast-check";
import { expect, test } from "vitest";
import { floodBoards, lightsBoards, variantBoards } from "../../test/any-board.ts";
import { fromText, toText } from "./board-text.ts";
import { CLASSIC } from "./flood/classic/rules.ts";
import { lightsBoard } from "./lights/variant.ts";
import { readBoard } from "./readers.ts";

const anyBoard = fc.oneof(floodBoards(36, { anyStart: true }), lightsBoards(), variantBoards());

test("the text of these boards is frozen", () => {
  const grid = { width: 2, height: 2, cells: [1, 0, 2, 1] };
  const shapes = [[0, 1], [1], [2], [0, 3]];
  expect(toText(CLASSIC)).toBe("01231/11320/20231/32102/13023");
  expect(toText({ ...CLASSIC, start: 7 })).toBe("01231/11320/20231/32102/13023;start=2,3");
  expect(toText(lightsBoard(grid, { wrap: true, goal: 1 }))).toBe("10/_1;wrap;on");
  expect(toText(lightsBoard(grid, { shapes }))).toBe("10/_1;shapes=c429");
  expect(toText(lightsBoard({ ...grid, width: 4, height: 1 }))).toBe("10_1/");
});

test("every board comes back from its text, through both readers and a URL", () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const text = toText(board);
      expect(new URL(`https://example.org/#board=${text}`).hash).toBe(`#board=${text}`);
      expect(fromText(board.game, text)).toEqual({ ok: true, value: board });
      expect(readBoard(board.game, text)).toMatchObject({ ok: true, value: { board } });
    }),
    { numRuns: 500 },
  );
});

test("a slash may end the last row", () => {
  expect(fromText("flood", "01/10/")).toEqual(fromText("flood", "01/10"));
});

test.each([
  ["flood", "", { code: "empty" }],
  ["flood", "01/1A", { code: "bad-cell", symbol: "A", line: 1, column: 5 }],
  ["lights", "01/12", { code: "bad-cell", symbol: "2", column: 5 }],
  ["flood", "012/01/012", { code: "ragged", row: 2, found: 2, expected: 3 }],
  ["flood", "01/012/012", { code: "ragged", row: 1, found: 2, expected: 3 }],
  ["flood", "01//10", { code: "ragged", row: 2 }],
  ["flood", "01/10;start=3,1", { code: "bad-suffix" }],
  ["flood", "01/10;start=0,1", { code: "bad-suffix" }],
  ["flood", "_1/10", { code: "start-on-wall", place: [1, 1] }],
  ["flood", "__/__;start=2,1", { code: "start-on-wall", place: [2, 1] }],
  ["flood", "01_/1_0", { code: "walled-off", place: [2, 3] }],
  ["flood", "01/10;wrap", { code: "bad-suffix" }],
  ["lights", "01/10;on;on", { code: "bad-suffix" }],
  ["lights", "01/10;shapes=fff", { code: "bad-suffix" }],
] as const)("%s %j is refused", (game, text, error) => {
  expect(fromText(game, text)).toMatchObject({ ok: false, error });
});

test("the limits are 100 a side and 1 MB", () => {
  const board = (width: number, height: number) => `${"0".repeat(width)}/`.repeat(height);
  expect(fromText("flood", board(100, 100)).ok).toBe(true);
  expect(fromText("flood", board(101, 1))).toMatchObject({ error: { code: "too-large" } });
  expect(fromText("flood", board(1, 101))).toMatchObject({ error: { code: "too-large" } });
  expect(fromText("flood", board(2 ** 20, 1))).toMatchObject({ error: { code: "too-long" } });
});
