import { expect, test } from "vitest";
import { addDays } from "../../core/days.ts";
import { range } from "../../core/grid.ts";
import { hash, seeded } from "../../core/random.ts";
import { finish } from "../../core/search.ts";
import { toText } from "../board-text.ts";
import { dailyFlood, dealFlood, dealForPlay } from "./deal.ts";
import { searchWithKernel } from "./solve/kernel.ts";
import { searchPlainly } from "./solve/plain/search.ts";
import { searchFlood } from "./solve/search.ts";

test("the daily grows from 8×8 in five colors on Monday to 14×14 in six on Sunday", () => {
  const week = range(7).map((day) => dailyFlood(addDays("2027-01-04", day)));
  const shapes = week.map(
    ({ width, height, cells }) => `${width}x${height}x${new Set(cells).size}`,
  );
  expect(shapes.join(" ")).toBe("8x8x5 9x9x5 10x10x5 11x11x6 12x12x6 13x13x6 14x14x6");
});

test("a date keeps its board for ever", () => {
  const golden = ["2026-01-01", "2027-01-04", "2027-01-10"].map((day) => {
    const board = dailyFlood(day);
    return `${day} par ${finish(searchFlood(board)).moves.length} ${toText(board)}`;
  });
  expect(golden).toMatchInlineSnapshot(`
    [
      "2026-01-01 par 16 14411255355/01425542435/05202124515/22110421345/32530045554/50253333232/53255352001/14125230151/15532131453/11213053002/24325205331",
      "2027-01-04 par 11 23444400/21141120/42231430/32341022/43002131/32100343/20303421/30342413",
      "2027-01-10 par 18 22422304425120/52433413511040/44444410334422/44012200142350/43423212031253/15115524042412/52030250220510/12350310501031/41552433532420/05330350243002/41314034441542/05305335023450/05533132204335/25244053334150",
    ]
  `);
  const decade = range(3653).map((day) => toText(dailyFlood(addDays("2026-01-01", day))));
  expect(hash(decade.join())).toMatchInlineSnapshot(`3018369235`);
});

test("the kernel and the plain search prove the same par for twenty weeks of dailies", () => {
  for (const day of range(140)) {
    const board = dailyFlood(addDays("2026-01-01", day));
    const { lowerBound } = finish(searchPlainly(board, 2 ** 27));
    expect(finish(searchWithKernel(board, 2 ** 27))).toMatchObject({
      status: "optimal",
      lowerBound,
    });
  }
});

test("a deal shows every color, even with one tile for each", () => {
  expect(new Set(dealFlood({ width: 5, height: 2 }, 10, seeded("tight")).cells).size).toBe(10);
});

test("free play's easier recipes are left as they were dealt", () => {
  const plain = dealFlood({ width: 15, height: 15 }, 10, seeded("easy"));
  expect(dealForPlay({ side: 15, level: 10 }, seeded("easy"))).toEqual(plain);
});

// The search pauses after a fixed amount of work, about 3 ms of it, so this needs no clock.
test.each([
  [15, 10],
  [17, 10],
  [20, 8],
  [20, 10],
])("free play of side %i in %i colors shows them all, and is proved soon", (side, level) => {
  const random = seeded("free");
  for (const board of range(25).map(() => dealForPlay({ side, level }, random))) {
    expect(new Set(board.cells).size).toBe(level);
    let pauses = 0;
    expect(finish(searchFlood(board), () => ++pauses > 100).status).toBe("optimal");
  }
});
