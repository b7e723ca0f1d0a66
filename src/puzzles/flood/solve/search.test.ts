import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { compileKernel } from "../../../../scripts/build-kernel.ts";
import { randomBoards as boards, onTiling, withWalls } from "../../../../test/flood-boards.ts";
import { floodMinimum } from "../../../../test/oracles/flood-minimum.ts";
import { ALPHABET } from "../../../core/board-text.ts";
import { range } from "../../../core/grid.ts";
import { seeded } from "../../../core/random.ts";
import { replay } from "../../../core/rules.ts";
import { finish, type Search, type Solution, type Solved } from "../../../core/search.ts";
import { CLASSIC } from "../classic/rules.ts";
import { dealFlood } from "../deal.ts";
import { type FloodBoard, flood, floodBoard, regionsOf, WALL } from "../rules.ts";
import { searchWithKernel } from "./kernel.ts";
import { searchPlainly } from "./plain/search.ts";
import { searchFlood } from "./search.ts";

const AMPLE = 2 ** 28;

vi.resetModules();
vi.doMock("./kernel.generated.ts", () => ({
  KERNEL_BASE64: compileKernel(`${import.meta.dirname}/assembly`, "checked"),
}));
const { searchWithKernel: searchChecked } = await import("./kernel.ts");
vi.doUnmock("./kernel.generated.ts");

const SEARCHES = [
  ["the kernel", searchWithKernel],
  ["the checked kernel", searchChecked],
  ["the plain search", searchPlainly],
] as const;

function fromText(text: string, start = 0): FloodBoard {
  const rows = text.split("/");
  const cells = [...rows.join("")].map((symbol) => ALPHABET.indexOf(symbol));
  return floodBoard({ width: rows[0]!.length, height: rows.length, cells }, start);
}

function dealt(width: number, height: number, colors: number, seed = 0): FloodBoard {
  return dealFlood({ width, height }, colors, seeded(`${width}x${height}x${colors} ${seed}`));
}

function expectWin(board: FloodBoard, solution: Solution): Solved {
  if (solution.status === "unsolvable") throw new Error("Every board can be flooded.");
  const last = replay(flood, board, solution.moves)?.at(-1);
  expect(last && flood.isSolved(last)).toBe(true);
  return solution;
}

function provenPar(board: FloodBoard, search: Search): number {
  const { status, moves, lowerBound } = expectWin(board, finish(search));
  expect([status, lowerBound]).toEqual(["optimal", moves.length]);
  return moves.length;
}

function expectPar(board: FloodBoard, par: number): void {
  for (const [, search] of SEARCHES) expect(provenPar(board, search(board, AMPLE))).toBe(par);
}

/** The answers at the first `pauses` pauses, and the last answer if the search ends by then. */
function answers(search: Search, pauses = Infinity): Solved[] {
  const seen: Solved[] = [];
  const last = finish(search, (best) => seen.push(best) >= pauses);
  return [...seen, last as Solved];
}

function withRegions(count: number, width: number, height: number, colors: number): FloodBoard {
  for (let seed = 0; ; seed++) {
    const board = dealt(width, height, colors, seed);
    if (regionsOf(board).colorOf.length === count) return board;
  }
}

