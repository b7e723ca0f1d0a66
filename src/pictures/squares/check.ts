// A reading checks itself: what would be left unexplained, if it were drawn over the picture?

import { range, rows } from "../../core/grid.ts";
import { neighborsOf } from "../../core/tiling.ts";
import { HOLE } from "../colors/cells.ts";
import { tintOf } from "../colors/light.ts";
import type { Edges } from "../edges.ts";
import {
  type Box,
  blend,
  type Color,
  distance,
  holds,
  mean,
  median,
  mix,
  nearest,
} from "../pixels.ts";
import { bodyOf, differences, type Place, placesIn } from "../samples.ts";
import type { Tiles } from "./tiles.ts";

/** The tiles' color that this is, if it is one. */
export function colorOf({ colors }: Tiles, color: Color): number | undefined {
  const id = nearest(colors, color);
  return distance(color, colors[id]!) < 24 ? id : undefined;
}

/** A thin gap may fill more of one spot than it usually does, so these go past 1. */
const SHARES = [0, 0.25, 0.5, 0.75, 1, 1.25, 1.5];

/** Between two cells there should be one of their colors, or the usual gap: never a third tile. */
export function hasTilesBetween(tiles: Tiles): boolean {
  const { box, width, cells, colors, colorAt } = tiles;
  const seams = new Map<number | undefined, { color: Color; sides: number[] }[]>();
  for (const [cell, [y, x]] of placesIn(box).entries()) {
    const add = (other: number, color: Color) => {
      const sides = [cells[cell]!, cells[other]!];
      const kind = sides[0] === sides[1] ? sides[0] : undefined;
      if (sides.includes(HOLE) || (kind === undefined && colors.length === 2)) return;
      if (!seams.get(kind)?.push({ color, sides })) seams.set(kind, [{ color, sides }]);
    };
    for (const along of [0.2, 0.8]) {
      if (x > box.left) add(cell - 1, colorAt(x, y + along));
      if (y > box.top) add(cell - width, colorAt(x + along, y));
    }
  }
  const foreign = [...seams.values()].flatMap((alike) => {
    const gap = blend(alike.map(({ color }) => color));
    return alike.filter(({ color, sides }) => {
      const isMix = (share: number) => {
        const [one, other] = sides.map((id) => colors[id]!) as [Color, Color];
        const mixes = [mix(one, other, share), mix(one, gap, share), mix(other, gap, share)];
        return mixes.some((mixed) => distance(color, mixed) < 30);
      };
      return colorOf(tiles, color) !== undefined && !SHARES.some(isMix);
    });
  });
  return foreign.length > Math.max(3, [...seams.values()].flat().length * 0.12);
}

/** The edges of triangles and hexagons run three ways, a sixth of a turn apart. */
export function hasSlantedTiles({ upright, level }: Edges, box: Box): boolean {
  const inside = [
    ...upright
      .filter((edge) => holds(box, edge.across, edge.along))
      .map(({ slope, step }) => ({ angle: Math.atan2(1, slope), step })),
    ...level
      .filter((edge) => holds(box, edge.along, edge.across))
      .map(({ slope, step }) => ({ angle: Math.atan2(slope, 1), step })),
  ];
  // Strong edges count for far more, since a paper's grain runs every way.
  const symmetry = (order: number) => {
    const sum = (part: (angle: number) => number) =>
      inside.reduce((total, { angle, step }) => total + part(order * angle) * step ** 2, 0);
    return Math.hypot(sum(Math.cos), sum(Math.sin)) / sum(() => 1);
  };
  return symmetry(6) > Math.max(0.3, symmetry(4));
}

/** In a grid that is too fine, the color changes only at every second or third line. */
export function isTooFine(tiles: Tiles, mayBeBricks: boolean): boolean {
  const across = rows(tiles, tiles.cells);
  const down = range(tiles.width).map((column) => across.map((line) => line[column]!));
  const [sideways = [], downward = []] = [across, down].map((lines) =>
    lines.flatMap((line, row) =>
      range(line.length)
        .filter((at) => at > 0 && line[at] !== line[at - 1])
        .map((at) => ({ row, at })),
    ),
  );
  /** Bricks shift by half a tile in each row. */
  const skipsBeat = (changes: typeof sideways, least: number, period: number, shift = 0) => {
    const counts = range(period).map(
      (beat) => changes.filter(({ row, at }) => (at + row * shift) % period === beat).length,
    );
    return changes.length >= least && Math.min(...counts) < changes.length / 30;
  };
  const isFine = (changes: typeof sideways, length: number) =>
    length > 5 &&
    (skipsBeat(changes, 16, 2) ||
      skipsBeat(changes, 24, 3) ||
      (mayBeBricks && skipsBeat(changes, 16, 2, 1)));
  const isDoubled =
    tiles.cells.length >= 36 && [sideways, downward].every((changes) => skipsBeat(changes, 4, 2));
  return isDoubled || isFine(sideways, tiles.width) || isFine(downward, tiles.height);
}

/** Where a board's ends are known, its grid is too fine only if square blocks of cells make it up. */
export function isSubdivided({ width, height, cells }: Tiles): boolean {
  const isBlock = (side: number) =>
    width % side === 0 &&
    height % side === 0 &&
    cells.every((id, cell) => {
      const [row, column] = [Math.floor(cell / width), cell % width];
      return id === cells[cell - (row % side) * width - (column % side)];
    });
  return [2, 3, 5].some(isBlock);
}

