// Which tiles touch. Nothing else knows it.

export const TILINGS = ["squares", "triangles", "hexagons", "ring"] as const;
export type Tiling = (typeof TILINGS)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How a board's rows and columns lie. A field that has its default is left out. */
export interface Layout extends Size {
  /** Squares by default. */
  readonly tiles?: Tiling | undefined;
  /** The rows are drawn as columns, and nothing else changes. */
  readonly sideways?: boolean | undefined;
}

/** By cell: the cells that share an edge with it, in order. */
export type Neighbors = readonly (readonly number[])[];

export const SHORTEST_RING = 3;

/** The layout alone, without the fields that have their default. */
export function layoutOf({ width, height, tiles = "squares", sideways }: Layout): Layout {
  if (tiles === "squares" && !sideways) return { width, height };
  return { width, height, ...(tiles !== "squares" && { tiles }), ...(sideways && { sideways }) };
}

/** Every size can be tiled, but that a ring is one row of three or more. */
export function canTile({ width, height, tiles }: Layout): boolean {
  return tiles !== "ring" || (height === 1 && width >= SHORTEST_RING);
}

/** A pair of values for a row and a column, in the order in which the board is drawn. */
export const asDrawn = <T>({ sideways }: Layout, [one, other]: readonly [T, T]): [T, T] =>
  sideways ? [other, one] : [one, other];

/** Whether the triangle at a row and column, counted from 0, has its point at the top. */
export const pointsUp = (row: number, column: number): boolean => (row + column) % 2 === 0;

/** The cells beside one, in order. Plain steps, since a large board asks ten thousand times. */
function around({ width, height, tiles = "squares" }: Layout, cell: number): number[] {
  if (tiles === "ring")
    return [(cell + 1) % width, (cell + width - 1) % width].sort((a, b) => a - b);
  const [row, column] = [Math.floor(cell / width), cell % width];
  const found: number[] = [];
  function add(down: number, across: number): void {
    if (down >= 0 && down < height && across >= 0 && across < width)
      found.push(down * width + across);
  }
  function addFromRow(other: number): void {
    if (tiles === "triangles" && pointsUp(row, column) !== other > row) return;
    // Odd rows of hexagons sit half a tile to the right.
    if (tiles === "hexagons" && row % 2 === 0) add(other, column - 1);
    add(other, column);
    if (tiles === "hexagons" && row % 2 === 1) add(other, column + 1);
  }
  addFromRow(row - 1);
  add(row, column - 1);
  add(row, column + 1);
  addFromRow(row + 1);
  return found;
}

const findNeighbors = (layout: Layout): Neighbors =>
  Array.from({ length: layout.width * layout.height }, (_, cell) => around(layout, cell));

const KEPT_LAYOUTS = 8;

/** Keeps what was computed for the latest layouts, since every move asks again. */
export function perLayout<T>(compute: (layout: Layout) => T): (layout: Layout) => T {
  const kept: { layout: Layout; value: T }[] = [];
  return (layout) => {
    const { width, height, tiles, sideways } = layout;
    for (const { layout: old, value } of kept) {
      const isSameSize = old.width === width && old.height === height;
      if (isSameSize && old.tiles === tiles && old.sideways === sideways) return value;
    }
    kept.unshift({ layout: { width, height, tiles, sideways }, value: compute(layout) });
    kept.length = Math.min(kept.length, KEPT_LAYOUTS);
    return kept[0]!.value;
  };
}

export const neighborsOf = perLayout(findNeighbors);
