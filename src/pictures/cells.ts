// The cells of a frame, each given a color, with those that may have the wrong one.
import { range } from "../core/grid.ts";
import { groupsOf, naturalGroups, nearest } from "./groups.ts";
import { blend, type Color, distance, mean, median, widest } from "./pixels.ts";
import { differences, type Patch, typical, VIEWS, type View } from "./samples.ts";

/** How many colors a board has: a number that its rules fix, or whatever is seen, up to a limit. */
export type Palette = { readonly exactly: number } | { readonly atMost: number };

export interface Cells {
  /** For each cell, its place in `colors`. */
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

/** By the view that tells the cells apart with the fewest doubts. */
export function sortCells(patches: readonly Patch[], palette: Palette): Cells {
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

  const marked = range(looks.length).filter((id) => widest(looks[id]!) > 25);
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
