import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withWalls } from "../../test/flood-boards.ts";
import { lightsOf, scrambled, smallLights, square } from "../../test/lights-boards.ts";
import { floodMinimum } from "../../test/oracles/flood-minimum.ts";
import { minimumByTopRow, minimumOn } from "../../test/oracles/lights-brute-force.ts";
import type { Solve } from "../core/coach.ts";
import { range } from "../core/grid.ts";
import { replay } from "../core/rules.ts";
import { finish, type Solved, solved } from "../core/search.ts";
import type { Board } from "./board.ts";
import { hint, review, search } from "./engines.ts";
import { CLASSIC } from "./flood/classic/rules.ts";
import { type FloodBoard, flood, floodBoard } from "./flood/rules.ts";
import { compareSets } from "./lights/coach/sets.ts";
import { type LightsBoard, press } from "./lights/rules.ts";
import { darkBoard } from "./lights/variant.ts";
import { puzzleOf } from "./puzzles.ts";

const solve: Solve = async (board) => finish(search(board));

/** Exact for `count` boards. Then it proves little, and its solutions may waste moves. */
function tiring(count: number): Solve {
  let left = count;
  return async (board) => {
    if (left-- > 0) return solve(board);
    const rules = puzzleOf(board).rules;
    const detour = rules.legalMoves(board)[0]!;
    const { moves } = (await solve(
      board.game === "flood" ? rules.play(board, detour) : board,
    )) as Solved;
    return solved(board.game === "flood" ? [detour, ...moves] : moves, 1);
  };
}

function floodOf(text: string): FloodBoard {
  return floodBoard(lightsOf(text));
}

interface Subject {
  readonly start: Board;
  minimum(board: Board): number;
}

const floods = fc
  .tuple(
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 2, max: 4 }),
    fc.integer({ min: 1, max: 4 }),
  )
  .chain(([width, height, lastColor]) =>
    fc
      .tuple(
        fc.array(fc.nat(lastColor), { minLength: width * height, maxLength: width * height }),
        fc.oneof(fc.constant(0), fc.nat(width * height - 1)),
      )
      .map(([cells, start]) => floodBoard({ width, height, cells }, start)),
  );

const SUBJECTS = {
  "Flood It": floods.map((start) => ({ start, minimum: floodMinimum })),
  "Flood It with walls": withWalls(floods).map((start) => ({ start, minimum: floodMinimum })),
  "Lights Out variants": smallLights.map((start) => ({ start, minimum: minimumOn(start) })),
  "Lights Out 5×5": fc.string().map((seed) => ({
    start: scrambled(darkBoard(square(5)), seed),
    minimum: minimumByTopRow,
  })),
} as Record<string, fc.Arbitrary<Subject>>;

/** Runs that mix best moves with any others, and stop at a win. */
function runsOf(subjects: fc.Arbitrary<Subject>) {
  return fc
    .tuple(
      subjects.filter(({ start, minimum }) => minimum(start) > 0),
      fc.array(fc.tuple(fc.boolean(), fc.nat()), { maxLength: 10 }),
    )
    .map(([{ start, minimum }, picks]) => {
      const rules = puzzleOf(start).rules;
      const bestIn = (board: Board) =>
        rules.legalMoves(board).filter((move) => minimum(rules.play(board, move)) < minimum(board));
      const boards = [start];
      const moves: number[] = [];
      for (const [isBest, pick] of picks) {
        const board = boards.at(-1)!;
        if (rules.isSolved(board)) break;
        const choices = isBest ? bestIn(board) : rules.legalMoves(board);
        moves.push(choices[pick % choices.length]!);
        boards.push(rules.play(board, moves.at(-1)!));
      }
      return { start, rules, bestIn, boards, moves, needs: boards.map((board) => minimum(board)) };
    });
}

