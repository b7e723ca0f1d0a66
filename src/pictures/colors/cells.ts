// The cells of a frame, each given a color, with those that may have the wrong one.
import { range } from "../../core/grid.ts";
import type { Layout, Size } from "../../core/tiling.ts";
import { blend, type Color, distance, mean, median, nearest, widest } from "../pixels.ts";
import { bodyOf, differences, type Patch, typical, VIEWS, type View } from "../samples.ts";
import { groupsOf, naturalGroups, shadesOf } from "./groups.ts";
import { groupBySeams, type Shading } from "./shading.ts";

/** How many colors a board has: a number that its rules fix, or whatever is seen, up to a limit. */
export type Palette = ({ readonly exactly: number } | { readonly atMost: number }) & {
  /** For a puzzle whose colors are far apart, and are each shown in many shades. */
  readonly shading?: Shading;
  /** A grid of one of these sizes, either way round, is taken to end where it seems to. */
  readonly sizes?: readonly Size[];
};

/** The value of a cell in which only the background shows. */
export const HOLE = -1;

export interface Cells {
  /** For each cell, its place in `colors`, or `HOLE`. */
  readonly cells: readonly number[];
  readonly colors: readonly Color[];
  readonly doubts: readonly number[];
  /** The colors whose tiles have a pattern on them. */
  readonly marked: readonly number[];
  /** How far a usual cell is from its color's look, as a share of how far the next look is. */
  readonly blur: number;
  /** The color that one more patch would surely have, if any. */
  match(patch: Patch): number | undefined;
}

/** Colors closer than this could be one color under uneven light. */
const CLOSE = 14;
const FAINT = 100;
/** A spot that differs by this much shows something else: a cursor, a menu, a mark. */
const COVERED = 60;
const FEW_SHADES = 6;
/** Every two regions are compared, which takes too long on more cells. */
const MOST_SHADED = 700;

/** A cell with no patch is a hole. */
export function sortCells(
  layout: Layout,
  patches: readonly (Patch | undefined)[],
  palette: Palette,
): Cells {
  if (palette.shading && patches.length <= MOST_SHADED && !isFlat(patches))
    return sortShaded(layout, patches, palette.shading);
  const drawn = range(patches.length).filter((cell) => patches[cell]);
  const sorted = sortByBestView(
    drawn.map((cell) => patches[cell]!),
    palette,
  );
  const cells = patches.map(() => HOLE);
  for (const [at, cell] of drawn.entries()) cells[cell] = sorted.cells[at]!;
  return { ...sorted, cells, doubts: sorted.doubts.map((at) => drawn[at]!) };
}

/** Whether the tiles come in only a few exact colors, of which any two may be close. */
function isFlat(patches: readonly (Patch | undefined)[]): boolean {
  const bodies = patches.filter((patch) => patch !== undefined).map(bodyOf);
  return shadesOf(bodies).length <= FEW_SHADES;
}

function sortShaded(
  layout: Layout,
  patches: readonly (Patch | undefined)[],
  { flatten, reach }: Shading,
): Cells {
  const bodies = patches.map((patch) => patch && bodyOf(patch));
  const flat = bodies.map((color) => color && flatten(color));
  const { groups, strays } = groupBySeams(layout, flat, reach);
  const cells = patches.map((_, cell) => groups.findIndex((group) => group.includes(cell)));
  const looks = groups.map((group) => typical(group.map((cell) => patches[cell]!)));
  const colors = looks.map(bodyOf);
  const gaps = gapsOf(colors, distance);
  /** How a patch differs from a look at each spot, but for its shade. */
  const offsets = (patch: Patch, look: Patch) => {
    const [own, usual] = [bodyOf(patch), bodyOf(look)];
    const shaded = (color: Color, at: number) => color[at]! + own[at]! - usual[at]!;
    return look.map((color): Color => [shaded(color, 0), shaded(color, 1), shaded(color, 2)]);
  };
  const isCovered = (patch: Patch, id: number) =>
    differences(patch, offsets(patch, looks[id]!)).filter((step) => step > COVERED).length >
    patch.length / 4;
  const tiles = groups.flat();
  return {
    cells,
    colors,
    doubts: tiles.filter(
      (cell) =>
        strays.includes(cell) ||
        groups[cells[cell]!]!.length === 1 ||
        isCovered(patches[cell]!, cells[cell]!),
    ),
    blur: median(
      tiles.map((cell) => {
        const [patch, id] = [patches[cell]!, cells[cell]!];
        return misfit(patch, offsets(patch, looks[id]!), 0.8) / gaps[id]!;
      }),
    ),
    marked: markedOf(looks),
    match(patch) {
      const color = flatten(bodyOf(patch));
      const cell =
        tiles[
          nearest(
            tiles.map((tile) => flat[tile]!),
            color,
          )
        ]!;
      const isNear = distance(flat[cell]!, color) < reach * 0.7;
      return isNear && !isCovered(patch, cells[cell]!) ? cells[cell] : undefined;
    },
  };
}

