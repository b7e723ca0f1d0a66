import type { Size } from "../../core/grid.ts";

/** In tiles. The same as a lone tile's corners in boards.css. */
const RADIUS = 0.2;

/** Clockwise from the top left, as `border-radius` lists them. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

export interface RegionShape {
  /** The region's border as an SVG path, in which a tile is one unit. */
  readonly border: string;
  /** A `border-radius` for each of its tiles, so that they fuse and only outer corners are round. */
  readonly radii: ReadonlyMap<number, string>;
}

export function regionShape({ width }: Size, cells: readonly number[]): RegionShape {
  const region = new Set(cells);
  const radii = new Map<number, string>();
  let border = "";
  for (const cell of cells) {
    const column = cell % width;
    const [x, y] = [column + 0.5, (cell - column) / width + 0.5];
    // Each corner draws the halves of the two edges that meet in it.
    const rounded = CORNERS.map(([across, down]) => {
      const isSideOpen =
        column + across < 0 || column + across === width || !region.has(cell + across);
      const isEndOpen = !region.has(cell + down * width);
      const isRound = isSideOpen && isEndOpen;
      const straight = isRound ? 0.5 - RADIUS : 0.5;
      if (isSideOpen) border += `M${x + across / 2} ${y}v${down * straight}`;
      if (isRound) border += `q0 ${down * RADIUS} ${-across * RADIUS} ${down * RADIUS}`;
      if (isEndOpen) border += `M${x} ${y + down / 2}h${across * straight}`;
      return isRound ? `${RADIUS * 100}%` : "0";
    });
    radii.set(cell, rounded.join(" "));
  }
  return { border, radii };
}
