import { describe, expect, test } from "vitest";
import { referee } from "../../../../../test/oracles/lights-family.ts";
import { fits, judgeOfReasons } from "../../../../../test/oracles/lights-reasons.ts";
import { range } from "../../../../core/grid.ts";
import { seeded } from "../../../../core/random.ts";
import { finish } from "../../../../core/search.ts";
import { scramble } from "../../deal.ts";
import { CAMPAIGN } from "../../levels.ts";
import { searchLights } from "../../solve/search.ts";
import { fromText, toText } from "../../text.ts";
import { withRules } from "../../variant.ts";
import { count } from "./count.ts";
import { explain } from "./deduce.ts";
import { parity } from "./parity.ts";
import { isDone, marked, sheetOf } from "./sheet.ts";
import { suppose } from "./suppose.ts";

const NONE = { press: [], skip: [] };
const SOLVED = {
  squares: "0000/0000/0000",
  triangles: "0000/0000/0000;tiles=triangles",
  hexagons: "0000/0000/0000;tiles=hexagons",
  ring: "000000000000;tiles=ring",
  holes: "_000/00_0/0000/000_",
  "a small torus": "00000/00000;wrap",
  "a picture": "0110/1001/0110;goal=0110.1001.0110",
  switches: "000/000;switches=1.2.3,4.5.6,1.4,2.5,3.6,1.2.4.5,2.3,5.6.1",
};

describe.each(Object.entries(SOLVED))("on %s", (name, text) => {
  const random = seeded(`${name} ${process.env.SEED ?? ""}`);
  const solved = fromText(text).value;
  const cases = range(60).map((index) => {
    const locked = solved.cells.map((state) => Number(state < 2 && random(5) === 0));
    const ruled = index % 2 && name !== "switches" ? withRules(solved, { locked }) : solved;
    const board = scramble(ruled, 1 + random(7), random);
    const judge = judgeOfReasons(toText(board));
    const sets = judge.shortest();
    return { board, judge, sets, set: sets[random(sets.length)] };
  });

  test("each rule, from any marks, says what can be seen and what all shortest solutions do", () => {
    const seen = new Set();
    for (const { board, judge, sets, set } of cases) {
      const known = judge.moves.filter(() => random(4) === 0);
      const press = known.filter((move) => set.includes(move));
      const marks = { press, skip: known.filter((move) => !set.includes(move)) };
      const sheet = marked(sheetOf(board, set.length), marks);
      if (isDone(sheet)) continue;
      for (const step of [parity(sheet), count(sheet), suppose(sheet)].filter(Boolean)) {
        seen.add(step.rule);
        expect(judge.holds(step, marks, set.length), toText(board)).toBe(true);
        expect(sets.filter((each) => fits(each, marks) && !fits(each, step))).toEqual([]);
      }
    }
    expect([...seen].sort()).toEqual(["count", "parity", "suppose"]);
  });

  test("the presses of a whole chain are a shortest solution", () => {
    for (const { board, sets, set } of cases) {
      const presses = explain(board, set).flatMap(({ press }) => press);
      expect(sets).toContainEqual(presses.sort((a, b) => a - b));
    }
  });
});

test("every level is explained truly, and 80 of the first 144 with no search", () => {
  const reasoned = CAMPAIGN.flatMap(({ levels }) => levels).map(([text, par]) => {
    const board = fromText(text).value;
    const steps = explain(board, finish(searchLights(board)).moves);
    const judge = judgeOfReasons(text);
    let marks = NONE;
    for (const step of steps) {
      expect(step.rule === "search" || judge.holds(step, marks, par), text).toBe(true);
      marks = judge.plus(marks, step);
    }
    expect([referee(text).wins(marks.press), marks.press.length]).toEqual([true, par]);
    return steps.every(({ rule }) => rule !== "search");
  });
  expect(reasoned.slice(0, 144).filter(Boolean).length).toBeGreaterThanOrEqual(80);
});
