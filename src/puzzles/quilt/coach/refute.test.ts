import fc from "fast-check";
import { expect, test } from "vitest";
import { areEverJoined, coloringsWithin } from "../../../../test/oracles/quilt-reach.ts";
import { range } from "../../../core/grid.ts";
import { seeded } from "../../../core/random.ts";
import { TILINGS } from "../../../core/tiling.ts";
import { parse, review } from "../../../index.ts";
import { GAP, moveOf, quiltBoard } from "../rules.ts";
import { refute } from "./refute.ts";

function dealt(tiles, seed) {
  const random = seeded(`${seed}`);
  const size = tiles === "ring" ? { width: 12, height: 1 } : { width: 7, height: 2 };
  const colors = 2 + random(3);
  const cells = range(size.width * size.height).map(() => (random(12) ? random(colors) : GAP));
  return quiltBoard({ ...size, tiles, cells }, random(2) ? random(colors) : undefined);
}

test.each(TILINGS)("on %s a reason is true", (tiles) => {
  const seen = new Set();
  const property = fc.property(fc.nat(), (seed) => {
    const board = dealt(tiles, seed);
    for (const moves of [0, 1, 2]) {
      const reason = refute(board, moves);
      seen.add(reason?.kind);
      if (!reason) continue;
      const colorings = coloringsWithin(board, moves);
      if (reason.kind === "tiles") {
        const cells = reason.tiles.map(([row, column]) => (row - 1) * board.width + column - 1);
        expect(cells.map((cell) => board.cells[cell])).not.toContain(GAP);
        expect(areEverJoined(board, colorings, cells)).toBe(false);
        continue;
      }
      // The colors of a finished board are one, with its goal among them.
      const colorsOf = (cells) => new Set([...cells, board.goal ?? GAP, GAP]).size - 1;
      expect(colorsOf(board.cells) - 1).toBeGreaterThan(moves);
      expect(colorings.map(colorsOf)).not.toContain(1);
    }
  });
  fc.assert(property, { numRuns: 60 });
  expect(seen).toEqual(new Set(["colors", "tiles", undefined]));
});

test("a review rings the two ends that a move at the edge leaves too far apart", async () => {
  const { board } = parse("quilt", "01010/").value;
  const { moves } = await review(board, [moveOf(0, 1)]);
  expect([moves[0].cost, moves[0].reason.kind]).toEqual([1, "tiles"]);
  expect(moves[0].reason.tiles.at(-1)).toEqual([1, 5]);
});
