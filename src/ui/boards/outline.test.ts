import { expect, test } from "vitest";
import { range } from "../../core/grid.ts";
import { neighborsOf } from "../../core/tiling.ts";
import { outline } from "./outline.ts";

const loops = (layout, cells) => outline(layout, cells).split("Z").slice(0, -1);
const corners = (width, height, cells) =>
  loops({ width, height }, cells).map((loop) =>
    [...loop.matchAll(/Q(\d+) (\d+)/g)].map(([, x, y]) => `${x / 100},${y / 100}`).join(" "),
  );

test("an outline turns at each corner of the region, and goes round a hole too", () => {
  expect(corners(2, 2, [0, 1, 2])).toEqual(["0,0 2,0 2,1 1,1 1,2 0,2"]);
  expect(corners(3, 3, [0, 1, 2, 3, 5, 6, 7, 8])).toEqual(["0,0 3,0 3,3 0,3", "2,1 1,1 1,2 2,2"]);
});

test.each([
  ["squares", 4, 3],
  ["triangles", 7, 4],
  ["hexagons", 5, 4],
  ["ring", 3, 1],
  ["ring", 30, 1],
])("two %s are drawn as one shape just when they are neighbors", (tiles, width, height) => {
  for (const sideways of [false, true]) {
    const layout = { tiles, width, height, sideways };
    const cells = range(width * height);
    const fused = cells.map((cell) =>
      cells.filter((other) => other !== cell && loops(layout, [cell, other]).length === 1),
    );
    expect(fused).toEqual(neighborsOf(layout));
  }
});