describe("all searches match brute force", () => {
  test.each([
    ["one tile", "7", 0, 0],
    ["a solved board", "222/222", 4, 0],
    ["one move", "01", 0, 1],
    ["a row", "0102010", 0, 6],
    ["a column, from the middle", "0/1/2/0/2/1/0", 3, 3],
    ["a checkerboard", "0101/1010/0101/1010", 0, 6],
    ["36 colors", "012345/6789ab/cdefgh/ijklmn/opqrst/uvwxyz", 14, 35],
    ["a board on which greed takes four", "111/123/212", 0, 3],
    ["one color among walls", "_1_/111/_1_", 4, 0],
    ["a wall to go round", "0_0/1_1/232", 0, 6],
    ["that board after the greedy move", "222/223/212", 0, 3],
  ])("on %s", (_, text, start, par) => expectPar(fromText(text, start), par));

  test("on the Classic board", () => expectPar(CLASSIC, 8));

  test.each([
    ["small boards", boards([1, 6], [1, 6], [1, 5]), 500],
    ["boards with walls", withWalls(boards([2, 7], [2, 7], [2, 5])), 300],
    ["triangles", withWalls(onTiling("triangles", boards([1, 7], [1, 5], [2, 5]))), 150],
    ["hexagons", withWalls(onTiling("hexagons", boards([1, 6], [1, 6], [2, 5]))), 150],
    ["rings", onTiling("ring", boards([3, 30], [1, 1], [2, 6])), 60],
    ["single rows", boards([1, 40], [1, 1], [2, 6]), 40],
    ["single columns", boards([1, 1], [1, 40], [2, 6]), 40],
    ["two colors", boards([1, 20], [1, 20], [2, 2]), 40],
    ["many colors", boards([2, 4], [2, 3], [7, 36]), 40],
  ])("on %s", (_, arbitrary, numRuns) => {
    const matches = (board: FloodBoard) => expectPar(board, floodMinimum(board));
    fc.assert(fc.property(arbitrary, matches), { numRuns });
  });

  test("in the middle of a game", () => {
    const moves = fc.array(fc.nat(), { maxLength: 6 });
    const matches = fc.property(boards([4, 6], [4, 6], [3, 5]), moves, (start, picks) => {
      const board = picks.reduce((at, pick) => flood.play(at, at.cells.at(pick % 16)!), start);
      expectPar(board, floodMinimum(board));
    });
    fc.assert(matches, { numRuns: 40 });
  });

  test.each([63, 64, 65, 127, 128, 129])("on a strip of %i regions", (count) => {
    const board = withRegions(count, Math.round(count * 0.72), 3, 3);
    expectPar(board, floodMinimum(board));
  });
});

describe("the kernel matches the plain search", () => {
  function agree(board: FloodBoard): void {
    const par = provenPar(board, searchPlainly(board, AMPLE));
    expect(provenPar(board, searchWithKernel(board, AMPLE))).toBe(par);
    expect(provenPar(board, searchChecked(board, AMPLE))).toBe(par);
  }

  test("on boards too large for brute force", () => {
    fc.assert(fc.property(boards([7, 13], [7, 13], [3, 7]), agree), { numRuns: 60 });
  });

  test("with walls", () => {
    fc.assert(fc.property(withWalls(boards([9, 14], [9, 14], [3, 7])), agree), { numRuns: 40 });
  });

  test.each(["triangles", "hexagons"])("on %s", (tiles) => {
    fc.assert(fc.property(onTiling(tiles, boards([9, 14], [9, 14], [3, 6])), agree), {
      numRuns: 15,
    });
  });

  test("in a corridor of hundreds of moves", () => {
    const { cells, ...size } = dealt(60, 17, 4);
    const isWall = (cell: number) => [2, 5].includes(Math.floor(cell / 60) % 6);
    const isDoor = (cell: number) => [179, 300].includes(cell % 360);
    const walled = cells.map((color, cell) => (isWall(cell) && !isDoor(cell) ? WALL : color));
    agree(floodBoard({ ...size, cells: walled }));
  });

  test("in up to 36 colors", () => {
    fc.assert(fc.property(boards([5, 8], [5, 8], [9, 36]), agree), { numRuns: 30 });
  });

  test.each([
    [127, 14, 6],
    [128, 14, 6],
    [129, 14, 6],
    [255, 22, 4],
    [256, 22, 4],
    [257, 22, 4],
  ])("on a square of %i regions", (count, side, colors) => {
    agree(withRegions(count, side, side, colors));
  });
});

// A nogood that stops too much seldom stops every shortest route, so it shows only over many boards.
test.each([
  [200, 17, 6, 4741],
  [300, 13, 8, 6896],
  [200, 11, 12, 5136],
])(
  "the kernel's pars add up to ColorFill's on %i boards of side %i",
  (count, side, colors, sum) => {
    const pars = range(count).map((seed) => {
      const { status, moves } = finish(
        searchWithKernel(dealt(side, side, colors, seed), AMPLE),
      ) as Solved;
      expect(status).toBe("optimal");
      return moves.length;
    });
    expect(pars.reduce((total, par) => total + par)).toBe(sum);
  },
);

