// Patterns on squares. A released level depends on every draw here.
import { range } from "../../../core/grid.ts";
import { pick, type Random } from "../../../core/random.ts";
import type { Layout } from "../../../core/tiling.ts";
import { medallion, medallionBoard, sew, spotOf } from "../motif.ts";
import { GAP } from "../rules.ts";
import { between, type Motif } from "./medallions.ts";

/** Names the piece at a column and a row, or leaves a gap. */
type Cut = (x: number, y: number) => string | undefined;

/** Steps from the nearer end, which makes a pattern its own mirror image. */
const folded = (at: number, length: number) => Math.min(at, length - 1 - at);
const zigzag = (at: number, reach: number) => Math.abs((at % (2 * reach)) - reach);

/** Cuts a rectangle, inside a border of some tiles. */
function cloth(layout: Layout, cut: Cut, palette: readonly number[], random: Random, border = 0) {
  const [width, height] = [layout.width + 2 * border, layout.height + 2 * border];
  const pieces = range(width * height).map((cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const isBorder = Math.min(folded(x, width), folded(y, height)) < border;
    return isBorder ? "border" : cut(x - border, y - border);
  });
  return sew({ ...layout, width, height }, pieces, palette, random);
}

/** Square blocks, by their traditional names. */
export const BLOCKS: Record<string, (side: number, random: Random) => Cut> = {
  logCabin: (side) => (x, y) => {
    const ring = Math.min(folded(x, side), folded(y, side));
    if (side - 2 * ring <= 2) return "hearth";
    const far = side - 1 - ring;
    const logs = [y === ring && x < far, x === far && y < far, y === far && x > ring, true];
    return `${ring} ${logs.indexOf(true) % (side > 6 ? 4 : 2)}`;
  },
  courthouseSteps: (side) => (x, y) => {
    const [across, down] = [folded(x, side), folded(y, side)];
    return `${Math.min(across, down)} ${across < down}`;
  },
  quarterCabin: (_, random) => {
    const shift = random(2);
    return (x, y) => `${Math.max(x, y, shift)}`;
  },
  railFence: () => (x) => `${x}`,
  steps: (_, random) => {
    const shift = random(2);
    return (x, y) => `${(x + y + shift) >> 1}`;
  },
  medallion: (side, random) => {
    const pieces = medallion({ width: side, height: side }, random);
    return (x, y) => pieces[y * side + x];
  },
};

/** How a block lies, by its column and row among the blocks. */
const SETTINGS: readonly ((x: number, y: number, far: number, at: number[]) => number[])[] = [
  (x, y, far, [column, row]) => [column! % 2 ? far - x : x, row! % 2 ? far - y : y],
  (x, y, far, [column, row]) => [column! % 2 ? x : far - x, row! % 2 ? y : far - y],
  (x, y, _, [column, row]) => ((column! + row!) % 2 ? [y, x] : [x, y]),
  (x, y, far, [column, row]) => {
    if (row! % 2) return column! % 2 ? [far - x, far - y] : [far - y, x];
    return column! % 2 ? [y, far - x] : [x, y];
  },
];

/** One block repeated, in up to three sets of colors. Between blocks is a sash, a gap or nothing. */
export const blocks =
  (kinds: readonly string[], hasGaps = false): Motif =>
  (palette, random) => {
    // Columns and rows of blocks, and the side of one.
    const sizes = [
      [2, 2, 3],
      [2, 2, 4],
      [2, 2, 5],
      [2, 2, 5],
      [3, 3, 3],
      [2, 3, 3],
      hasGaps ? [2, 1, 5] : [3, 3, 4],
      hasGaps ? [1, 2, 5] : [2, 2, 6],
    ];
    const [columns, rows, side] = pick(sizes, random) as [number, number, number];
    const sash = hasGaps || (side * columns < 11 && random(3) === 0) ? 1 : 0;
    const step = side + sash;
    const layout = { width: columns * step - sash, height: rows * step - sash };
    const [block, setting] = [BLOCKS[pick(kinds, random)]!(side, random), pick(SETTINGS, random)];
    const sets = random(3);
    const cut: Cut = (x, y) => {
      if (x % step === side || y % step === side) return hasGaps ? undefined : "sash";
      const [column, row] = [Math.floor(x / step), Math.floor(y / step)];
      const [inX, inY] = setting(x % step, y % step, side - 1, [column, row]);
      const set = [0, (column + row) % 2, folded(column, columns) + folded(row, rows) + (row % 2)];
      return `${set[hasGaps ? sets || 1 : sets]} ${block(inX!, inY!)}`;
    };
    const border = !hasGaps && layout.height < 10 ? random(2) : 0;
    return cloth(layout, cut, palette, random, border);
  };

