import { expect, test } from "vitest";
import { smallestTarget } from "../../../test/quilt-targets.ts";
import { addDays } from "../../core/days.ts";
import { range, rows } from "../../core/grid.ts";
import { hash, seeded } from "../../core/random.ts";
import { finish } from "../../core/search.ts";
import { dailyQuilt, dealForPlay } from "./deal.ts";
import { quiltPuzzle } from "./puzzle.ts";
import { searchQuilt } from "./solve/search.ts";
import { toText } from "./text.ts";

const MONDAY = "2027-01-04";
const year = range(364).map((day) => dailyQuilt(addDays(MONDAY, day)));

/** The search pauses after a fixed amount of work, so this needs no clock. */
function quickPar(board) {
  let pauses = 0;
  const { status, moves } = finish(searchQuilt(board), () => ++pauses > 60);
  expect(status, toText(board)).toBe("optimal");
  return moves.length;
}

test("a date keeps its board for ever", () => {
  const golden = [MONDAY, "2027-01-07", "2027-01-08"].map((day) => {
    const board = dailyQuilt(day);
    return `${day} par ${quickPar(board)} ${toText(board)}`;
  });
  expect(golden).toMatchInlineSnapshot(`
    [
      "2027-01-04 par 3 667767766/677666776/771171177/761777167/667717766/761777167/771171177/677666776/667767766",
      "2027-01-07 par 6 ___119911__/__9972799__/__19222291_/_717212717_/_0192222910/21997979912/_0190000910/_717020717_/__19000091_/__9970799__/___119911__;tiles=hexagons",
      "2027-01-08 par 7 ____998858899____/___99857775899___/__8998577758998__/_788998858899887_/_522885525588225_/__2885299925882__/___88529992588___/____885525588____;tiles=triangles;sideways",
    ]
  `);
  expect(hash(year.map(toText).join())).toMatchInlineSnapshot(`187167950`);
});

test("dailies are proved soon, never take under three moves, and rise through the week", () => {
  const pars = year.map(quickPar);
  expect(Math.min(...pars)).toBeGreaterThanOrEqual(3);
  const totals = range(7).map((weekday) =>
    pars.filter((_, day) => day % 7 === weekday).reduce((total, par) => total + par),
  );
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
});

test("no daily comes twice in a year, or has a region too small to touch", () => {
  expect(new Set(year.map(toText)).size).toBe(year.length);
  expect(Math.min(...year.map(smallestTarget))).toBeGreaterThan(28);
});

test("a daily on squares is its own mirror image", () => {
  for (const board of year.filter(({ tiles }) => !tiles)) {
    expect(rows(board, board.cells).flatMap((row) => row.toReversed())).toEqual(board.cells);
  }
});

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
