import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALL_STATES, familyOf, familyTexts } from "../../../../test/family-boards.ts";
import { referee } from "../../../../test/oracles/lights-family.ts";
import { range } from "../../../core/grid.ts";
import { seeded } from "../../../core/random.ts";
import { finish, type SearchLimits, type Solved } from "../../../core/search.ts";
import { atOnce } from "../../../core/work.ts";
import { movesOf, press } from "../rules.ts";
import { toText } from "../text.ts";
import { breadthFirst, fitsBreadthFirst } from "./lit-only/breadth-first.ts";
import { searchLights } from "./search.ts";

/** The proven minimum, or nothing if unsolvable, once the oracle has checked the moves or proof. */
function checkedPar(text: string, limits?: SearchLimits): number | undefined {
  const answer = finish(searchLights(familyOf(text), limits));
  if (answer.status !== "unsolvable") {
    expect([answer.status, referee(text).wins(answer.moves)]).toEqual(["optimal", true]);
    return answer.moves.length;
  }
  const isByOrder = answer.proof.length === 0 && text.includes("lit-only");
  expect(isByOrder || referee(text).isProof(answer.proof)).toBe(true);
  return undefined;
}

function agrees(text: string): void {
  expect(checkedPar(text)).toBe(referee(text).minimum());
}

/** A board of these rules, with each move made a random number of times from dark. */
function scrambled(width: number, height: number, rules: string, seed = ""): string {
  const dark = familyOf(`${`${"0".repeat(width)}/`.repeat(height)};${rules}`);
  const random = seeded(rules + seed);
  const moves = movesOf(dark).flatMap((move) => Array(random(dark.states)).fill(move));
  return toText(press(dark, moves));
}

function switches(count: number, lamps: number, wires: number, seed: string): string {
  const random = seeded(seed);
  const list = () => range(1 + random(wires)).map(() => 1 + random(lamps));
  return `switches=${range(count).map(() => list().join("."))}`;
}

describe("par equals a search of every position", () => {
  test.each([2, 3, 4, 5, 6, 7, 8, 9])("with random rules in %i states", (states) => {
    const [positions, numRuns] = states === 2 ? [1100, 250] : [states > 6 ? 800 : 1300, 50];
    fc.assert(fc.property(familyTexts([states], positions), agrees), { numRuns });
  });

  test("in lit-only, where it is often more than the linear par", () => {
    const rules = ["", ";wrap", ";press=x", ";goal=same", ";press=010.011.100", ";press=line"];
    const texts = rules.flatMap((rule) =>
      range(4).map((seed) => scrambled(4, 3, `lit-only${rule}`, `${seed}`)),
    );
    texts.forEach(agrees);
    const longer = texts.filter(
      (text) => checkedPar(text)! > checkedPar(text.replace(";lit-only", ""))!,
    );
    expect(longer.length).toBeGreaterThan(4);
  });

  // These kernels are too large to walk, so information sets or the table must prove them.
  test.each([
    [2, 10, 40, 2],
    [2, 9, 60, 4],
    [3, 6, 24, 2],
    [4, 5, 18, 3],
    [6, 4, 16, 3],
    [8, 3, 12, 4],
    [9, 3, 12, 4],
  ])("in %i states, with %i lamps on %i switches", (states, lamps, count, wires) => {
    for (const seed of "abc") {
      agrees(scrambled(lamps, 1, `states=${states};${switches(count, lamps, wires, seed)}`));
    }
  });
});