// The pars of these larger boards were proved by a breadth-first search with no nogoods.
test.each([
  [18, 10, [34, 33, 38]],
  [28, 6, [37, 39, 35, 36]],
])("the kernel proves boards of side %i in %i colors", (side, colors, pars) => {
  for (const [seed, par] of pars.entries()) {
    const board = dealt(side, side, colors, seed);
    expect(provenPar(board, searchWithKernel(board, AMPLE))).toBe(par);
  }
});

describe("the kernel's par does not depend on which nogoods it learns", () => {
  // The tables of these boards run from a few nogoods to several pages.
  const wide = range(40).map((seed) => dealt(16, 16, 6 + (seed % 4), seed));
  const par = (board: FloodBoard) => provenPar(board, searchWithKernel(board, AMPLE));

  test("a board turned over, in other colors, has the same par", () => {
    for (const board of wide) {
      const cells = board.cells.map((color) => 35 - color).reverse();
      expect(par(floodBoard({ ...board, cells }, cells.length - 1))).toBe(par(board));
    }
  });

  test("so does a board whose nogoods are forgotten for want of memory", () => {
    for (const board of wide) {
      expect(provenPar(board, searchChecked(board, 2 ** 19))).toBe(par(board));
    }
  });

  test("and the bound goes on rising once memory is full", () => {
    for (const board of [dealt(28, 28, 6, 4), dealt(28, 28, 6, 8)]) {
      expect(provenPar(board, searchWithKernel(board, 2 ** 20))).toBe(par(board));
    }
  });

  test("the best move lowers par by one, and no move by more", () => {
    for (const board of wide.slice(0, 10)) {
      const after = flood.legalMoves(board).map((color) => par(flood.play(board, color)));
      expect(Math.min(...after)).toBe(par(board) - 1);
    }
  });
});

describe.each(SEARCHES)("%s", (_, search) => {
  test("narrows a true range, and keeps its answer until it has a better one", () => {
    const board = search === searchPlainly ? dealt(13, 13, 6) : dealt(28, 28, 6);
    const distinct = [...new Set(answers(search(board, AMPLE)))];
    expect(distinct.length).toBeGreaterThan(2);
    expect(distinct.at(-1)!.status).toBe("optimal");
    for (const [index, after] of distinct.slice(1).entries()) {
      const before = expectWin(board, distinct[index]!);
      const gains = [
        before.moves.length - after.moves.length,
        after.lowerBound - before.lowerBound,
      ];
      expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
      expect(Math.max(...gains)).toBeGreaterThan(0);
    }
  });

  test("answers at its first pause on the largest board, and goes on pausing", () => {
    const board = { ...dealt(100, 100, 36), start: 5050 };
    const seen = answers(search(board, AMPLE), 10);
    expect(seen).toHaveLength(11);
    expect(seen[0]!.status).toBe("bounded");
    expectWin(board, seen[0]!);
  });

  test.each([0, 20_000, 60_000, 100_000])("is honest within %i bytes", (memoryLimit) => {
    const board = dealt(24, 24, 6);
    const par = provenPar(board, searchFlood(board));
    const { status, lowerBound, moves } = expectWin(board, finish(search(board, memoryLimit)));
    expect(status).toBe("bounded");
    expect(lowerBound).toBeLessThanOrEqual(par);
    expect(moves.length).toBeGreaterThanOrEqual(par);
  });
});

test("searches take turns on one thread, and one that is ended early disturbs none", () => {
  const games = range(3).map((seed) => dealt(26, 26, 6, seed));
  const alone = games.map((board) => answers(searchFlood(board)));
  const searches = games.map((board) => searchFlood(board));
  for (let pause = 0; alone.some((seen) => pause < seen.length); pause++) {
    for (const [index, search] of searches.entries()) {
      expect(search.next().value).toEqual(alone[index]![pause]);
    }
    answers(searchFlood(dealt(30, 30, 6)), 2);
  }
});

describe("without the kernel", () => {
  afterEach(() => vi.unstubAllGlobals());
  class Module {
    constructor() {
      throw new Error("SIMD is not supported.");
    }
  }

  test.each([
    ["missing", undefined],
    ["unable to compile it", { Module }],
  ])("the plain search answers where WebAssembly is %s", async (_, standIn) => {
    vi.resetModules();
    const fresh = await import("./search.ts");
    vi.stubGlobal("WebAssembly", standIn);
    expect(provenPar(CLASSIC, fresh.searchFlood(CLASSIC))).toBe(8);
  });
});
