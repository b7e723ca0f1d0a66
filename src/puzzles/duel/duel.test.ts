import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { after, minimax, movesOf, newGame } from "../../../test/oracles/duel.ts";
import { seeded } from "../../core/random.ts";
import { dealDaily, dealFair, drawBoard } from "./deal.ts";
import { chooseColor, perfectColor } from "./opponent.ts";
import { reviewDuel } from "./review.ts";
import {
  FREE,
  isOver,
  legalColors,
  marginOf,
  paintedCells,
  play,
  replay,
  start,
  tilesOf,
  tilesTaken,
} from "./rules.ts";
import { searchDuel } from "./solve/search.ts";
import { checkDuel, readDuel, writeDuel } from "./text.ts";

function run(work, onPause = () => {}) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    onPause(step.value);
  }
}

const opening = (text) => start(readDuel(text).value);

const boards = (sizes) =>
  fc
    .tuple(fc.constantFrom(...sizes), fc.integer({ min: 3, max: 5 }), fc.nat())
    .map(([[width, height], colors, seed]) => {
      const random = seeded(`${seed}`);
      const cells = Array.from({ length: width * height }, () => random(colors));
      return { width, height, colors, cells };
    })
    .filter((board) => checkDuel(board).ok);

const smallBoards = boards([
  [4, 3],
  [3, 4],
  [3, 3],
  [5, 2],
  [7, 1],
  [1, 6],
]);

/** Plays the same random moves by the rules and by the oracle, to the end. */
function wander(board, seed) {
  const random = seeded(`${seed}`);
  const positions = [start(board)];
  const games = [newGame(board)];
  while (!isOver(positions.at(-1))) {
    const colors = movesOf(games.at(-1));
    const color = colors[random(colors.length)];
    positions.push(play(positions.at(-1), color));
    games.push(after(games.at(-1), color));
  }
  return { positions, games };
}

function expectExact(position, game, known = new Map()) {
  const value = minimax(game, known);
  const outcomes = movesOf(game).map((color) => {
    const outcome = 0 - minimax(after(game, color), known);
    return { color, least: outcome, most: outcome };
  });
  const best = outcomes.filter(({ least }) => least === value).map(({ color }) => color);
  expect(run(searchDuel(position))).toMatchObject({ value, best });
  const solved = run(searchDuel(position, { everyColor: true }), ({ least, most }) => {
    expect(least <= value && value <= most).toBe(true);
  });
  expect(solved).toEqual({ status: "optimal", value, best, outcomes });
}

describe("board text", () => {
  test.each(["1030/2121/0213/2320;colors=4", "01/15", "012/"])("%s is written as read", (text) => {
    expect(writeDuel(readDuel(text).value)).toBe(text);
  });

  test.each([
    ["10/00", { code: "joined-corners" }],
    ["0", { code: "joined-corners" }],
    ["01/01;colors=2", { code: "too-few-colors", least: 3 }],
    ["01/01;colors=37", { code: "too-many-colors", found: 37, limit: 36 }],
    ["01/61", { code: "extra-color", place: [2, 1], colors: 6 }],
    ["01234".repeat(13), { code: "too-many-tiles", tiles: 65, limit: 64 }],
    ["01/23;tiles=hexagons", { code: "squares-only" }],
    ["_1/23", { code: "no-walls" }],
    ["01/23;colors=many", { code: "bad-suffix" }],
    ["01/23;sideways", { code: "bad-suffix" }],
  ])("%s is refused", (text, error) => {
    expect(readDuel(text)).toMatchObject({ ok: false, error });
  });
});

describe("rules", () => {
  test("the players may start in one color, and each keeps their own region", () => {
    const first = opening("120/012;colors=4");
    expect(legalColors(first)).toEqual([1, 2, 3]);
    const second = play(first, 1);
    expect(second.owners).toEqual([1, 0, 2, 1, 1, 0]);
    expect(paintedCells(second)).toEqual([1, 2, 0, 1, 1, 2]);
  });

  test.each([
    [[3, 3], "color-in-use", 2],
    [[6], "no-such-color", 1],
    [[3, 4, 5, 0, 1, 3, 2], "move-after-end", 7],
  ])("the moves %j are refused", (moves, code, move) => {
    expect(replay(opening("21/02"), moves).error).toEqual({ code, move });
  });
});