/** Whether colors change at many of a grid's lines, as they do not among the panels of a window. */
export function usesItsLines({ width, height, cells }: Tiles): boolean {
  const changes = (step: number) =>
    range(cells.length).filter((cell) => cell >= step && cells[cell] !== cells[cell - step]);
  const columns = new Set(
    changes(1)
      .map((cell) => cell % width)
      .filter(Boolean),
  );
  const lines = new Set(changes(width).map((cell) => Math.floor(cell / width)));
  return columns.size >= Math.max(2, width * 0.4) && lines.size >= Math.max(2, height * 0.4);
}

/** The tiles of a color that may be another one in shadow: it has that tint, and keeps to its own part. */
export function shadowed(tiles: Tiles): number[] {
  const { cells, colors } = tiles;
  const borders = cells.flatMap((id, cell) =>
    neighborsOf(tiles)
      [cell]!.filter((next) => cells[next] !== id)
      .map((next) => [id, cells[next]!] as const),
  );
  const lengths = colors.map((_, id) => borders.filter(([own]) => own === id).length);
  const isShadowOf = (dark: number, light: number) => {
    const isAlike =
      mean(colors[dark]!) < mean(colors[light]!) &&
      distance(tintOf(colors[dark]!), tintOf(colors[light]!)) < 0.15;
    if (!isAlike) return false;
    const expected = (lengths[dark]! * lengths[light]!) / borders.length;
    const met = borders.filter(([own, next]) => own === dark && next === light).length;
    return expected >= 1.5 && met < expected / 2;
  };
  const ids = range(colors.length);
  const shadows = ids.filter((dark) => ids.some((light) => isShadowOf(dark, light)));
  return range(cells.length).filter((cell) => shadows.includes(cells[cell]!));
}

/** Among two colors, the cells whose hue is not their color's, as when a dark floor passes for unlit lamps. */
export function offHue({ box, cells, colors, patchAt }: Tiles): number[] {
  if (colors.length !== 2) return [];
  const places = placesIn(box);
  const bodies = places.map((place) => bodyOf(patchAt(place)));
  const isInner = ([row, column]: Place) =>
    row > box.top && row < box.bottom - 1 && column > box.left && column < box.right - 1;
  // The outer lines of a small board may have more floor in them than it has lamps.
  const usuals = colors.map((_, id) => {
    const all = range(cells.length).filter((cell) => cells[cell] === id);
    const inner = all.filter((cell) => isInner(places[cell]!));
    return blend((inner.length > 1 ? inner : all).map((cell) => bodies[cell]!));
  });
  return bodies.flatMap((own, cell) => {
    const usual = usuals[cells[cell]!];
    const isOff = usual && distance(own, usual) > 25 && distance(tintOf(own), tintOf(usual)) > 0.5;
    return isOff ? [cell] : [];
  });
}

/** A level menu has its open levels first, and then its locked ones. */
export function isInOrder({ cells, colors }: Tiles): boolean {
  return (
    cells.length >= 12 &&
    cells.filter((id) => id !== cells[0]).length >= 4 &&
    cells.filter((id, cell) => id !== cells[cell - 1]).length === colors.length
  );
}

/** The buttons of a level menu or a keypad each have a mark of their own, at least so bold. */
export function isLabelled({ box, patchAt }: Tiles, pitch: number, boldness: number): boolean {
  // In small cells even the same mark falls on the pixels differently.
  if (pitch < 32) return false;
  const patches = placesIn(box).slice(0, 30).map(patchAt);
  const unique = patches.filter((patch) =>
    patches.every(
      (other) =>
        other === patch || differences(patch, other).filter((step) => step > boldness).length > 1,
    ),
  );
  return unique.length > patches.length * 0.6;
}

const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** Lamps that cannot be seen, with nothing to show where they end, may go on or stop short. */
export function hasUnseenLamps(tiles: Tiles, room: Box): boolean {
  const { box, cells, isBlank, colorAt } = tiles;
  if (cells.includes(HOLE)) return false;
  const isUnmarked = ([row, column]: Place, right: number, down: number) => {
    // Several paths side by side, since the rim of a dim lamp is lost in the noise on one.
    const path = range(41).map((step) =>
      blend(
        [-0.12, -0.06, 0, 0.06, 0.12].map((aside) =>
          colorAt(
            column + 0.5 + (right * step) / 40 + down * aside,
            row + 0.5 + (down * step) / 40 + right * aside,
          ),
        ),
        mean,
      ),
    );
    const steps = path.slice(3).map((color, step) => distance(color, path[step]!));
    return Math.max(...steps) < Math.max(5, 3.5 * median(steps));
  };
  return WAYS.some(([right, down]) => {
    const hasNext = (within: Box, [row, column]: Place) =>
      holds(within, column + 0.5 + right, row + 0.5 + down);
    const line = placesIn(box).filter((place) => !hasNext(box, place));
    const blanks = line.filter(isBlank);
    // A blank line at the picture's side may be a mere margin.
    if (!hasNext(room, line[0]!) && blanks.length < line.length) return false;
    return blanks.filter((place) => isUnmarked(place, right, down)).length > blanks.length / 2;
  });
}
