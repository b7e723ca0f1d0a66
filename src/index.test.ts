import { expect, test } from "vitest";
import { seeded } from "./core/random.ts";
import * as library from "./index.ts";
import { dealFlood } from "./puzzles/flood/deal.ts";

const { daily, format, generate, hint, isSolved, parse, play, review, solve } = library;

function boardOf(game: library.GameId, text: string): library.Board {
  const parsed = parse(game, text);
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value.board;
}

const small = boardOf("flood", "111/123/212");
const lamps = boardOf("lights", "10/01");
const huge = dealFlood({ width: 100, height: 100 }, 36, seeded("huge"));

test("the exports are these and no more", () => {
  expect(Object.keys(library).sort().join(" ")).toBe(
    "daily dailyDuel format formatDuel generate hint isSolved parse parseAll parseDuel play playDuel review reviewDuel solve solveDuel",
  );
});

test("parse words its errors and notes", () => {
  expect(parse("lights", "101\n01\n110")).toEqual({
    ok: false,
    error: { code: "ragged", line: 2, message: "Line 2: Row 2 has 2 cells; the others have 3." },
  });
  expect(parse("lights", "#.\n..")).toMatchObject({ value: { note: "Read # as lit." } });
});

test("play returns a new board", () => {
  expect(format(play(small, [3]))).toBe("333/323/212");
  expect(format(small)).toBe("111/123/212");
});

test("solve proves a minimum, or that there is none", async () => {
  expect(await solve(small)).toMatchObject({ status: "optimal", lowerBound: 3 });
  const corner = boardOf("lights", `1${"0".repeat(24)}`);
  expect(await solve(corner)).toMatchObject({ status: "unsolvable" });
});

test.each([{ timeLimit: 0 }, { signal: AbortSignal.abort() }])(
  "a search that is cut short still solves the board",
  async (options) => {
    const solution = (await solve(huge, options)) as library.Solved;
    expect(solution.status).toBe("bounded");
    expect(isSolved(play(huge, solution.moves))).toBe(true);
  },
);

test("a search that is cut short with no solution says so, and nothing is claimed", async () => {
  const press = Array(31).fill("1101001110100010111011000101101").join(".");
  const cells = Array(2500).fill(1);
  const board = { game: "lights", width: 50, height: 50, cells, states: 8, wrap: true, press };
  const cut = { timeLimit: 0 };
  expect(await solve(board, cut)).toEqual({ status: "unknown" });
  expect(await solve(board, { signal: AbortSignal.abort() })).toEqual({ status: "unknown" });
  await expect(hint(board, [], cut)).rejects.toThrow("No solution was found in time");
  const { par, moves } = await review(board, [0], cut);
  expect([par, moves[0].best, moves[0].undecided.length]).toEqual([undefined, [], 2500]);
});

test("a rule that is false or undefined is off", async () => {
  const board = { ...lamps, wrap: false, allOn: undefined, litOnly: false };
  expect([format(board), await solve(board)]).toEqual(["10/01", await solve(lamps)]);
});

test.each([
  ["flood", { width: 6, height: 4, colors: 4, par: 7 }],
  ["flood", { width: 6, colors: 4, par: 7, tiles: "hexagons" }],
  ["flood", { width: 2, height: 1 }],
  ["lights", { par: 11 }],
  ["lights", { width: 1 }],
] as const)("generate deals %s %j by its seed, with its true par", async (game, options) => {
  const deal = await generate(game, { ...options, seed: "tea" });
  expect(await generate(game, { ...options, seed: "tea" })).toEqual(deal);
  expect(await solve(deal.board)).toMatchObject({ status: "optimal", lowerBound: deal.par });
  expect(deal.par).toBe("par" in options ? options.par : 1);
});

test.each(["flood", "lights"] as const)("the %s daily has its true par", async (game) => {
  const { board, par, date } = await daily(game, "2027-01-10");
  expect(date).toBe("2027-01-10");
  expect(await solve(board)).toMatchObject({ status: "optimal", lowerBound: par });
});

test("hint and review know where par was lost", async () => {
  expect(await hint(small, [2])).toMatchObject({ standing: { kind: "off-par", takeBack: 1 } });
  const { par, moves } = await review(small, [2, 1, 3, 2]);
  expect([par, ...moves.map(({ cost }) => cost)]).toEqual([3, 1, 0, 0, 0]);
});

