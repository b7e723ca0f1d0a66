import { expect, test } from "vitest";
import { quickPar } from "../../../test/quilt-par.ts";
import { seeded } from "../../core/random.ts";
import { dealForPlay } from "./deal.ts";
import { quiltPuzzle } from "./puzzle.ts";

test.each([undefined, "hexagons", "triangles"])("every recipe of kind %s deals", (kind) => {
  const { sides, levels } = quiltPuzzle.deals;
  for (let side = sides[0]; side <= sides[1]; side++) {
    for (let level = levels[0]; level <= levels[1]; level++) {
      // The first draws settle whether the pattern is twins, and both must be possible.
      for (const seed of ["a", "b", "c", "d"]) {
        const board = dealForPlay({ side, level, kind }, seeded(seed));
        expect([board.tiles, board.colors.length]).toEqual([kind, level]);
        expect(quickPar(board)).toBeGreaterThan(1);
      }
    }
  }
});