export const cabin: Motif = (palette, random) => {
  const side = between(7, 10, random);
  const block = BLOCKS[pick(["logCabin", "courthouseSteps"], random)]!(side, random);
  return cloth({ width: side, height: side }, block, palette, random);
};

/** Ribbons that pass over and under each other. */
export const weave: Motif = (palette, random) => {
  const [ribbon, space] = pick(
    [
      [1, 1],
      [2, 1],
      [2, 1],
      [1, 2],
      [2, 2],
    ],
    random,
  ) as [number, number];
  const step = ribbon + space;
  const count = between(2, Math.floor((12 - space) / step), random);
  const side = count * step + space;
  const [hasHoles, hasStripes, isPlaid] = [random(3) === 0, random(3) > 0, random(4) === 0];
  const cut: Cut = (x, y) => {
    const [column, row] = [Math.floor(x / step), Math.floor(y / step)];
    const [isWarp, isWeft] = [x % step >= space, y % step >= space];
    if (!isWarp && !isWeft) return hasHoles ? undefined : "ground";
    if (isWarp && isWeft && isPlaid) return "crossing";
    const isWarpOnTop = isWarp && (!isWeft || (column + row) % 2 === 0);
    return `${isWarpOnTop} ${hasStripes && folded(isWarpOnTop ? column : row, count)}`;
  };
  return cloth({ width: side, height: side }, cut, palette, random);
};

/** Zigzag bands, which may change color at upright stripes. */
export const chevrons: Motif = (palette, random) => {
  const [reach, band] = [between(2, 5, random), between(2, 3, random)];
  const layout = { width: reach === 3 ? 7 : reach === 5 ? 11 : 9, height: between(9, 11, random) };
  const [isMirrored, stripe, repeat] = [random(2), random(4), between(3, 6, random)];
  const cut: Cut = (x, y) => {
    const level = Math.floor(
      ((isMirrored ? folded(y, layout.height) : y) + zigzag(x, reach)) / band,
    );
    const fromMiddle = Math.abs(x - (layout.width - 1) / 2);
    if (stripe === 1 && fromMiddle === 0) return "spine";
    return `${level % repeat} ${stripe > 1 && fromMiddle < stripe}`;
  };
  return cloth(layout, cut, palette, random);
};

/** Rows of plain stripes and of bars, the same from the top as from the bottom. */
export const runner: Motif = (palette, random) => {
  const layout = { width: 9, height: pick([7, 9, 11], random) };
  const bands = range(6).flatMap((band) => {
    const [bar, shift] = [band % 2 ? 9 : between(1, 3, random), random(2)];
    const repeat = between(2, 4, random);
    const cut = (x: number) => `${band} ${Math.floor((folded(x, 9) + shift) / bar) % repeat}`;
    return range(band % 2 ? 1 : between(1, 2, random)).map(() => cut);
  });
  return cloth(layout, (x, y) => bands[folded(y, layout.height)]!(x), palette, random);
};

/** Two centers, whose ripples meet in the middle. */
export const twins: Motif = (palette, random) => {
  const side = between(8, 11, random);
  const [near, isDiagonal, band] = [between(1, 3, random), random(2), between(1, 2, random)];
  const [isDiamond, isAlike] = [band === 2 && random(3) > 0, random(2)];
  const first = [isDiagonal ? near : (side - 1) / 2, near] as const;
  const distance = (x: number, y: number) => {
    const [across, down] = [Math.abs(x - first[0]) | 0, Math.abs(y - first[1])];
    return isDiamond ? across + down : Math.max(across, down);
  };
  const cut: Cut = (x, y) => {
    const [one, other] = [distance(x, y), distance(side - 1 - x, side - 1 - y)];
    const [ring, otherRing] = [Math.floor(one / band), Math.floor(other / band)];
    if (ring === otherRing) return `both ${ring}`;
    return `${Math.min(ring, otherRing)} ${isAlike || one < other}`;
  };
  return cloth({ width: side, height: side }, cut, palette, random);
};

/** A medallion that a moat cuts into a center and what lies round it. */
export const moated: Motif = (palette, random) => {
  const grid = medallionBoard(undefined, between(9, 11, random), palette, random);
  const [isDiamond, radius] = [random(2), between(2, 3, random)];
  const cells = grid.cells.map((color, cell) => {
    const [along, aside, across] = spotOf(grid, cell);
    const isMoat = isDiamond ? across === radius + 2 : Math.max(along, aside) === radius;
    return isMoat ? GAP : color;
  });
  return { ...grid, cells };
};
