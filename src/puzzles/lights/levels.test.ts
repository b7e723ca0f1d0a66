// What each chapter says of its levels.
import { expect, test } from "vitest";
import { twinsOf } from "../../../scripts/levels/symmetry.ts";
import { seeded } from "../../core/random.ts";
import { finish } from "../../core/search.ts";
import { chase } from "./coach/chase.ts";
import { explain, GRADES, reasonOut } from "./coach/deduce/deduce.ts";
import { dealReasoned } from "./deal-reasoned.ts";
import { LIGHTS_LESSONS } from "./lessons.ts";
import { CAMPAIGN } from "./levels.ts";
import { flips, lights, press } from "./rules.ts";
import { quickSets } from "./solve/linear/listing.ts";
import { systemOf } from "./solve/linear/system.ts";
import { searchedPar, searchLights } from "./solve/search.ts";
import { fromText } from "./text.ts";
import { withRules } from "./variant.ts";

const isSymmetric = (board, set) =>
  ["mirror", "halfTurn", "diagonal"].some((symmetry) =>
    set.every((cell) => twinsOf(board, symmetry, cell).every((twin) => set.includes(twin))),
  );
const wraps = (board, move) =>
  `${flips(board, move)}` !== `${flips(withRules(board, { wrap: false }), move)}`;

test.each(
  Object.entries({
    Mirrors: (board) => quickSets(board).some((set) => isSymmetric(board, set)),
    Wraparound: (board) => quickSets(board).every((set) => set.some((move) => wraps(board, move))),
    Locks: (board, par) => searchedPar(withRules(board, { locked: undefined })) < par,
    "Live wires": (board) => finish(searchLights(board)).moves.some((move) => !board.cells[move]),
    Blackout: (board) => 2 ** systemOf(board).kernel.length === 4,
  }),
)("the idea of %s is true of each of its levels", (chapter, isTrue) => {
  const { levels } = CAMPAIGN.find(({ name }) => name === chapter);
  expect(levels.filter(([text, par]) => !isTrue(fromText(text).value, par))).toEqual([]);
});

test("every chapter has a lesson", () => {
  const ids = LIGHTS_LESSONS.map(({ id }) => id);
  expect(CAMPAIGN.filter(({ lesson }) => !ids.includes(lesson))).toEqual([]);
});

test.each(GRADES)("each level of %s needs that deduction, and none harder", (grade) => {
  for (const [text, par] of CAMPAIGN[12 + GRADES.indexOf(grade)].levels) {
    const board = fromText(text).value;
    expect(reasonOut(board, par)?.grade, text).toBe(grade);
    if (grade !== "one-lamp") expect(lights.isSolved(press(board, chase(board)))).toBe(false);
  }
});

test.each([0, 1, 2])("free play deals boards with no guess at level %i", (level) => {
  const board = dealReasoned(level, seeded("no guess"));
  const rules = explain(board, finish(searchLights(board)).moves).map(({ rule }) => rule);
  expect(new Set(rules)).toEqual(new Set(level < 2 ? ["parity"] : ["parity", "count"]));
});
