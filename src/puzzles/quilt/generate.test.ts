import { expect, test } from "vitest";
import { quiltMinimum } from "../../../test/oracles/quilt-minimum.ts";
import { rows } from "../../core/grid.ts";
import { generate } from "../../library/generate.ts";

test.each([
  { width: 2, height: 1, colors: 2 },
  { width: 3, height: 2, colors: 5 },
  { width: 4, height: 3, colors: 3, par: 4 },
  { width: 1, height: 7, colors: 3, tiles: "triangles" },
  { width: 4, height: 3, colors: 3, tiles: "hexagons" },
  { width: 9, height: 1, colors: 3, tiles: "ring" },
])("a small board is as ordered, with the par of a plain search: %j", async (order) => {
  const { board, par } = await generate("quilt", { ...order, seed: "small" });
  const { colors, ...wanted } = order;
  expect({ ...board, par }).toMatchObject(wanted);
  expect(new Set(board.cells).size).toBe(colors);
  expect(par).toBe(quiltMinimum(board, board.cells.join("")));
});

test.each([{}, { par: 6 }, { width: 100 }])("a board with room is a pattern: %j", async (order) => {
  const { board } = await generate("quilt", { ...order, seed: "large" });
  expect(rows(board, board.cells).toReversed().flat()).toEqual(board.cells);
  expect(await generate("quilt", { ...order, seed: "large" })).toMatchObject({ board });
});

test.each([
  [{ width: 1 }, "already solved"],
  [{ colors: 11 }, "colors"],
  [{ colors: 5, par: 3 }, "Found no 9x9 board with par 3"],
])("%j is refused", async (order, message) => {
  await expect(generate("quilt", order)).rejects.toThrow(message);
});
