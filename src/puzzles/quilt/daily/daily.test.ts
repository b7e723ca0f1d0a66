import { expect, test } from "vitest";
import { oneTileSolves } from "../../../../test/oracles/quilt-one-region.ts";
import { quickPar } from "../../../../test/quilt-par.ts";
import { smallestTarget } from "../../../../test/quilt-targets.ts";
import { addDays } from "../../../core/days.ts";
import { range, rows } from "../../../core/grid.ts";
import { hash } from "../../../core/random.ts";
import { fromText, toText } from "../text.ts";
import { dailyQuilt } from "./daily.ts";

/** `WEEKS=522` checks ten years. */
const WEEKS = Number(process.env.WEEKS ?? 26);
const MONDAY = "2027-01-04";
const boards = range(7 * WEEKS).map((day) => dailyQuilt(addDays(MONDAY, day)));
const pars = boards.map(quickPar);
const on = (weekday, list) => list.filter((_, day) => day % 7 === weekday);

test("a date keeps its board for ever", () => {
  const golden = range(4).map((day) => `par ${pars[day]} ${toText(boards[day])}`);
  expect(golden).toMatchInlineSnapshot(`
    [
      "par 4 1111110111111/2272222222722/2777222227772/7727722277277/7111772771117/2202277721712/7111772771117/7727722277277/2777222227772/2272222222722/1111110111111;sideways",
      "par 5 ___28288282__/__328383832__/__3328228233_/_32328283287_/_322328833883/3282328228887/_322328833883/_32328283287_/__3328228233_/__328383832__/___28288282__;tiles=hexagons;sideways",
      "par 5 88888888888/25552525552/25552525552/88288588888/85858585558/85758585858/85858585558/88288588888/25552525552/25552525552/88888888888;sideways",
      "par 6 ____07710001771____/___6007701077117___/__066017717701771__/_60060117770077117_/6660066007117711777/6660066007117711777/_60060117770077117_/__066017717701771__/___6007701077117___/____07710001771____;tiles=triangles;sideways",
    ]
  `);
  expect(hash(boards.slice(0, 182).map(toText).join())).toMatchInlineSnapshot(`1646993791`);
});

test("par rises through the week: it is usually its weekday's, and never more", () => {
  for (const [weekday, usual] of [4, 5, 5, 6, 6, 7, 8].entries()) {
    expect(Math.max(...on(weekday, pars))).toBe(usual);
    expect(on(weekday, pars).filter((par) => par === usual).length).toBeGreaterThan(WEEKS / 2);
  }
});

test("playing one region again and again loses par, on every day but Monday", () => {
  const example = fromText("1121202/").value;
  expect([3, 4].map((moves) => oneTileSolves(example, moves))).toEqual([false, true]);
  const solved = boards.filter((board, day) => day % 7 > 0 && oneTileSolves(board, pars[day]));
  expect(solved.map(toText)).toEqual([]);
});

test("every daily is its own mirror image, and none comes twice, recolored or upside down", () => {
  const patterns = boards.map((board) => {
    const lines = rows(board, board.cells);
    expect(lines.toReversed()).toEqual(lines);
    // Gaps are left out, since rows of hexagons have more at one end.
    const drawn = lines.map((line) => line.filter((color) => board.colors.includes(color)));
    const [one, other] = [drawn, drawn.map((line) => line.toReversed())].map((way) => way.flat());
    return [one, other].map((cells) => `${cells.map((color) => cells.indexOf(color))}`).sort()[0];
  });
  expect(new Set(patterns).size).toBe(boards.length);
});

test("no region is too small to touch", () => {
  expect(Math.min(...boards.map(smallestTarget))).toBeGreaterThan(27);
});