describe("solver", () => {
  test("it agrees with a plain search all through a game", () => {
    const property = fc.property(smallBoards, fc.nat(), (board, seed) => {
      const { positions, games } = wander(board, seed);
      const known = new Map();
      for (const [index, game] of games.entries()) expectExact(positions[index], game, known);
    });
    fc.assert(property, { numRuns: 25 });
  });

  test("it agrees late in a game on the largest boards, at every idle count", () => {
    const largeBoards = boards([
      [8, 8],
      [8, 7],
      [7, 9],
      [16, 4],
      [2, 32],
      [64, 1],
    ]);
    const property = fc.property(largeBoards, fc.nat(), (board, seed) => {
      const random = seeded(`${seed}`);
      let [position, game] = [start(board), newGame(board)];
      while (tilesOf(position, FREE) > 7) {
        const colors = movesOf(game);
        const color = colors[random(colors.length)];
        position = play(position, color);
        game = { ...after(game, color), idle: 0 };
      }
      const known = new Map();
      for (let idle = 0; idle <= 6; idle++) {
        expectExact({ ...position, idle }, { ...game, idle }, known);
      }
    });
    fc.assert(property, { numRuns: 15 });
  });

  test("in a stand-off, whoever takes first loses", () => {
    const position = opening("2015/1201/0120/4012");
    const { value, outcomes } = run(searchDuel(position, { everyColor: true }));
    expect(value).toBe(0);
    const taking = outcomes.filter(({ color }) => tilesTaken(position, color) > 0);
    expect(taking.map(({ most }) => Math.sign(most))).toEqual([-1]);
  });

  test("a full deal pauses often, and its range only narrows", () => {
    const ranges = [];
    const { value } = run(searchDuel(start(drawBoard(seeded("pauses")))), (at) => ranges.push(at));
    expect(ranges.length).toBeGreaterThan(20);
    const ends = [
      ...ranges.map(({ least }) => least),
      value,
      ...ranges.map(({ most }) => most).reverse(),
    ];
    expect(ends).toEqual(ends.toSorted((a, b) => a - b));
  });
});

describe("opponents", () => {
  test("the perfect player keeps the value against every reply, and chooses by its rule", () => {
    const property = fc.property(
      boards([
        [3, 3],
        [4, 2],
      ]),
      fc.boolean(),
      (board, isFirst) => {
        const [known, seen] = [new Map(), new Set()];
        const player = isFirst ? 1 : 2;
        const value = minimax(newGame(board), known) * (isFirst ? 1 : -1);
        const visit = (position, game) => {
          if (seen.has(JSON.stringify(game))) return;
          seen.add(JSON.stringify(game));
          let colors = movesOf(game);
          if (colors.length === 0) expect(marginOf(position, player) >= value).toBe(true);
          else if (position.turn === player) {
            const loss = (color) => minimax(after(game, color), known);
            const taken = (color) => tilesTaken(position, color);
            colors = colors.sort((a, b) => loss(a) - loss(b) || taken(b) - taken(a)).slice(0, 1);
            expect(run(perfectColor(position))).toBe(colors[0]);
          }
          for (const color of colors) visit(play(position, color), after(game, color));
        };
        visit(start(board), newGame(board));
      },
    );
    fc.assert(property, { numRuns: 20 });
  });

  test("the medium player beats the easy one, moving second", () => {
    const random = seeded("strengths");
    let wins = 0;
    for (let game = 0; game < 10; game++) {
      let position = start(drawBoard(random));
      while (!isOver(position)) {
        const color = chooseColor(position, position.turn === 1 ? "easy" : "medium", random);
        expect(legalColors(position)).toContain(color);
        position = play(position, color);
      }
      if (marginOf(position, 2) > 0) wins++;
    }
    expect(wins).toBeGreaterThan(7);
  });
});

describe("review", () => {
  test("its values are true, and its costs add up to the result", () => {
    const property = fc.property(smallBoards, fc.nat(), (board, seed) => {
      const { positions, games } = wander(board, seed);
      const { values, moves } = run(reviewDuel(positions));
      const known = new Map();
      const forFirst = (game) =>
        game.mover === "A" ? minimax(game, known) : 0 - minimax(game, known);
      expect(values).toEqual(games.map(forFirst));
      expect(moves.every(({ cost }) => cost >= 0)).toBe(true);
      const result = moves.reduce(
        (sum, { player, cost }) => sum + (player === 1 ? -cost : cost),
        values[0],
      );
      expect(result).toBe(marginOf(positions.at(-1), 1));
    });
    fc.assert(property, { numRuns: 15 });
  });

  test("the move that turned a game is the last to change its winner", () => {
    const review = (moves) => run(reviewDuel(replay(opening("021/"), moves).value));
    expect(review([2]).turningMove).toBeUndefined();
    expect(review([3, 2])).toMatchObject({ values: [1, -1, -1], turningMove: 0 });
    expect(review([3, 4, 2])).toMatchObject({ values: [1, -1, 1, 1], turningMove: 1 });
  });
});

describe("deals", () => {
  test("no two neighbors are alike", () => {
    const property = fc.property(fc.string(), (seed) => {
      const { cells } = drawBoard(seeded(seed));
      expect(cells).toHaveLength(56);
      const isAlike = (color, at) =>
        color === cells[at - 8] || (at % 8 > 0 && color === cells[at - 1]);
      expect(cells.some(isAlike)).toBe(false);
    });
    fc.assert(property);
  });

  test("a fair deal is a draw", () => {
    const { board } = run(dealFair(seeded("even")));
    expect(run(searchDuel(start(board))).value).toBe(0);
  });

  test.each([
    ["2027-01-01", "32351545/10203103/21031320/02425453/10303240/21214501/32053420", 2],
    ["2028-02-29", "45020515/14341450/53020345/10532150/23203213/02135030/53213543", 2],
  ])("the daily of %s never changes", (day, text, value) => {
    const deal = run(dealDaily(day));
    expect([writeDuel(deal.board), deal.value]).toEqual([text, value]);
  });
});
