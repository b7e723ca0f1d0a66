// The coach on the family. Plain boards are in puzzles/coach.test.ts, beside Flood It.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ALL_STATES, familyOf, familyTexts } from "../../../../test/family-boards.ts";
import { referee } from "../../../../test/oracles/lights-family.ts";
import type { Solve } from "../../../core/coach.ts";
import { seeded } from "../../../core/random.ts";
import { finish, type Solved } from "../../../core/search.ts";
import { hint, review, search } from "../../engines.ts";
import { PRESETS } from "../presets.ts";
import { lightsPuzzle } from "../puzzle.ts";
import { flips, isWrong, lights, movesOf, press } from "../rules.ts";
import { toText } from "../text.ts";
import { compareSets } from "./sets.ts";

const solve: Solve = async (board) => finish(search(board));

/** Random legal moves that stop short of a win, and the positions that they pass through. */
function wander(text: string, picks: readonly number[]) {
  const { start, legal, after, isWon } = referee(text);
  const [moves, positions] = [[], [start]];
  for (const pick of picks) {
    const choices = legal(positions.at(-1));
    const move = choices[pick % choices.length];
    if (move === undefined || isWon(after(positions.at(-1), move))) break;
    moves.push(move);
    positions.push(after(positions.at(-1), move));
  }
  return { moves, positions };
}

/** Follows hints to the win, checks each reason, and gives the count that the first one promised. */
async function followHints(text: string, made: readonly number[]): Promise<number> {
  const start = familyOf(text);
  const run = [...made];
  const first = await hint(start, run, solve);
  for (let left = first.needed.most; left > 0; left--) {
    const { needed, isBest, move, nudge, why } = await hint(start, run, solve);
    const board = press(start, run);
    expect([needed, isBest, why.kind === "wins"]).toEqual([
      { least: left, most: left },
      true,
      left === 1,
    ]);
    expect(nudge).toContain(move);
    expect(lights.legalMoves(board)).toEqual(expect.arrayContaining(nudge));
    if (why.kind === "only-way") {
      const ways = movesOf(board).filter((each) => flips(board, each).includes(why.lamp));
      expect([ways, isWrong(board, why.lamp)]).toEqual([[move], true]);
    }
    run.push(move);
  }
  expect(referee(text).wins(run)).toBe(true);
  return first.needed.most;
}

const runs = fc.tuple(
  familyTexts(ALL_STATES, 260).filter((text) => referee(text).minimum() > 0),
  fc.array(fc.nat(), { maxLength: 5 }),
);

test("with any rules, hints alone win in the fewest, or say how far to go back", () =>
  fc.assert(
    fc.asyncProperty(runs, async ([text, picks]) => {
      const { moves, positions } = wander(text, picks);
      const needs = positions.map((lamps) => referee(text).minimum(lamps));
      const undo = needs.filter((need) => need === undefined).length;
      if (undo > 0) expect(await hint(familyOf(text), moves, solve)).toEqual({ undo });
      else expect(await followHints(text, moves)).toBe(needs.at(-1));
    }),
    { numRuns: 150 },
  ));

test("with any rules, a review gives each move's cost and just the best moves", () =>
  fc.assert(
    fc.asyncProperty(runs, async ([text, picks]) => {
      const { legal, after, minimum } = referee(text);
      const { moves, positions } = wander(text, picks.slice(0, 2));
      const need = (lamps) => minimum(lamps) ?? Infinity;
      const result = await review(familyOf(text), moves, solve);
      for (const [index, { cost, best, undecided }] of result.moves.entries()) {
        const [lamps, before] = [positions[index], need(positions[index])];
        if (before === Infinity) continue;
        expect(cost).toBe(need(positions[index + 1]) + 1 - before);
        const truth = legal(lamps).filter((move) => need(after(lamps, move)) < before);
        expect([best, undecided]).toEqual([truth, []]);
      }
    }),
    { numRuns: 60 },
  ));

test.each(Object.keys(PRESETS))("%s deals boards that hints win from any position", async (id) => {
  const random = seeded(id);
  const pars = [];
  for (const level of [0, 1, 2]) {
    const board = await lightsPuzzle.deals.deal({ kind: id, side: 5, level }, random);
    pars.push((finish(search(board)) as Solved).moves.length);
    const text = toText(board);
    await followHints(text, wander(text, [random(99), random(99), random(99)]).moves);
  }
  expect(pars[0]).toBeGreaterThan(1);
  expect(pars[2]).toBeGreaterThan(pars[0]);
});

test("where the solutions are too many to list, each move is solved for", async () => {
  const start = familyOf("8/7;states=9;switches=2.2,2,2.2.1.1,2.2,1.1,2.2,1.1.2.2");
  const { moves } = await review(start, [0], solve);
  expect(moves).toMatchObject([{ best: [2, 4, 6], undecided: [] }]);
});

test("a lit-only dead end is named, and costs the game", async () => {
  const start = familyOf("110/;lit-only;press=1;goal=100");
  expect(await hint(start, [0, 1], solve)).toEqual({ undo: 2 });
  expect(await review(start, [0, 1], solve)).toMatchObject({
    par: 1,
    needed: Infinity,
    moves: [{ cost: Infinity, best: [1] }, { cost: Infinity }],
  });
});

test("with three states, only a third press cancels", async () => {
  const start = familyOf("11/;states=3;switches=1,2,1.2");
  expect(await compareSets(start, [2, 0, 0, 2, 2, 1, 1], solve)).toEqual({
    pressed: [0, 0, 1, 1],
    shortest: [2, 2],
    cancelled: [2],
    quiet: [0, 1, 2, 2],
    isProven: true,
  });
});
