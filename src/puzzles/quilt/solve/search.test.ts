import fc from "fast-check";
import { expect, test } from "vitest";
import { quiltMinimum } from "../../../../test/oracles/quilt-minimum.ts";
import { range } from "../../../core/grid.ts";
import { seeded } from "../../../core/random.ts";
import { replay } from "../../../core/rules.ts";
import { finish } from "../../../core/search.ts";
import { GAP, quilt, quiltBoard } from "../rules.ts";
import { fromText } from "../text.ts";
import { searchQuilt } from "./search.ts";

const RUNS = Number(process.env.RUNS ?? 60);

function dealt(layout, colors, seed, { gaps = 0, goal = undefined } = {}) {
  const random = seeded(String(seed));
  const cells = range(layout.width * layout.height).map((cell) =>
    cell > 0 && random(100) < gaps ? GAP : random(colors),
  );
  return quiltBoard({ ...layout, cells }, goal);
}

function expectWin(board, { moves }) {
  const last = replay(quilt, board, moves)?.at(-1);
  expect(last && quilt.isSolved(last)).toBe(true);
}

/** Every answer on the way wins, and the range only narrows. */
function provenPar(board) {
  const answers = new Set();
  const last = finish(searchQuilt(board), (best) => !answers.add(best));
  let [low, high] = [0, Infinity];
  for (const answer of answers.add(last)) {
    expectWin(board, answer);
    expect(answer.lowerBound).toBeGreaterThanOrEqual(low);
    expect(answer.moves.length).toBeLessThanOrEqual(high);
    [low, high] = [answer.lowerBound, answer.moves.length];
  }
  expect([last.status, low]).toEqual(["optimal", high]);
  return high;
}

test.each([
  ["1121202/", 3],
  ["010/111/010;goal=1", 2],
  ["0/", 0],
  ["0/;goal=z", 1],
  ["0_0/", 0],
  ["0_1_2_1/", 2],
  ["01_12_20/", 4],
  ["0/1/0;tiles=triangles", 1],
])("%s takes %i", (text, par) => {
  expect(provenPar(fromText(text).value)).toBe(par);
});

test.each([
  { tiles: "squares", width: 4, height: 3 },
  { tiles: "squares", width: 10, height: 1 },
  { tiles: "triangles", width: 5, height: 2 },
  { tiles: "hexagons", width: 4, height: 3 },
  { tiles: "ring", width: 9, height: 1 },
])("par is that of a breadth-first search on $width x $height $tiles", (layout) => {
  const boards = fc.record({
    colors: fc.constantFrom(2, 3, 3, 4),
    seed: fc.nat(),
    gaps: fc.constantFrom(0, 15, 35),
    goal: fc.constantFrom(undefined, undefined, 0, 3),
  });
  const agrees = fc.property(boards, ({ colors, seed, gaps, goal }) => {
    const board = dealt(layout, colors, seed, { gaps, goal });
    const tiles = board.cells.map((cell) => (cell === GAP ? "_" : cell)).join("");
    expect(provenPar(board)).toBe(quiltMinimum(layout, tiles, goal?.toString()));
  });
  fc.assert(agrees, { numRuns: RUNS });
});

test("on boards too large for that, par falls by one a move and ignores a half turn", () => {
  for (const seed of range(RUNS / 10)) {
    const board = dealt({ width: 8, height: 7 }, 3 + (seed % 2), seed, { gaps: 10 });
    const { moves } = finish(searchQuilt(board));
    expect(replay(quilt, board, moves).map(provenPar)).toEqual(range(moves.length + 1).reverse());
    expect(provenPar({ ...board, cells: board.cells.toReversed() })).toBe(moves.length);
  }
});

test("the first pause has a solution", () => {
  const board = dealt({ width: 22, height: 22 }, 10, 1);
  const first = finish(searchQuilt(board), () => true);
  expect(first.status).toBe("bounded");
  expectWin(board, first);
});

test.each([0, 10_000, 25_000])("with %i bytes, the answer is an honest range", (memoryLimit) => {
  const board = dealt({ width: 9, height: 8 }, 4, 1);
  const [answer, par] = [finish(searchQuilt(board, { memoryLimit })), provenPar(board)];
  expect(answer.status).toBe("bounded");
  expect(answer.lowerBound).toBeLessThanOrEqual(par);
  expectWin(board, answer);
});
