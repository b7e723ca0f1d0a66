import { expect, test } from "vitest";
import {
  type Dials,
  fewest,
  isOpen,
  textOf,
  throwsFrom,
} from "../../../test/oracles/lights-dials.ts";
import { range } from "../../core/grid.ts";
import { seeded } from "../../core/random.ts";
import { repeatsOf } from "../../core/repeats.ts";
import { finish } from "../../core/search.ts";
import { format, generate, hint, isSolved, parse, play, review, solve } from "../../index.ts";
import { lightsCommands } from "./command/index.ts";
import { fromObject } from "./object.ts";
import { searchAnyOrder } from "./solve/any-order/search.ts";
import { repair } from "./solve/repair.ts";

function boardOf(text) {
  const read = parse("lights", text);
  if (!read.ok) throw new Error(`${text}: ${read.error.message}`);
  return read.value.board;
}

/** Half are walked away from the goal, so that many can be solved. */
function mix(seed, positions = 500): Dials {
  const random = seeded(seed);
  const states = [2, 3, 4, 5, 6, 7, 8, 10, 12, 17, 18, 30, 36][random(13)];
  const count = Math.max(1, Math.min(5, Math.floor(Math.log(positions) / Math.log(states))));
  const hole = random(3) ? -1 : random(count + 1);
  const cells = range(hole < 0 ? count : count + 1);
  const lamps = cells.filter((cell) => cell !== hole);
  const link = () => (lamps[random(count)] + 1) * (random(3) ? 1 : -1);
  const goal = random(4) ? cells.map(() => random(states)) : "same";
  const dials: Dials = {
    states,
    goal,
    start: cells.map((cell) => (cell === hole ? undefined : random(states))),
    switches: range(count + random(3)).map(() => range(1 + random(4)).map(link)),
    twoWay: random(3) > 0,
    stops: random(2) > 0,
  };
  if (random(2) || goal === "same") return dials;
  let start = goal.map((state, cell) => (cell === hole ? undefined : state));
  for (const _ of range(30)) {
    const next = [...throwsFrom({ ...dials, twoWay: true }, start).values()];
    start = next[random(next.length || 1)] ?? start;
  }
  return { ...dials, start };
}

const after = (dials, moves) =>
  moves.reduce((position, move) => throwsFrom(dials, position).get(move), dials.start);

const LOCK = "62503/;states=7;goal=3;stops;two-way;switches=1.2,1.2.-4,3,1.3.4.5,-1.-2.-3.-4.5";

test("random mixes take the moves, and the runs, that a plain search does", async () => {
  for (const seed of range(400)) {
    const dials = mix(`mix ${seed}`);
    const text = textOf(dials);
    const [board, least] = [boardOf(text), fewest(dials)];
    expect(boardOf(format(board)), text).toEqual(board);
    const answer = await solve(board);
    expect(answer.status, text).toBe(least ? "optimal" : "unsolvable");
    if (!least || !("moves" in answer)) continue;
    const { moves } = answer;
    expect(moves.length, text).toBe(least.moves);
    if (dials.stops || dials.states > 2) expect(repeatsOf(moves).length, text).toBe(least.runs);
    expect([isOpen(dials, after(dials, moves)), isSolved(play(board, moves))], text).toEqual([
      true,
      true,
    ]);
  }
});

test("the general method, which dials with many solutions need, agrees too", () => {
  for (const seed of range(100)) {
    const dials = { ...mix(`general ${seed}`, 150), stops: false };
    const answer = finish(searchAnyOrder(fromObject(boardOf(textOf(dials))), 2 ** 27));
    const least = fewest(dials)?.moves;
    expect(answer, textOf(dials)).toMatchObject(
      least === undefined ? { status: "unsolvable" } : { status: "optimal", lowerBound: least },
    );
  }
});

