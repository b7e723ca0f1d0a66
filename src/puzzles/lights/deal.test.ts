import { expect, test } from "vitest";
import { lightsOf, square } from "../../../test/lights-boards.ts";
import { minimumByTopRow } from "../../../test/oracles/lights-brute-force.ts";
import { addDays } from "../../core/days.ts";
import { range } from "../../core/grid.ts";
import { seeded } from "../../core/random.ts";
import { dailyLights, dealLights, pressesAt } from "./deal.ts";
import { darkBoard } from "./variant.ts";

const LEVELS = [0, 1, 2];

test("ten years of dailies have their stated par, from 6 on Monday to 12 on Sunday", () => {
  const monday = "2026-12-28";
  for (const index of range(3653)) {
    expect(minimumByTopRow(dailyLights(addDays(monday, index)))).toBe(6 + (index % 7));
  }
});

test.each([
  ["2020-01-01", "00010/11100/10111/11101/11000", 8],
  ["2027-01-10", "10101/01100/00100/01110/01001", 12],
  ["2027-01-11", "00111/01000/11011/10011/00111", 6],
  ["2037-01-01", "10101/11010/10100/11101/10000", 9],
])("the daily of %s never changes", (day, text, par) => {
  expect([dailyLights(day), minimumByTopRow(lightsOf(text))]).toEqual([lightsOf(text), par]);
});

test("every level of every size up to 9×9 is dealt at its par", () => {
  for (const index of range(81)) {
    const dark = darkBoard({ width: 1 + (index % 9), height: 1 + Math.floor(index / 9) });
    for (const level of LEVELS) {
      const par = pressesAt(dark, level);
      expect(minimumByTopRow(dealLights(dark, par, seeded(`${index}`)))).toBe(par);
    }
  }
});

test("the levels rise on each square from 3×3 to 9×9", () => {
  for (let side = 3; side <= 9; side++) {
    const [easy, medium, hard] = LEVELS.map((level) => pressesAt(darkBoard(square(side)), level));
    expect(easy).toBeLessThan(medium!);
    expect(medium).toBeLessThan(hard!);
  }
});

test("the hardest par of a size is dealt", () => {
  expect(minimumByTopRow(dealLights(darkBoard(square(5)), 15, seeded("hardest")))).toBe(15);
});
