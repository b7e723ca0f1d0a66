import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dailyOf, matchOf } from "../../../test/fake-storage.ts";
import { floodsAll, SEQUENCES } from "../../../test/oracles/classic-sequences.ts";
import { stars } from "../../core/rules.ts";
import { classicMatch, verdictOf } from "../../puzzles/flood/classic/mode.ts";
import { NEW_RUN, nextRun, stateOf } from "./run.ts";

const ROUTE = [1, 0, 2, 3, 1, 0, 2, 3];
const WANDER = [1, 0, 1, 0, 1, 0, 1, 0];

const toAction = (step) =>
  step === "check"
    ? { type: "mode", name: step }
    : typeof step === "number"
      ? { type: "move", move: step }
      : { type: step };
const after = (state, ...steps) =>
  steps.reduce(
    (now, step) => stateOf(now.match, nextRun(now, toAction(step), "2027-01-10")),
    state,
  );
const classic = (...steps) => after(stateOf(classicMatch, NEW_RUN), ...steps);

const anySteps = fc.array(fc.constantFrom(0, 1, 2, 3, "undo", "check", "hint"), { maxLength: 30 });

describe("Classic", () => {
  test("of all 6,561 eight-move sequences, exactly the oracle's three score", () => {
    const scoring = SEQUENCES.filter((moves) => classic(...moves, "check").status === "won");
    expect(scoring).toHaveLength(3);
    expect(scoring).toEqual(SEQUENCES.filter(floodsAll));
  });

  test("an early check is incomplete and costs nothing, however often", () => {
    const state = classic(...WANDER.slice(0, 7), "check", "check", "check");
    expect([verdictOf(state), state.run.mistakes, state.status]).toEqual([
      "incomplete",
      0,
      "playing",
    ]);
  });

  test("a failed check is a mistake that Undo does not refund, and a second deadlocks", () => {
    const once = classic(...WANDER, "check", "undo");
    expect([once.run.mistakes, once.run.moves.length, once.status]).toEqual([1, 7, "playing"]);
    expect(after(once, 2, "check").status).toBe("deadlocked");
  });

  test("a board solved in nine fails its check, and takes no more colors", () => {
    const state = classic(2, ...ROUTE, 0, "check");
    expect([verdictOf(state), state.run.mistakes, state.run.moves.length]).toEqual([
      "too-long",
      1,
      9,
    ]);
  });

  test("a solved board is not won until checked, and the current color is no move", () => {
    expect(classic(...ROUTE).status).toBe("playing");
    expect(classic(0, 1, 1).run.moves).toEqual([1]);
  });

  test("nothing but Restart changes a frozen run", () => {
    const frozen = fc.constantFrom(
      classic(...ROUTE, "check"),
      classic(...WANDER, "check", "check"),
    );
    fc.assert(
      fc.property(frozen, anySteps, (state, steps) => {
        expect(after(state, ...steps).run).toBe(state.run);
        expect(after(state, "restart").run).toMatchObject({
          moves: [],
          mistakes: 0,
          passed: false,
        });
      }),
    );
  });
});

test("undo after a move is the identity, in both games", () => {
  const matches = fc.constantFrom(classicMatch, matchOf("lights", "110/011/101"));
  fc.assert(
    fc.property(matches, anySteps, fc.nat(3), (match, steps, move) => {
      const before = after(stateOf(match, NEW_RUN), ...steps);
      const moved = after(before, move);
      fc.pre(moved.run !== before.run && moved.status === "playing");
      const back = after(moved, "undo");
      expect([back.run.moves, back.scene.board]).toEqual([before.run.moves, before.scene.board]);
    }),
  );
});

test("the Lights Out daily has no Undo, and counts a cancelled press and a restart", () => {
  const start = stateOf(dailyOf("lights", "2027-01-10"), NEW_RUN);
  const state = after(start, 7, "undo", 7);
  expect([state.run.moves, state.scene.board]).toEqual([[7, 7], start.scene.board]);
  expect(after(state, "restart", "restart").run).toMatchObject({ moves: [], restarts: 1 });
});

test("three stars at par, two within two moves of it, one for finishing", () => {
  expect([8, 9, 10, 11, 50].map((moves) => stars(moves, 8))).toEqual([3, 2, 2, 1, 1]);
});
