// A board's tiling on the command line: its flag, its name, and its drawing.
import { place, range } from "../../core/grid.ts";
import { asDrawn, type Layout, pointsUp, TILINGS, type Tiling } from "../../core/tiling.ts";
import { Refusal } from "../input/args.ts";

export function readTiling(text: string | undefined): Tiling | undefined {
  const tiles = TILINGS.find((name) => name === text);
  if (tiles || text === undefined) return tiles;
  throw new Refusal(`--tiles takes one of ${TILINGS.join(", ")}, not "${text}".`);
}

/** The size, and what else a heading must say of the layout. */
export function describeLayout({ width, height, tiles = "squares", sideways }: Layout): string {
  const size = `${width}x${height}${tiles === "squares" ? "" : ` ${tiles}`}`;
  return sideways ? `${size}, rows drawn as columns` : size;
}

/** A cell's row and column as `drawCells` numbers them, from 1. */
export const drawnPlace = (layout: Layout, cell: number) => asDrawn(layout, place(layout, cell));

/** Such as "row 2, column 3", as the board is drawn. */
export const describeCell = (layout: Layout, cell: number): string =>
  `row ${drawnPlace(layout, cell).join(", column ")}`;

/** Which way a triangle points: down or up, and the same turned sideways. */
const POINTS = ["▼▲", "▶◀"];
const MARGIN = 4;

/** Lays out cells that are each `width` characters wide. Hexagons lie like bricks. */
export function drawCells(
  layout: Layout,
  cells: readonly string[],
  { width, isNumbered }: { width: number; isNumbered: boolean },
): string {
  const { tiles, sideways = false } = layout;
  const [across, down] = sideways ? [layout.height, layout.width] : [layout.width, layout.height];
  const isHexagons = tiles === "hexagons";
  // Half a tile must be a whole number of characters.
  const gap = isHexagons && width % 2 ? " " : "";
  const pitch = width + (tiles === "triangles" ? 1 : gap.length);

  function cellAt(x: number, y: number): string {
    const [row, column] = sideways ? [x, y] : [y, x];
    const point = tiles === "triangles" ? POINTS[+sideways]![+pointsUp(row, column)] : "";
    return point + cells[row * layout.width + column]! + gap;
  }

  function linesAt(y: number): string[] {
    const drawn = range(across).map((x) => cellAt(x, y));
    if (!isHexagons) return [drawn.join("")];
    if (!sideways) return [" ".repeat(y % 2 ? pitch / 2 : 0) + drawn.join("")];
    return [0, 1].map((half) =>
      drawn.map((cell, x) => (x % 2 === half ? cell : " ".repeat(pitch))).join(""),
    );
  }

  const margin = (label: string) => (isNumbered ? `${label} `.padStart(MARGIN) : "");
  const labels = range(across).map((x) =>
    `${x + 1}`.padStart(pitch - gap.length - 1).padEnd(pitch),
  );
  const lines = range(down).flatMap((y) =>
    linesAt(y).map((line, half) => margin(half ? "" : `${y + 1}`) + line),
  );
  return [...(isNumbered ? [margin("") + labels.join("")] : []), ...lines]
    .map((line) => line.trimEnd())
    .join("\n");
}
