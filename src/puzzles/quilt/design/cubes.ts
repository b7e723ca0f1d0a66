// A released level depends on every draw here.
import { range } from "../../../core/grid.ts";
import { pick } from "../../../core/random.ts";
import { drawingOf } from "../../../core/shapes.ts";
import { medallionBoard } from "../motif.ts";
import { GAP } from "../rules.ts";
import { between, type Motif } from "./medallions.ts";

/** Cubes seen from a corner. The palette is the top, left and right faces, another top, and the ground. */
export const cubes: Motif = (palette, random) => {
  const side = pick([3, 4, 4, 5, 5, 5], random);
  const { cells: outline, ...layout } = medallionBoard("triangles", 2 * side, palette, random);
  const [isCyclic, hasWalls, tops] = [random(2), random(3), random(4)];
  const level = between(side + 1, 2 * side, random);
  // The far corners of boxes that stand in the corner of a room.
  const corners = range(between(2, 3 * side, random)).flatMap(() => {
    const sum = level + (random(4) ? 0 : 1);
    const [x, y] = [between(1, side, random), between(1, side, random)];
    const z = Math.max(1, Math.min(side, sum - x - y));
    return isCyclic
      ? [
          [x, y, z],
          [y, z, x],
          [z, x, y],
        ]
      : [
          [x, y, z],
          [y, x, z],
        ];
  });
  const isSolid = (at: number[]) =>
    at.some((value) => value < 0) ||
    corners.some((corner) => at.every((value, axis) => value < corner[axis]!));
  const { width, height, shapes } = drawingOf(layout);
  const cells = shapes.map(({ center }, cell) => {
    if (outline[cell] === GAP) return GAP;
    // Follow the line of sight, a third of a cube at a time, to the first face that it meets.
    const across = (center[0] - width / 2) / 3;
    const down = (center[1] - height / 2) / Math.sqrt(3);
    const cubeAt = (step: number) =>
      [down + across, down - across, 0].map((value) => Math.floor(value + (step + 0.5) / 3));
    let step = 6 * side;
    while (!isSolid(cubeAt(step))) step--;
    const cube = cubeAt(step);
    const axis = cubeAt(step + 1).findIndex((value, index) => value !== cube[index]);
    if (cube[axis]! < 0 && !hasWalls) return palette[4]!;
    if (axis < 2) return palette[2 - axis]!;
    const isOther = [false, cube[2]! % 2 !== 0, cube[2]! % 2 === 0, cube[2]! % 3 === 1][tops];
    return palette[isOther ? 3 : 0]!;
  });
  return { ...layout, cells };
};