describe("where the positions are too many to search", () => {
  test.each([
    [5, 5, ""],
    [7, 9, ""],
    [9, 5, ";goal=same"],
    [1, 7, ";on"],
  ])(
    "rows and columns on %ix%i%s have the par of the same wiring as switches",
    (width, height, goal) => {
      const wiring = range(width * height).map((cell) =>
        range(width * height)
          .filter(
            (other) => other % width === cell % width || ~~(other / width) === ~~(cell / width),
          )
          .map((other) => other + 1)
          .join("."),
      );
      for (const seed of "abcdef") {
        const text = scrambled(width, height, `press=line${goal}`, seed);
        expect(checkedPar(text)).toBe(checkedPar(text.replace("press=line", `switches=${wiring}`)));
      }
    },
  );

  test("rows and columns on 15×15 are proved", () => {
    expect(checkedPar(scrambled(15, 15, "press=line"))).toBeGreaterThan(15);
  });

  test("30 lamps on 60 switches are proved, with the table or with no memory for it", () => {
    const few = range(30).map((at) => ["1.2.3.4.5.6.7.8", "5.6.7.8.9.10.11", "1.9.12.13"][at % 3]);
    const singles = range(30).map((lamp) => lamp + 1);
    const wirings = [2, 4, 20].map((wires) => switches(60, 30, wires, "sixty"));
    for (const wiring of [...wirings, `switches=${[...singles, ...few]}`]) {
      const text = scrambled(30, 1, wiring);
      expect(checkedPar(text)).toBe(checkedPar(text, { memoryLimit: 0 }));
    }
  });

  test.each(["states=3", "states=6", "states=4;goal=same", "press=knight"])(
    "100×100 with %s is proved",
    (rules) => {
      const board = familyOf(scrambled(100, 100, rules));
      const { status, moves } = finish(searchLights(board)) as Solved;
      expect([status, new Set(press(board, moves).cells).size]).toEqual(["optimal", 1]);
    },
  );
});

describe("a search that is cut off", () => {
  test("has a solution and a true bound at every pause", () => {
    fc.assert(
      fc.property(familyTexts(ALL_STATES, 2 ** 24), (text) => {
        const search = searchLights(familyOf(text));
        const pauses = new Set<Solved>();
        const last = finish(search, (best) => "moves" in best && pauses.add(best).size > 20);
        for (const { moves, lowerBound } of pauses) {
          expect(referee(text).wins(moves)).toBe(true);
          expect(lowerBound).toBeLessThanOrEqual((last as Solved).moves.length);
        }
      }),
      { numRuns: 300 },
    );
  });

  test.each([
    [26, "lit-only"],
    [25, "press=line;states=3"],
    [26, "press=square;states=6"],
  ])("still solves a side of %i with %s", (side, rules) => {
    const text = scrambled(side, side, rules);
    const { status, moves } = finish(
      searchLights(familyOf(text)),
      (best) => "moves" in best,
    ) as Solved;
    expect([status, referee(text).wins(moves)]).toEqual(["bounded", true]);
  });
});

test("a lit-only board that no order wins is unsolvable, though its presses could", () => {
  const text = "00000/00000/00000/00000/00000;on;lit-only";
  expect(checkedPar(text.replace(";lit-only", ""))).toBe(15);
  expect(checkedPar(text)).toBeUndefined();
  expect(checkedPar(toText(press(familyOf(text), [12])))).toBeUndefined();
});

test("a lit-only search with no memory for an answer says so, and does not guess", () => {
  const board = familyOf(scrambled(100, 100, "lit-only"));
  expect(finish(searchLights(board, { memoryLimit: 0 }))).toEqual({ status: "unknown" });
});

describe("a lit-only board of up to 25 lamps is decided", () => {
  test("where both ends of the search have too many positions", () => {
    const text = "0010/1101/0000/0101/1100;press=around;goal=same;lit-only";
    expect(finish(searchLights(familyOf(text)))).toEqual({ status: "unsolvable", proof: [] });
  });

  test("by a search of every position, which fits the default memory", () => {
    expect(fitsBreadthFirst(familyOf(scrambled(5, 5, "lit-only")), 2 ** 27)).toBe(true);
    const texts = familyTexts([2], 1100)
      .filter((text) => !text.includes("switches") && referee(text).minimum() !== 0)
      .map((text) => `${text.replace(";lit-only", "")};lit-only`);
    fc.assert(
      fc.property(texts, (text) => {
        const moves = atOnce(breadthFirst(familyOf(text)));
        expect(moves?.length).toBe(referee(text).minimum());
        if (moves) expect(referee(text).wins(moves)).toBe(true);
      }),
      { numRuns: 200 },
    );
  });
});

test.each(["states=8", "lit-only"])("a slow elimination pauses with no answer: %s", (rule) => {
  const random = seeded("mask");
  const mask = range(31).map(() =>
    range(31)
      .map(() => random(2))
      .join(""),
  );
  const board = familyOf(
    `1${`${"0".repeat(50)}/`.repeat(50).slice(1)};${rule};wrap;press=${mask.join(".")}`,
  );
  let pauses = 0;
  expect(finish(searchLights(board), () => ++pauses > 30)).toEqual({ status: "unknown" });
});
