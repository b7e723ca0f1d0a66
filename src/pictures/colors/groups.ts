// Colors sorted into groups that look alike.
import { range } from "../../core/grid.ts";
import { blend, type Color, distance, mean, nearest, widest } from "../pixels.ts";
import { tintOf } from "./light.ts";

/** Colors closer than this are the same color, whatever else is in the picture. */
const SAME = 6;
const MOST_PARTS = 8;
const NEAR = 32;
const MOST_SHADES = 400;

/** Colors as the places that they have in a list. A stray fits no group. */
export interface Grouping {
  readonly groups: readonly number[][];
  readonly strays: readonly number[];
}

/** Colors that are the same, as the places that they have in the list. */
interface Shade {
  readonly color: Color;
  readonly members: number[];
}

export function shadesOf(colors: readonly Color[], radius = SAME / 2): Shade[] {
  const shades: Shade[] = [];
  for (const [at, color] of colors.entries()) {
    const shade = shades.find((known) => distance(known.color, color) <= radius);
    if (shade) shade.members.push(at);
    else if (shades.push({ color, members: [at] }) > MOST_SHADES)
      return shadesOf(colors, radius * 2);
  }
  return shades;
}

/** The groups that form when any two shades within `reach` of each other are joined. */
function linked(shades: readonly Shade[], reach: number): number[][] {
  const groups: number[][] = [];
  const left = new Set(shades);
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const { color } of group) {
      for (const other of left) {
        if (distance(color, other.color) <= reach && left.delete(other)) group.push(other);
      }
    }
    groups.push(group.flatMap(({ members }) => members));
  }
  return groups.sort((one, other) => other.length - one.length);
}

/**
 * As many groups as there are colors: the finest grouping that stays the same when the reach is
 * nearly doubled, but for a few strays. Noise and shading leave no such gap in the distances.
 */
export function naturalGroups(colors: readonly Color[], most: number): Grouping {
  const shades = shadesOf(colors);
  const few = Math.max(1, colors.length / 50);
  for (let reach = SAME; ; reach *= 1.25) {
    const [fine, coarse] = [linked(shades, reach), linked(shades, reach * 1.8)];
    const isLarge = (group: number[]) => group.length > few;
    const inLarge = (groups: number[][]) => groups.filter(isLarge).flat().length;
    const isSettled =
      fine.filter(isLarge).length === coarse.filter(isLarge).length &&
      inLarge(coarse) - inLarge(fine) <= few * 2;
    if (isSettled && coarse.length <= most)
      return withoutStrays(
        coarse.flatMap((group) => parted(group, colors)),
        colors,
      );
  }
}

/**
 * One group may be several colors: flat ones that are very close, or ones that a few odd tiles
 * have joined. It is parted if each part is far tighter than the gaps between them.
 */
function parted(group: number[], colors: readonly Color[]): number[][] {
  const middleOf = (part: readonly number[]) => blend(part.map((at) => colors[at]!));
  let parts = [group];
  while (parts.length < MOST_PARTS) {
    const middles = parts.map(middleOf);
    const offset = (at: number) => distance(colors[at]!, middles[nearest(middles, colors[at]!)]!);
    // The next middle is a color far from the others, though not one of the very oddest.
    const byOffset = group
      .map((at) => ({ at, offset: offset(at) }))
      .sort((one, other) => other.offset - one.offset);
    const far = byOffset[Math.floor(group.length / 16)]!;
    if (far.offset < SAME * 0.7) break;
    parts = sorted(
      group,
      colors,
      sorted(group, colors, [...middles, colors[far.at]!]).map(middleOf),
    );
    if (parts.length <= middles.length) break;
    const next = parts.map(middleOf);
    const isTight = (part: number[], id: number) => {
      const gap = Math.min(
        ...next.filter((_, at) => at !== id).map((other) => distance(other, next[id]!)),
      );
      const spread = mean(part.map((at) => distance(colors[at]!, next[id]!)));
      return (
        gap > 4 &&
        spread < gap / (gap > NEAR ? 4.5 : 7) &&
        part.length >= Math.max(2, group.length / 14)
      );
    };
    if (parts.every(isTight)) return parts;
  }
  return [group];
}

