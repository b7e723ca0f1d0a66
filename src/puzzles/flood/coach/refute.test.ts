import fc from "fast-check";
import { expect, test } from "vitest";
import { onTiling, randomBoards, withWalls } from "../../../../test/flood-boards.ts";
import { levelsUpTo, slipsOn } from "../../../../test/flood-slips.ts";
import { floodsWithin } from "../../../../test/oracles/flood-reach.ts";
import { TILINGS } from "../../../core/tiling.ts";
import { hint, parse, review } from "../../../index.ts";
import { WALL } from "../rules.ts";
import { refute } from "./refute.ts";

const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) =>
        subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
      );

function colorsLeft(board) {
  const [flooded] = floodsWithin(board, 0);
  return new Set(board.cells.filter((color, cell) => color !== WALL && !flooded.has(cell))).size;
}

const isTaken = (floods, cells) => floods.some((flood) => cells.every((cell) => flood.has(cell)));

function expectTrue(reason, board, moves) {
  if (reason.kind === "colors") return expect(colorsLeft(board)).toBeGreaterThan(moves);
  const cells = reason.tiles.map(([row, column]) => (row - 1) * board.width + column - 1);
  expect(cells.map((cell) => board.cells[cell])).not.toContain(WALL);
  expect([1, 2, 3]).toContain(cells.length);
  expect(isTaken(floodsWithin(board, moves), cells)).toBe(false);
}

test.each(TILINGS)("on %s a reason is true, and is a shortest one", (tiles) => {
  const sized =
    tiles === "ring" ? randomBoards([3, 14], [1, 1], [2, 4]) : randomBoards([2, 5], [2, 5], [2, 4]);
  const seen = new Set();
  const property = fc.property(withWalls(onTiling(tiles, sized)), (board) => {
    const open = [...board.cells.keys()].filter((cell) => board.cells[cell] !== WALL);
    for (let moves = 0; moves <= 6; moves++) {
      const reason = refute(board, moves);
      seen.add(reason?.tiles?.length ?? reason?.kind);
      if (reason) expectTrue(reason, board, moves);
      if (reason?.kind === "colors") continue;
      expect(colorsLeft(board)).toBeLessThanOrEqual(moves);
      const floods = floodsWithin(board, moves);
      const fewer = subsets(open, reason ? reason.tiles.length - 1 : 3);
      expect(fewer.filter((cells) => !isTaken(floods, cells))).toEqual([]);
    }
  });
  fc.assert(property, { numRuns: 40 });
  expect([...seen]).toEqual(expect.arrayContaining(["colors", 1, 2, undefined]));
});

test("on the levels with par up to 8, four in five moves that lose par get a true reason", () => {
  const slips = levelsUpTo(8).flatMap(slipsOn);
  const explained = slips.filter(({ board, left }) => {
    const reason = refute(board, left);
    if (reason) expectTrue(reason, board, left);
    return reason;
  });
  expect(explained.length / slips.length).toBeGreaterThanOrEqual(0.8);
});

test("a review gives a reason for each slip, and for no other move", async () => {
  const { board } = parse("flood", "111/123/212").value;
  const { moves } = await review(board, [2, 3, 1, 3, 2]);
  expect(moves.map(({ cost, reason }) => [cost, reason?.kind])).toEqual([
    [1, "colors"],
    [0, undefined],
    [0, undefined],
    [1, "colors"],
    [0, undefined],
  ]);
});

test("a hint gives its reason for the position in hand, and both lines", async () => {
  const { board } = parse("flood", "0121/").value;
  expect((await hint(board, [1])).loss).toBeUndefined();
  expect((await hint(board, [2])).loss).toEqual({
    parLine: [1, 2, 1],
    ownLine: [2, 1, 2, 1],
    reason: { kind: "tiles", tiles: [[1, 4]] },
  });
  expect((await hint(board, [2, 0, 2, 0])).loss.reason).toEqual({ kind: "colors" });
});