describe.each(Object.entries(SUBJECTS))("against the oracle, in %s", (_, subjects) => {
  const runs = runsOf(subjects);
  const unfinished = runs.filter(({ needs }) => needs.at(-1)! > 0);
  const standingOf = (needs: number[]) => {
    const takeBack = needs.filter((need, made) => made + need > needs[0]!).length;
    return takeBack > 0 ? { kind: "off-par", takeBack } : { kind: "on-par" };
  };

  test("following hints ends in exactly the minimum from any position", () =>
    fc.assert(
      fc.asyncProperty(unfinished, async ({ start, rules, moves, needs }) => {
        expect((await hint(start, moves, solve)).standing).toEqual(standingOf(needs));
        const run = [...moves];
        for (let left = needs.at(-1)!; left > 0; left--) {
          const { needed, isBest, move, nudge, why } = await hint(start, run, solve);
          expect([needed, isBest]).toEqual([{ least: left, most: left }, true]);
          expect(nudge).toContain(move);
          expect(nudge).toEqual(nudge.toSorted((a, b) => a - b));
          expect(why.kind === "wins").toBe(left === 1);
          run.push(move);
        }
        expect(rules.isSolved(replay(rules, start, run)!.at(-1)!)).toBe(true);
      }),
    ));

  test("a review's costs add up, and its best moves are exactly the best", () =>
    fc.assert(
      fc.asyncProperty(runs, async ({ start, rules, bestIn, boards, moves, needs }) => {
        const result = await review(start, moves, solve);
        expect([result.par, result.needed]).toEqual([needs[0], needs.at(-1)]);
        const total = result.moves.reduce((sum, { cost }) => sum + cost!, 0);
        expect(total).toBe(moves.length + result.needed! - result.par!);
        for (const [index, { cost, best, line }] of result.moves.entries()) {
          expect(cost).toBe(needs[index + 1]! + 1 - needs[index]!);
          expect(best).toEqual(bestIn(boards[index]!));
          expect(line).toHaveLength(needs[index]!);
          expect(rules.isSolved(replay(rules, boards[index]!, line!)!.at(-1)!)).toBe(true);
        }
      }),
    ));

  test("when the solver runs out of time, nothing false is claimed", () =>
    fc.assert(
      fc.asyncProperty(
        unfinished,
        fc.nat(3),
        async ({ start, bestIn, boards, moves, needs }, exact) => {
          const { standing, needed, isBest, move } = await hint(start, moves, tiring(exact));
          expect(needed.least).toBeLessThanOrEqual(needs.at(-1)!);
          expect(needed.most).toBeGreaterThanOrEqual(needs.at(-1)!);
          if (isBest) expect(bestIn(boards.at(-1)!)).toContain(move);
          const truth = standingOf(needs);
          expect([truth, { ...truth, takeBack: undefined }, { kind: "unknown" }]).toContainEqual(
            standing,
          );

          const result = await review(start, moves, tiring(exact));
          expect([needs[0], undefined]).toContain(result.par);
          for (const [index, { cost, best, undecided }] of result.moves.entries()) {
            expect([...best, ...undecided]).toEqual(expect.arrayContaining(bestIn(boards[index]!)));
            expect(best.filter((move) => undecided.includes(move))).toEqual([]);
            expect([needs[index + 1]! + 1 - needs[index]!, undefined]).toContain(cost);
            expect(bestIn(boards[index]!)).toEqual(expect.arrayContaining([...best]));
          }
        },
      ),
    ));
});