/** Each member with the nearest middle. */
function sorted(
  members: readonly number[],
  colors: readonly Color[],
  middles: readonly Color[],
): number[][] {
  const groups = middles.map((): number[] => []);
  for (const at of members) groups[nearest(middles, colors[at]!)]!.push(at);
  return groups.filter((group) => group.length > 0);
}

/**
 * A few tiles very near to a common color that varies are that color in other light. So is a lone one that is
 * far nearer to a color than colors are to each other: it is under the pointer.
 */
function withoutStrays(all: readonly number[][], colors: readonly Color[]): Grouping {
  const groups = all.map((members) => ({
    members,
    color: blend(members.map((at) => colors[at]!)),
  }));
  const gapOf = (one: Shade, others: readonly Shade[]) =>
    Math.min(
      ...others.filter((other) => other !== one).map((other) => distance(one.color, other.color)),
    );
  const near = Math.min(NEAR, widest(groups.map(({ color }) => color)) / 8);
  const isFlat = ({ members, color }: Shade) =>
    mean(members.map((at) => distance(colors[at]!, color))) < 1;
  const isOffshoot = (one: Shade) =>
    groups.some((other) => {
      const isSameTint = distance(tintOf(one.color), tintOf(other.color)) < 0.3;
      const isNear = distance(one.color, other.color) < (isSameTint ? near * 1.8 : near);
      const varies = () => widest(other.members.slice(0, 40).map((at) => colors[at]!));
      const isMinor = () =>
        one.members.length < colors.length / 12 ||
        (isSameTint && varies() > distance(one.color, other.color) / 2);
      return isNear && other.members.length > one.members.length && !isFlat(other) && isMinor();
    });
  const common = groups.filter((group) => group.members.length > 1 && !isOffshoot(group));
  const reach = common.length > 1 ? Math.min(...common.map((one) => gapOf(one, common))) / 2 : 0;
  const isStray = (one: Shade) =>
    isOffshoot(one) || (one.members.length === 1 && gapOf(one, common) < reach);
  return {
    groups: groups.filter((group) => !isStray(group)).map(({ members }) => members),
    strays: groups.filter(isStray).flatMap(({ members }) => members),
  };
}

/** The `count` groups whose colors lie closest to their group's middle, or one if all are alike. */
export function groupsOf(colors: readonly Color[], count: number): Grouping {
  const shades = shadesOf(colors);
  if (linked(shades, SAME).length === 1) return { groups: [range(colors.length)], strays: [] };
  const cost = (middles: readonly Color[]) =>
    shades.reduce(
      (sum, { color, members }) =>
        sum + members.length * Math.min(...middles.map((middle) => distance(middle, color))),
      0,
    );
  const withBest = (others: readonly Color[]) =>
    shades
      .map(({ color }) => ({ middles: [...others, color], cost: cost([...others, color]) }))
      .reduce((best, next) => (next.cost < best.cost ? next : best)).middles;
  let middles: Color[] = [];
  // Once all are chosen, each is chosen again, knowing the others.
  for (let round = 0; round < 2 * count; round++)
    middles = withBest(middles.slice(round < count ? 0 : 1));
  const groups = sorted(range(colors.length), colors, middles);
  // A state that is clearly two colors has taken in something else.
  const strays = groups.flatMap((group) => {
    const [most = [], ...others] = parted(group, colors).sort(
      (one, other) => other.length - one.length,
    );
    return others
      .filter((part) => distance(colors[part[0]!]!, colors[most[0]!]!) > NEAR / 2)
      .flat();
  });
  return { groups, strays };
}
