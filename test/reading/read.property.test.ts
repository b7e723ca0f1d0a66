import fc from "fast-check";
import { expect, test } from "vitest";
import { rows } from "../../src/core/grid.ts";
import { seeded } from "../../src/core/random.ts";
import { PRESETS } from "../../src/puzzles/lights/presets.ts";
import { toObject } from "../../src/puzzles/puzzles.ts";
import { readBoard, readBoards } from "../../src/puzzles/readers.ts";
import { floodBoards, variantBoards } from "../any-board.ts";
import { familyOf } from "../family-boards.ts";
import { withWalls } from "../flood-boards.ts";
import { type Written, writeBoards } from "../written-boards.ts";

const written = (isWild: boolean) =>
  fc.noShrink(fc.nat()).map((seed) => writeBoards(seeded(`${seed}`), isWild));

/** Expects the boards that were written, unless the text is refused. Gives whether it was read. */
function isReadBack({ game, alphabet, tables, text, input }: Written): boolean {
  const read = readBoards(game, input);
  if (!read.ok) return false;
  const found = read.value.map(({ board, symbols }) =>
    rows(
      board,
      board.cells.map((id) => (game === "lights" ? alphabet : symbols)[id]),
    ),
  );
  expect(found, text).toEqual(tables);
  return true;
}

test.each([
  ["one board in a plain layout", false, 0.99],
  ["boards in any layout, one or several to a file,", true, 0.9],
])("%s comes back, or is refused, and is never another", (_, isWild, least) => {
  const samples = fc.sample(written(isWild), 2500);
  expect(samples.filter(isReadBack).length / samples.length).toBeGreaterThan(least);
});

test("a board that has lost a cell is refused", () => {
  fc.assert(
    fc.property(
      floodBoards(6, { minSide: 4 }),
      fc.nat(),
      fc.constantFrom("", " ", ","),
      (board, at, gap) => {
        const table = rows(board, board.cells);
        table[at % board.height]!.splice(at % board.width, 1);
        expect(readBoards("flood", table.map((row) => row.join(gap)).join("\n")).ok).toBe(false);
      },
    ),
    { numRuns: 500 },
  );
});

test("the library's board comes back from its JSON", () => {
  const presets = fc.constantFrom(...Object.values(PRESETS).map(familyOf));
  const boards = fc.oneof(withWalls(floodBoards(36, { anyStart: true })), variantBoards(), presets);
  fc.assert(
    fc.property(boards, fc.constantFrom(0, 2), (board, indent) => {
      const read = readBoard(board.game, JSON.stringify(toObject(board), null, indent));
      expect(read.ok && read.value.board).toEqual(board);
    }),
    { numRuns: 400 },
  );
});
