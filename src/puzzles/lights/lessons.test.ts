import { expect, test } from "vitest";
import { minimumByTopRow, wins } from "../../../test/oracles/lights-brute-force.ts";
import { finish, type Solved } from "../../core/search.ts";
import { chase, quietPatterns } from "./coach/chase.ts";
import { tutor } from "./coach/tutor.ts";
import { LIGHTS_LESSONS } from "./lessons.ts";
import { flips, oddOnes, press } from "./rules.ts";
import { searchLights } from "./solve/search.ts";

function lesson(id: (typeof LIGHTS_LESSONS)[number]["id"]) {
  const found = LIGHTS_LESSONS.find((other) => other.id === id)!;
  const opening = press(found.board, found.given ?? []);
  return { ...found, opening, best: (finish(searchLights(opening)) as Solved).moves };
}

test.each(LIGHTS_LESSONS)("$id has par $par", ({ id, par }) => {
  const { opening, best } = lesson(id);
  expect([best.length, minimumByTopRow(opening)]).toEqual([par, par]);
});

test("cross: a corner, an edge and an inside cross, which do not overlap", () => {
  const { board, best } = lesson("cross");
  expect(best.map((cell) => flips(board, cell).length)).toEqual([3, 4, 5]);
  expect(board.cells.filter(Boolean)).toHaveLength(12);
});

test("twice: the stray square must be pressed again", () => {
  const { board, given, best, par } = lesson("twice");
  expect(best).toEqual(expect.arrayContaining([...given!]));
  expect(minimumByTopRow(board)).toBe(par - 1);
});

test("order: two overlapping presses win either way round", () => {
  const { board, best } = lesson("order");
  expect(best).toEqual([3, 5]);
  expect(flips(board, 3).some((cell) => flips(board, 5).includes(cell))).toBe(true);
  expect(wins(board, best) && wins(board, best.toReversed())).toBe(true);
});

test("chase: one chase is a shortest solution", () => {
  const { board, best } = lesson("chase");
  expect(chase(board)).toEqual(best);
});

test("bottom-row: the table's top row and a chase make par", () => {
  const { board, par } = lesson("bottom-row");
  expect(tutor(board, [])).toMatchObject({ step: "top", bottom: [0, 2, 3], top: [4] });
  const moves = [4, ...chase(press(board, [4]))];
  expect([wins(board, moves), moves.length]).toEqual([true, par]);
});

test("quiet: the marked squares win, and the rest of their quiet pattern is par", () => {
  const { board, shown, best } = lesson("quiet");
  expect([wins(board, shown!), shown!.length]).toEqual([true, 9]);
  const pattern = oddOnes([...shown!, ...best]);
  expect(pattern).toHaveLength(12);
  expect(quietPatterns(board)).toContainEqual(pattern);
});
