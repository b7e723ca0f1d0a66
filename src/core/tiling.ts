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

const SHORTEST_RING = 3;

/** The layout alone, without the fields that have their default. */
export function layoutOf({ width, height, tiles = "squares", sideways }: Layout): Layout {
  return { width, height, ...(tiles !== "squares" && { tiles }), ...(sideways && { sideways }) };
}

/** Every size can be tiled, but that a ring is one row of three or more. */
export function canTile({ width, height, tiles }: Layout): boolean {
  return tiles !== "ring" || (height === 1 && width >= SHORTEST_RING);
}

/** Whether the triangle at a row and column, counted from 0, has its point at the top. */
export const pointsUp = (row: number, column: number): boolean => (row + column) % 2 === 0;

type Place = readonly [row: number, column: number];

/** The places beside one in the rows above and below it. */
const ACROSS_ROWS: Record<Tiling, (row: number, column: number) => Place[]> = {
  squares: (row, column) => [
    [row - 1, column],
    [row + 1, column],
  ],
  triangles: (row, column) => [[pointsUp(row, column) ? row + 1 : row - 1, column]],
  // Odd rows sit half a tile to the right.
  hexagons: (row, column) =>
    [row - 1, row + 1].flatMap((other): Place[] => [
      [other, column],
      [other, column + (row % 2 ? 1 : -1)],
    ]),
  ring: () => [],
};

function findNeighbors({ width, height, tiles = "squares" }: Layout): Neighbors {
  return Array.from({ length: width * height }, (_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const beside = [column - 1, column + 1].map(
      (other): Place => [row, tiles === "ring" ? (other + width) % width : other],
    );
    return [...beside, ...ACROSS_ROWS[tiles](row, column)]
      .filter(([down, across]) => down >= 0 && down < height && across >= 0 && across < width)
      .map(([down, across]) => down * width + across)
      .sort((a, b) => a - b);
  });
}

const KEPT_LAYOUTS = 8;

/** Keeps what was computed for the latest layouts, since every move asks again. */
export function perLayout<T>(compute: (layout: Layout) => T): (layout: Layout) => T {
  const kept = new Map<string, T>();
  return (layout) => {
    const key = `${layout.width} ${layout.height} ${layout.tiles} ${layout.sideways}`;
    if (!kept.has(key)) kept.set(key, compute(layout));
    if (kept.size > KEPT_LAYOUTS) kept.delete(kept.keys().next().value!);
    return kept.get(key)!;
  };
}

export const neighborsOf = perLayout(findNeighbors);
