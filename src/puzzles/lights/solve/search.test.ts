import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { litAt, scrambled, smallLights, square } from "../../../../test/lights-boards.ts";
import {
  minimumByTopRow,
  minimumOn,
  provesUnsolvable,
  wins,
} from "../../../../test/oracles/lights-brute-force.ts";
import { range } from "../../../core/grid.ts";
import { seeded } from "../../../core/random.ts";
import { finish, type SearchLimits, type Solved } from "../../../core/search.ts";
import { type LightsBoard, MISSING, oddOnes, press } from "../rules.ts";
import { darkBoard, withRules } from "../variant.ts";
import { systemOf } from "./linear/system.ts";
import { searchLights } from "./search.ts";

/** The proven minimum, or nothing if unsolvable, once the oracle has checked the moves or proof. */
function checkedPar(board: LightsBoard, limits?: SearchLimits): number | undefined {
  const answer = finish(searchLights(board, limits));
  if (answer.status === "unsolvable") {
    expect(provesUnsolvable(board, answer.proof)).toBe(true);
    return undefined;
  }
  expect(answer).toEqual({
    status: "optimal",
    moves: oddOnes(answer.moves),
    lowerBound: answer.moves.length,
  });
  expect(wins(board, answer.moves)).toBe(true);
  return answer.moves.length;
}

const allLit = (side: number) => ({
  ...darkBoard(square(side)),
  cells: Array(side * side).fill(1),
});

describe("par", () => {
  test("equals brute force in every variant", () => {
    fc.assert(
      fc.property(smallLights, (board) => {
        expect(checkedPar(board)).toBe(minimumOn(board)(board));
      }),
      { numRuns: 600 },
    );
  });

  test("equals brute force on all of 4×4, where 4,096 boards are solvable", () => {
    const dark = darkBoard(square(4));
    const minimum = minimumOn(dark);
    const boards = range(2 ** 16).map((bits) => ({
      ...dark,
      cells: dark.cells.map((_, cell) => (bits >> cell) & 1),
    }));
    const pars = boards.map((board) => {
      const answer = finish(searchLights(board));
      return answer.status === "optimal" ? answer.moves.length : undefined;
    });
    expect(boards.filter((board, index) => pars[index] !== minimum(board))).toEqual([]);
    const solvable = pars.filter((par) => par !== undefined);
    expect(solvable).toHaveLength(4096);
    expect(Math.max(...solvable)).toBe(7);
  });

  test("equals the best of all top rows on rectangles", () => {
    const side = (max: number) => fc.integer({ min: 1, max });
    fc.assert(
      fc.property(side(11), side(24), fc.string(), (width, height, seed) => {
        const board = scrambled(darkBoard({ width, height }), seed);
        expect(checkedPar(board)).toBe(minimumByTopRow(board));
      }),
    );
  });

  test("is not the length of the scramble", () => {
    expect(checkedPar(press(darkBoard(square(5)), [0, 2, 4, 5, 7, 9, 15, 17, 19]))).toBe(3);
  });

  // OEIS A075464.
  test.each([
    [1, 1],
    [2, 4],
    [3, 5],
    [4, 4],
    [5, 15],
    [6, 28],
    [9, 25],
    [19, 141],
    [30, 376],
    [39, 561],
  ])("of all-lit side %i is %i", (side, par) => expect(checkedPar(allLit(side))).toBe(par));

  test("by classes equals par by the walk, which needs no tables", () => {
    const shapes = [
      darkBoard(square(19)),
      darkBoard(square(23)),
      withRules(darkBoard(square(12)), { wrap: true }),
    ];
    for (const shape of shapes) {
      for (const oneIn of [2, 3, 4, 8]) {
        for (const seed of "abcd") {
          const board = scrambled(shape, seed, oneIn);
          expect(checkedPar(board)).toBe(checkedPar(board, { memoryLimit: 0 }));
        }
      }
    }
  });

  test("is the sum of the parts where missing squares cut a board up", () => {
    const parts = range(16).map((part) => scrambled(darkBoard(square(4)), `${part}`));
    const cells = range(20 * 20).map((cell) => {
      const [x, y] = [cell % 20, Math.floor(cell / 20)];
      const part = parts[Math.floor(y / 5) * 4 + Math.floor(x / 5)]!;
      return x % 5 === 4 || y % 5 === 4 ? MISSING : part.cells[(y % 5) * 4 + (x % 5)]!;
    });
    const sum = parts.reduce((total, part) => total + minimumByTopRow(part)!, 0);
    expect(checkedPar({ ...darkBoard(square(20)), cells })).toBe(sum);
  });

  test("is proved on 100×100, plain and with holes", () => {
    const dark = darkBoard(square(100));
    const random = seeded("holes");
    const holed = { ...dark, cells: dark.cells.map(() => (random(4) ? 0 : MISSING)) };
    for (const shape of [dark, holed])
      expect(checkedPar(scrambled(shape, "large"))).toBeGreaterThan(0);
  });
});

describe("an unsolvable board", () => {
  test("is refused with a proof: one lit corner on 5×5", () => {
    expect(checkedPar(litAt(square(5), [0]))).toBeUndefined();
  });

  test("is refused before the first pause", () => {
    const board = litAt(square(39), [0]);
    expect(searchLights(board).next()).toMatchObject({
      done: true,
      value: { status: "unsolvable" },
    });
    expect(checkedPar(board)).toBeUndefined();
  });
});

describe("a search that is cut off", () => {
  test("has a solution and a true lower bound at every pause, and only improves", () => {
    const board = scrambled(darkBoard(square(61)), "b");
    const par = checkedPar(board);
    const answers = [...new Set(searchLights(board))];
    expect(answers.length).toBeGreaterThan(1);
    for (const [index, { status, moves, lowerBound }] of answers.entries()) {
      expect(status).toBe("bounded");
      expect(wins(board, moves)).toBe(true);
      expect(lowerBound).toBeLessThanOrEqual(par);
      const before = answers[index - 1];
      if (before)
        expect(moves.length - lowerBound).toBeLessThan(before.moves.length - before.lowerBound);
    }
  });

  test("by the memory limit ends by itself, bounded", () => {
    const board = scrambled(darkBoard(square(39)), "tight");
    const { status, moves, lowerBound } = finish(
      searchLights(board, { memoryLimit: 1000 }),
    ) as Solved;
    expect(status).toBe("bounded");
    expect(wins(board, moves)).toBe(true);
    expect(lowerBound).toBeLessThanOrEqual(checkedPar(board)!);
  });

  test("still finds a light scramble of 79×79, whose kernel is too large to prove", () => {
    const presses = range(200).map((index) => index * 31);
    const board = press(darkBoard(square(79)), presses);
    const { moves } = finish(searchLights(board), (best) => best.moves?.length <= 200) as Solved;
    expect(moves).toEqual(presses);
  });
});

// OEIS A159257 and A165738.
test.each([
  [3, 0, 4],
  [4, 4, 0],
  [5, 2, 8],
  [6, 0, 8],
  [9, 8, 4],
  [10, 0, 16],
  [17, 2, 16],
  [30, 20, 24],
])("side %i has nullity %i, and %i on a torus", (side, plain, torus) => {
  const dark = darkBoard(square(side));
  expect(systemOf(dark).kernel).toHaveLength(plain);
  expect(systemOf(withRules(dark, { wrap: true })).kernel).toHaveLength(torus);
});