test("the coach's costs, best moves and hints are those of a plain search", async () => {
  for (const seed of range(120)) {
    const dials = mix(`coach ${seed}`, 100);
    const needed = (position) => fewest(dials, position)?.moves ?? Infinity;
    const next = [...throwsFrom(dials, dials.start)];
    const par = needed(dials.start);
    if (par === 0 || par === Infinity) continue;
    const [move, position] = next[seed % next.length];
    const board = boardOf(textOf(dials));
    const best = next.filter(([, each]) => needed(each) < par).map(([each]) => each);
    const cost = needed(position) + 1 - par;
    expect((await review(board, [move])).moves[0], textOf(dials)).toMatchObject({ cost, best });
    if (needed(position) === 0 || cost === Infinity) continue;
    const advice = await hint(board, [move]);
    expect(needed(after(dials, [move, advice.move]))).toBe(needed(position) - 1);
  }
});

test("each slip that is offered makes the board solvable, and no wrong state is missed", () => {
  for (const seed of range(60)) {
    const dials = mix(`slips ${seed}`, 100);
    const { slips } = repair(fromObject(boardOf(textOf(dials))));
    if (fewest(dials)) {
      expect(slips).toEqual([]);
      continue;
    }
    for (const { board } of slips) {
      const start = board.cells.map((state) => (state < dials.states ? state : undefined));
      const lists = board.controls.kind === "switches" ? board.controls.switches : [];
      const switches = lists.map((list) => list.map((link) => (link < 0 ? link : link + 1)));
      expect(fewest({ ...dials, start, switches }), textOf(dials)).toBeDefined();
    }
    for (const [cell, value] of dials.start.entries()) {
      if (!value || !fewest(dials, dials.start.with(cell, value - 1))) continue;
      expect(slips).toContainEqual(
        expect.objectContaining({ kind: "state", cell, state: value - 1 }),
      );
    }
  }
});

test.each([
  ["reversed", "1.2"],
  ["missing", "1"],
])("a %s link is found", (kind, links) => {
  const { slips } = repair(fromObject(boardOf(`06/;states=7;goal=3;stops;switches=${links}`)));
  expect(slips).toContainEqual(expect.objectContaining({ kind, control: 0, cell: 1, way: -1 }));
});

test("a lock with more positions than fit is still opened, or the cause is named", async () => {
  const switches = range(16).map((plate) => plate + 1);
  const text = `${"06".repeat(8)}/;states=7;goal=3;stops;two-way;switches=${switches}`;
  expect(await solve(boardOf(text))).toMatchObject({ status: "optimal", lowerBound: 48 });
  // With each switch twice no count is fixed, so nothing guides the search.
  const blind = boardOf(`${text},${switches}`);
  expect(await solve(blind, { memoryLimit: 0 })).toEqual({ status: "unknown", cause: "memory" });
});

test("the command numbers a backward throw with a minus, and shows runs", () => {
  const reading = { board: fromObject(boardOf(LOCK)), symbols: [], notes: [] };
  const moves = lightsCommands.readMoves(reading, "[-3, -3, 5]");
  expect(moves).toEqual([7, 7, 4]);
  expect(moves.map((move) => lightsCommands.moveName(reading, move))).toEqual([-3, -3, 5]);
  expect(lightsCommands.explain(reading, { status: "optimal", moves, lowerBound: 3 }).at(-1)).toBe(
    "Press these, in this order.\nSwitch 3 back, 2 times\nSwitch 5",
  );
});

test("the library refuses a bad lock by name, and deals many states", async () => {
  const lock = boardOf(LOCK);
  expect(() => format({ ...lock, switches: undefined })).toThrow(
    "board.stops needs board.switches",
  );
  expect(() => format({ ...lock, switches: [[-6]] })).toThrow("from -5 to 4");
  expect(() => play(lock, [0])).toThrow("past a stop");
  const word = { ...boardOf("0000/;states=36"), goal: [28, 10, 22, 14] };
  expect(boardOf(format(word))).toEqual(word);
  const { board } = await generate("lights", { width: 3, states: 36, seed: "dials" });
  expect(boardOf(format(board))).toEqual(board);
});
