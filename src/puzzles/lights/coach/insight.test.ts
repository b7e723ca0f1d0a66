import { expect, test } from "vitest";
import { realSolver } from "../../../../test/fake-storage.ts";
import { fits, judgeOfReasons } from "../../../../test/oracles/lights-reasons.ts";
import { seeded } from "../../../core/random.ts";
import { scramble } from "../deal.ts";
import { fromText, toText } from "../text.ts";

test.each([
  "0000/0000/0000/0000",
  "0000/0000/0000;locked=0100.0000.0001",
  "0000/0000/0000;tiles=triangles",
  "0000/0000/0000;tiles=hexagons",
  "000000000000;tiles=ring",
])("on %s, a hint is true of the player's presses and marks", async (text) => {
  const random = seeded(text);
  const seen = new Set();
  for (let round = 0; round < 25; round++) {
    const board = scramble(fromText(text).value, 3 + random(4), random);
    const judge = judgeOfReasons(toText(board));
    const sets = judge.shortest();
    const set = sets[random(sets.length)];
    if (set.length < 2) continue;
    const moves = set.slice(0, random(2));
    const known = judge.moves.filter((move) => !moves.includes(move) && random(5) === 0);
    const press = known.filter((move) => set.includes(move) !== (random(6) === 0));
    const pencil = { press, skip: known.filter((move) => !press.includes(move)) };
    const marks = judge.plus(pencil, { press: moves, skip: [] });
    const fitting = sets.filter((each) => fits(each, marks));

    const { insight, move } = await realSolver("hint", board, { moves, pencil });
    seen.add(insight?.kind);
    expect(insight?.kind === "wrong-mark").toBe(fitting.length === 0);
    expect((fitting.length ? fitting : sets).flat()).toContain(move);
    if (insight?.kind !== "deduced") continue;
    const { first, pressing, ruledOut } = insight;
    expect(judge.holds(first, marks, set.length)).toBe(true);
    const later = judge.plus(marks, { press: [], skip: ruledOut });
    if (pressing)
      expect([judge.holds(pressing, later, set.length), ...pressing.press]).toEqual([true, move]);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["deduced", "wrong-mark"]));
});