test.each<[string, () => unknown]>([
  ["flood", () => parse("chess" as never, "01")],
  ["string", () => parse("flood", 5 as never)],
  ["Expected a board", () => solve("01/10" as never)],
  ["Expected a board", () => format(undefined as never)],
  ["board.cells", () => solve({ ...small, cells: [1, 2] })],
  ["board.cells", () => solve({ ...small, cells: Array(9) })],
  ["board.start is a wall", () => solve({ ...small, cells: small.cells.with(0, 36) })],
  ["cut off a tile", () => solve({ ...small, cells: [0, 1, 0, 36, 36, 36, 1, 0, 1] })],
  ["board.width", () => isSolved({ ...small, width: 101 })],
  ["board.shapes", () => solve({ ...boardOf("lights", "10/01"), shapes: [[0]] } as never)],
  ['board.wrap must be true or false, not "false"', () => solve({ ...lamps, wrap: "false" })],
  ["board.allOn", () => isSolved({ ...lamps, allOn: 1 })],
  ["board.litOnly", () => format({ ...lamps, litOnly: null })],
  ["board.shapes", () => play({ ...lamps, shapes: "" }, [])],
  ["board.switches", () => solve({ ...lamps, switches: [["0"]] })],
  ["board.tiles must be one of", () => solve({ ...small, tiles: "hex" })],
  ["one row of three or more", () => solve({ ...lamps, tiles: "ring" })],
  ["board.sideways", () => solve({ ...lamps, sideways: "no" })],
  ["board.tiles and board.wrap", () => generate("lights", { tiles: "hexagons", wrap: true })],
  ["one row of three or more", () => generate("flood", { tiles: "ring", height: 2 })],
  ['no field "wraps"', () => solve({ ...lamps, wraps: true })],
  ['no field "wrap"', () => solve({ ...small, wrap: true })],
  ['no field "size"', () => generate("lights", { size: 7 })],
  ['no field "colors"', () => generate("lights", { colors: 3 })],
  ["wrap must be true or false", () => generate("lights", { wrap: "false" })],
  ["seed", () => generate("flood", { seed: {} })],
  ["must be an object", () => generate("flood", 7)],
  ['no field "timeout"', () => solve(small, { timeout: 1 })],
  ["must be an object", () => solve(small, null)],
  ["signal", () => solve(small, { signal: new AbortController() })],
  ["onProgress", () => solve(small, { onProgress: true })],
  ['no field "onProgress"', () => hint(small, [], { onProgress() {} })],
  ["memoryLimit", () => review(small, [], { memoryLimit: "1" })],
  ['no field "wrap"', () => parse("lights", "10/01", { wrap: true })],
  ['no field "lit"', () => parse("flood", "10/01", { lit: "1" })],
  ["Uint8Array", () => parse("flood", new Uint16Array(4))],
  ["date", () => daily("lights", ["2027-01-10"])],
  ["timeLimit", () => solve(small, { timeLimit: Number.NaN })],
  ["Move 2 is not legal", () => play(small, [2, 2])],
  ["Move 4 comes after the win", () => review(small, [3, 2, 1, 2])],
  ["no hint", () => hint(small, [3, 2, 1])],
  ["YYYY-MM-DD", () => daily("lights", "2027-02-30")],
  ["colors", () => generate("flood", { width: 2, colors: 5 })],
  ["already solved", () => generate("flood", { width: 1 })],
  ["par 8", () => generate("flood", { width: 3, colors: 2, par: 8 })],
  ["par 8", () => generate("lights", { width: 4, par: 8 })],
  ["proven in time", () => generate("flood", { width: 60, timeLimit: 0 })],
])("a bad argument is named: %s", async (message, call) => {
  await expect(async () => call()).rejects.toThrow(message);
});

test("a duel is read, played, solved and reviewed, and a bad one is refused by name", async () => {
  const { formatDuel, parseDuel, playDuel, reviewDuel, solveDuel } = library;
  const { board } = parseDuel("1030/2121/0213/2320;colors=4").value;
  expect(formatDuel(board)).toBe("1030/2121/0213/2320;colors=4");
  expect(playDuel(board, [3])).toMatchObject({ turn: 2, margin: 1, legal: [1, 2] });
  expect(await solveDuel(board, [3])).toMatchObject({ status: "optimal", value: -2 });
  expect(await reviewDuel(board, [1])).toMatchObject({ values: [2, -2], turningMove: 0 });
  expect(parseDuel("r g\nb y").value.symbols).toEqual(["b", "g", "r", "y", "x", "z"]);
  expect(parseDuel("1 2 3\n4 3 1").value.symbols).toEqual([..."123456"]);
  expect(parseDuel("/duel/solver/#board=01/23&turn=2&moves=4").error.code).toBe("setting");
  await expect(solveDuel(board, [], { memoryLimit: 1 })).rejects.toThrow('no field "memoryLimit"');
  expect(parseDuel("00/00").error.code).toBe("joined-corners");
  await expect(solveDuel(board, [3, 3])).rejects.toThrow("Move 2 is illegal");
  await expect(solveDuel(lamps)).rejects.toThrow("Expected a Duel board");
});
