import { expect, test } from "vitest";
import { quiltMinimum } from "../../../../test/oracles/quilt-minimum.ts";
import { range } from "../../../core/grid.ts";
import { seeded } from "../../../core/random.ts";
import { replay } from "../../../core/rules.ts";
import { format, hint, parse, play, review, solve } from "../../../index.ts";
import { GAP, moveOf, quilt, quiltBoard } from "../rules.ts";

const boardOf = (text) => parse("quilt", text).value.board;
const tilesOf = ({ cells }) => cells.map((cell) => (cell === GAP ? "_" : cell)).join("");
const minimum = (board) => quiltMinimum(board, tilesOf(board), board.goal?.toString());

test.each(range(12))(
  "review %i agrees with plain search, and lists a region once",
  async (seed) => {
    const random = seeded(`review ${seed}`);
    const cells = range(8).map((cell) => (cell > 2 && random(8) === 0 ? GAP : random(3)));
    const start = quiltBoard({ width: 4, height: 2, cells }, [undefined, 1][seed % 2]);
    const played = [];
    for (let now = start; played.length < 3 && !quilt.isSolved(now); now = play(start, played)) {
      const legal = quilt.legalMoves(now);
      played.push(legal[random(legal.length)]);
    }
    const boards = replay(quilt, start, played);
    const { par, moves } = await review(start, played);
    expect(par).toBe(minimum(start));
    for (const [index, { move, cost, best, undecided }] of moves.entries()) {
      const after = (other) => quilt.play(boards[index], other);
      const needed = minimum(boards[index]);
      const results = new Map(
        quilt.legalMoves(boards[index]).map((one) => [tilesOf(after(one)), one]),
      );
      const good = [...results].filter(([, one]) => minimum(after(one)) < needed);
      expect(cost).toBe(minimum(after(move)) + 1 - needed);
      expect(best.map(after).map(tilesOf).sort()).toEqual(good.map(([tiles]) => tiles).sort());
      expect([best.includes(move), undecided]).toEqual([cost === 0, []]);
    }
  },
);

test.each([
  ["000/010/000", { kind: "wins" }],
  ["01210/", { kind: "clears", color: 2 }],
  ["01010/", { kind: "joins-most", regions: 2 }],
  ["0_0_1_1/", { kind: "recolors" }],
])("the hint for %s is %o", async (text, why) => {
  const advice = await hint(boardOf(text));
  expect(advice).toMatchObject({ why, isBest: true, standing: { kind: "on-par" } });
  expect(advice.nudge).toContain(advice.move);
});

test("a hint after a slip says how far back par is", async () => {
  const { standing } = await hint(boardOf("01210/"), [moveOf(0, 2), moveOf(4, 1)]);
  expect(standing).toEqual({ kind: "off-par", takeBack: 2 });
});

test("a solution touches the middle of a region", async () => {
  const board = boardOf("00000/01110/01110/01110/00000;goal=0");
  const { moves } = await solve(board);
  expect([moves, format(play(board, moves))]).toEqual([
    [moveOf(12, 0)],
    "00000/00000/00000/00000/00000;goal=0",
  ]);
});

test.each([
  [{ colors: [0] }, /must list each color/],
  [{ colors: [1, 0] }, /in order/],
  [{ goal: 2 }, /and the goal/],
  [{ cells: [GAP, GAP] }, /only gaps/],
  [{ start: 0 }, /no field "start"/],
  [
    { width: 99, height: 9, cells: range(891).map((cell) => cell % 2) },
    /891 regions; the limit is 500/,
  ],
])("the library refuses a board with a bad field (%#)", async (fields, cause) => {
  await expect(solve({ ...boardOf("01/"), ...fields })).rejects.toThrow(cause);
});
