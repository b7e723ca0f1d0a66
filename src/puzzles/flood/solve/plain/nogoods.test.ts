import fc from "fast-check";
import { expect, test } from "vitest";
import { randomBoards, withWalls } from "../../../../../test/flood-boards.ts";
import { floodMinimum } from "../../../../../test/oracles/flood-minimum.ts";
import { flood, regionsOf } from "../../rules.ts";
import { Prover } from "./nogoods.ts";
import { State } from "./state.ts";

const small = randomBoards([4, 6], [4, 6], [3, 5]);

test("no position that misses a nogood wins in its number of paid moves", () => {
  let stopped = 0;
  const holds = fc.property(fc.oneof(small, withWalls(small)), (start) => {
    const regions = regionsOf(start);
    const root = new State(regions);
    const prover = new Prover(regions);
    for (let left = 0; left < floodMinimum(start); left++) Array.from(prover.attempt(root, left));

    // Every position, and not only those that the prover came to.
    const positions = new Map([[root.bits, root]]);
    for (const state of positions.values()) {
      const board = state.moves.reduce(
        (at, color) => flood.play(at, regions.palette[color]),
        start,
      );
      const own = board.cells[board.start];
      const outside = board.cells.filter((_, cell) => !flood.settled(board).includes(cell));
      const freeMoves = regions.palette.filter((id) => outside.includes(id)).length;
      const paid = floodMinimum(board) - freeMoves;
      expect(state.bound()).toBeLessThanOrEqual(paid);
      for (const [left, table] of prover.nogoods.entries()) {
        if (!table?.some((nogood) => (nogood.regions & state.bits) === 0n)) continue;
        expect(paid).toBeGreaterThan(left);
        stopped++;
      }
      for (const [color, child] of state.children()) {
        if (regions.palette[color] !== own && !positions.has(child.bits)) {
          positions.set(child.bits, child);
        }
      }
    }
  });
  fc.assert(holds, { numRuns: 30 });
  expect(stopped).toBeGreaterThan(100);
});