const markedOf = (looks: readonly Patch[]) =>
  range(looks.length).filter((id) => widest(looks[id]!) > 25);

/** By the view that tells the cells apart with the fewest doubts. */
function sortByBestView(patches: readonly Patch[], palette: Palette): Cells {
  function faults({ colors, doubts, blur }: Cells): number {
    if (colors.length === 1) return 0.5;
    // A faint difference may be the mere glow of a lamp that another view would see whole.
    const faint = Math.max(0, 1 - widest(colors) / FAINT) / 4;
    return doubts.length / patches.length + Math.max(0, blur - 0.15) + faint;
  }
  let best: Cells | undefined;
  for (const view of VIEWS) {
    const next = sortBy(view, patches, palette);
    // Splitting a color always makes a closer fit, so it must gain more than a little.
    const more = best && best.colors.length > 1 ? next.colors.length - best.colors.length : 0;
    const toll = Math.max(0, more) * 0.05;
    if (!best || faults(next) + toll < faults(best)) best = next;
    if (faults(best) === 0) break;
  }
  return best!;
}

function sortBy(view: View, patches: readonly Patch[], palette: Palette): Cells {
  const seen = patches.map(view);
  const isFixed = "exactly" in palette;
  const { groups, strays } = isFixed
    ? groupsOf(seen, palette.exactly)
    : naturalGroups(seen, palette.atMost);
  const colors = groups.map((group) => blend(group.map((cell) => seen[cell]!)));
  const looks = groups.map((group) => typical(group.map((cell) => patches[cell]!)));
  const cells = seen.map((color) => nearest(colors, color));

  const offsets = cells.map((id, cell) => distance(seen[cell]!, colors[id]!));
  const spread = median(offsets);

  const isLike = (patch: Patch, color: Color, id: number) => {
    const own = distance(color, colors[id]!);
    const covered = differences(patch, looks[id]!).filter((step) => step > COVERED);
    return (
      covered.length <= patch.length / 4 &&
      colors.every((other, at) => at === id || own <= 0.4 * distance(color, other))
    );
  };

  const marked = markedOf(looks);
  const gaps = gapsOf(colors, distance);
  const tooClose = Math.max(CLOSE, colors.length > 2 ? Math.max(...gaps) / 8 : 0);
  // Flat colors that are both common are two, however close.
  const isFlat = (id: number) =>
    mean(groups[id]!.map((cell) => offsets[cell]!)) < 1 &&
    groups[id]!.length > Math.max(3, cells.length / colors.length / 3);
  const isShaky = groups.map(({ length }, id) => {
    const isTwin = (other: Color, at: number) =>
      at !== id && distance(other, colors[id]!) < tooClose && length <= groups[at]!.length;
    return (
      (length === 1 && (!isFixed || marked.includes(id))) ||
      (colors.some(isTwin) && !(isFlat(id) && gaps[id]! > 7))
    );
  });
  const allowed = groups.map((group, id) => {
    const isEven = group.filter((cell) => offsets[cell]! < 2).length >= group.length * 0.7;
    return isEven ? CLOSE / 2 : Math.max(CLOSE * 1.5, 6 * spread, gaps[id]! / 6);
  });
  const doubts = range(cells.length).filter(
    (cell) =>
      isShaky[cells[cell]!] ||
      strays.includes(cell) ||
      // One color may be two.
      offsets[cell]! > allowed[cells[cell]!]! ||
      !isLike(patches[cell]!, seen[cell]!, cells[cell]!),
  );

  const apart = (one: Patch, other: Patch) => mean(differences(one, other));
  const lookGaps = gapsOf(looks, apart);
  const blur = median(
    cells.map((id, cell) => misfit(patches[cell]!, looks[id]!, 0.8) / lookGaps[id]!),
  );
  // What covers a cell seldom covers all of it, so its best spots decide.
  for (const cell of doubts) {
    const isAlone = groups[cells[cell]!]!.length === 1;
    // A cell that is its color's only one matches that look for no good reason.
    const misses = looks.map((look, id) =>
      isAlone && id === cells[cell] ? CLOSE : misfit(patches[cell]!, look, 0.3),
    );
    if (Math.min(...misses) < misses[cells[cell]!]! / 2)
      cells[cell] = misses.indexOf(Math.min(...misses));
  }

  return {
    cells,
    colors,
    doubts,
    blur,
    marked,
    match(patch) {
      const color = view(patch);
      const id = nearest(colors, color);
      const isNear = distance(color, colors[id]!) <= CLOSE / 2 + 4 * spread;
      return isNear && isLike(patch, color, id) ? id : undefined;
    },
  };
}

/** The mean difference over that share of the spots which differ least. */
function misfit(patch: Patch, look: Patch, share: number): number {
  const rising = differences(patch, look).sort((one, other) => one - other);
  return mean(rising.slice(0, rising.length * share));
}

/** How far each is from the nearest other. */
function gapsOf<T>(items: readonly T[], apart: (one: T, other: T) => number): number[] {
  return items.map((item) =>
    Math.min(255, ...items.filter((other) => other !== item).map((other) => apart(item, other))),
  );
}
