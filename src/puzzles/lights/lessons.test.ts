import { expect, test } from "vitest";
import { minimumByTopRow, wins } from "../../../test/oracles/lights-brute-force.ts";
import { referee } from "../../../test/oracles/lights-family.ts";
import { judgeOfReasons } from "../../../test/oracles/lights-reasons.ts";
import { finish, type Solved } from "../../core/search.ts";
import { chase, quietPatterns } from "./coach/chase.ts";
import { tutor } from "./coach/tutor.ts";
import { LIGHTS_LESSONS } from "./lessons.ts";
import { flips, oddOnes, press } from "./rules.ts";
import { searchLights } from "./solve/search.ts";
import { toText } from "./text.ts";

function lesson(id: (typeof LIGHTS_LESSONS)[number]["id"]) {
  const found = LIGHTS_LESSONS.find((other) => other.id === id)!;
  const opening = press(found.board, found.given ?? []);
  return { ...found, opening, best: (finish(searchLights(opening)) as Solved).moves };
}

test.each(LIGHTS_LESSONS.filter(({ course }) => !course))("$id has par $par", ({ id, par }) => {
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

test.each(LIGHTS_LESSONS.filter(({ course }) => course))("$id has par $par", ({ board, par }) => {
  expect(referee(toText(board)).minimum()).toBe(par);
});

const byLamp = (lamp: number, skip: number) => ({
  rule: "parity",
  lamps: [lamp],
  press: [],
  skip: [skip],
});

test.each([
  ["one-lamp", { rule: "parity", press: [4] }],
  ["two-lamps", { rule: "parity", press: [0] }],
  ["three-lamps", { rule: "parity", press: [5] }],
  ["counting", { rule: "count", skip: [5, 6, 8, 9, 10, 11] }],
  [
    "suppose",
    {
      rule: "suppose",
      skip: [0],
      lamps: [3],
      end: "stuck",
      chain: [byLamp(0, 1), byLamp(1, 2), byLamp(2, 3)],
    },
  ],
])("%s: the ringed lamps settle what the task says", (id, claim) => {
  const { board, ringed, par } = lesson(id);
  const none = { press: [], skip: [] };
  const step = { ...none, lamps: ringed, ...claim };
  expect(judgeOfReasons(toText(board)).holds(step, none, par)).toBe(true);
});

test("mirror, steps and light-first: the presses are those that the task names", () => {
  expect(lesson("mirror").best).toEqual([4, 7]);
  expect(lesson("steps").best).toEqual([0, 0, 8]);
  expect([
    [4, 3, 5],
    [4, 5, 3],
  ]).toContainEqual(lesson("light-first").best);
});

test("a lesson has the tutor only where the tutor makes par", () => {
  for (const { board, par } of LIGHTS_LESSONS.filter(({ hasTutor }) => hasTutor)) {
    const moves: number[] = [];
    for (let step = tutor(board, []); step.step !== "done"; step = tutor(board, moves))
      moves.push(step.press);
    expect(moves).toHaveLength(par);
  }
});