describe("a hint", () => {
  test("works off the best path, and the review blames the move that left it", async () => {
    const start = floodOf("111/123/212");
    const moves = [2];
    expect((await hint(start, moves, solve)).standing).toEqual({ kind: "off-par", takeBack: 1 });
    for (const _ of range(3)) moves.push((await hint(start, moves, solve)).move);
    const result = await review(start, moves, solve);
    expect(result).toMatchObject({ par: 3, needed: 0 });
    expect(result.moves.map(({ cost }) => cost)).toEqual([1, 0, 0, 0]);
    expect(result.moves[0]!.best).toEqual([3]);
  });

  test("that is unproven is never called best", async () => {
    expect(await hint(CLASSIC, [], tiring(0))).toMatchObject({ isBest: false });
    const board = press(darkBoard(square(5)), [0, 12]);
    expect(await hint(board, [], tiring(0))).toMatchObject({
      isBest: false,
      why: { kind: "in-solution", squares: 2 },
    });
  });

  test("is cancelled by a solver that throws", async () => {
    await expect(hint(CLASSIC, [], () => Promise.reject(new Error("stop")))).rejects.toThrow(
      "stop",
    );
  });

  test("is refused for a run that is illegal, won or unsolvable", async () => {
    await expect(hint(CLASSIC, [0], solve)).rejects.toThrow("legal");
    await expect(hint(floodOf("01"), [1], solve)).rejects.toThrow("solved");
    await expect(hint(lightsOf("10"), [], solve)).rejects.toThrow("solvable");
  });

  test("in Flood It gives a true reason, and a nudge of two or three colors", () =>
    fc.assert(
      fc.asyncProperty(
        floods.filter((board) => !flood.isSolved(board)),
        async (board) => {
          const { move, nudge, why } = await hint(board, [], solve);
          const legal = flood.legalMoves(board);
          expect(legal).toEqual(expect.arrayContaining([...nudge]));
          expect(legal.length > 1 ? [2, 3] : [1]).toContain(nudge.length);
          if (!("tiles" in why)) return;
          const taken = flood.affected(board, move);
          const most = Math.max(...legal.map((color) => flood.affected(board, color).length));
          expect(why.tiles).toBe(taken.length);
          if (why.kind === "last-of-color")
            expect(board.cells.filter((color) => color === move)).toHaveLength(why.tiles);
          if (why.kind === "far-corner")
            expect(taken).toContain(board.cells.length - 1 - board.start);
          if (why.kind === "most-tiles") expect(why.tiles).toBe(most);
          if (why.kind === "nearer") expect(why.tiles).toBeLessThan(most);
        },
      ),
      { numRuns: 400 },
    ));

  test("in Lights Out first cancels a stray press, and nudges with its row", async () => {
    const board = press(darkBoard(square(5)), [0, 4]);
    expect(await hint(board, [], solve)).toMatchObject({ why: { kind: "needed", squares: 2 } });
    expect(await hint(board, [12], solve)).toMatchObject({
      move: 12,
      nudge: [10, 11, 12, 13, 14],
      why: { kind: "cancels" },
    });
  });
});

test("the coach does not ask for what it can deduce", async () => {
  const asked: Board[] = [];
  const counting: Solve = (board) => {
    asked.push(board);
    return solve(board);
  };
  const board = press(darkBoard(square(5)), [0, 4, 12]);
  await review(board, [12, 0, 4], counting);
  expect(asked).toEqual([board]);
});

describe("comparing sets", () => {
  const clumsy = [0, 2, 4, 5, 7, 9, 15, 17, 19];
  const board: LightsBoard = press(darkBoard(square(5)), clumsy);

  test("shows what cancelled, and the quiet pattern that shortens the rest", async () => {
    expect(await compareSets(board, [12, 0, 0, 12, ...clumsy], solve)).toEqual({
      pressed: clumsy,
      shortest: [20, 22, 24],
      cancelled: [0, 12],
      quiet: [...clumsy, 20, 22, 24],
      isProven: true,
    });
  });

  test("has no quiet pattern for a run that has not won", async () => {
    expect(await compareSets(board, [0], solve)).toMatchObject({
      shortest: [20, 22, 24],
      quiet: [],
    });
  });

  test("picks the nearest of several shortest sets", async () => {
    const halves = [
      [0, 2, 4, 5, 7, 9],
      [15, 17, 19, 20, 22, 24],
    ];
    const tied = press(darkBoard(square(5)), halves[0]!);
    for (const half of halves) {
      expect(await compareSets(tied, half, solve)).toMatchObject({ shortest: half, quiet: [] });
      expect(await compareSets(tied, half.slice(1), solve)).toMatchObject({ shortest: half });
    }
  });

  test("claims no proof where the kernel is large and the solver was cut off", async () => {
    const large = press(darkBoard(square(30)), [0, 180]);
    expect(await compareSets(large, [180, 0], tiring(0))).toMatchObject({
      shortest: [0, 180],
      isProven: false,
    });
  });
});

test("once time is up, a review starts one search, and a hint only the one that it needs", async () => {
  const moves = [2, 1, 0, 3];
  let searches = 0;
  const counting = (board) => {
    searches++;
    return solve(board);
  };
  const late = Object.assign(counting, { isLate: () => true });
  const reviewed = await review(CLASSIC, moves, late);
  expect([searches, reviewed.par, reviewed.moves[0].cost]).toEqual([1, 8, undefined]);
  expect([...reviewed.moves[0].best, ...reviewed.moves[0].undecided].sort()).toEqual([1, 2, 3]);
  expect(await hint(CLASSIC, moves, late)).toMatchObject({ isBest: true });
  expect(searches).toBe(2);
});
