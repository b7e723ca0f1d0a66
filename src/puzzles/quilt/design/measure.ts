// What a Quilt level is judged by, besides its difficulty.
import { range } from "../../../core/grid.ts";
import { neighborsOfRegion, type Regions } from "../../../core/regions.ts";
import { neighborsOf } from "../../../core/tiling.ts";
import { moveOf, type QuiltBoard, regionsOf } from "../rules.ts";
import { partsOf } from "../solve/part.ts";

/** One of each move that joins regions, or that recolors an island of one region. */
export function usefulMoves(board: QuiltBoard): number[] {
  const neighbors = neighborsOf(board);
  return regionsOf(board).flatMap((region) => {
    const around = region.flatMap((cell) => neighbors[cell]!).map((cell) => board.cells[cell]);
    const others = board.colors.filter((color) => color !== board.cells[region[0]!]);
    const joining = others.filter((color) => around.includes(color));
    return (joining.length > 0 ? joining : others).map((color) => moveOf(region[0]!, color));
  });
}

/** The fewest moves, all on one region, that end a part in each color. Past `most`, infinite. */
function oneRegionLengths(regions: Regions, most: number): (color: number) => number {
  const { colorOf, palette } = regions;
  const all = range(colorOf.length);
  const setOf = (members: number[]) => members.reduce((set, at) => set | (1n << BigInt(at)), 0n);
  const around = all.map((region) => setOf([...neighborsOfRegion(regions, region)]));
  const ofColor = palette.map((_, color) => setOf(all.filter((at) => colorOf[at] === color)));
  const whole = setOf(all);
  // From each set of regions taken, to those regions and their neighbors.
  let reached = new Map(all.map((at) => [setOf([at]), setOf([at]) | around[at]!]));
  const endings = new Set(all.length === 1 ? palette : []);
  let moves = 0;
  for (; endings.size === 0 && moves < most; moves++) {
    const next = new Map<bigint, bigint>();
    for (const [taken, near] of reached) {
      for (const [color, members] of ofColor.entries()) {
        const grown = taken | (near & members);
        if (grown === whole) endings.add(palette[color]!);
        if (grown === taken || next.has(grown)) continue;
        if (ofColor.filter((set) => set & ~grown).length >= most - moves) continue;
        let wider = near;
        for (let added = grown ^ taken; added; ) {
          const region = added.toString(2).length - 1;
          wider |= around[region]!;
          added ^= 1n << BigInt(region);
        }
        next.set(grown, wider);
      }
    }
    reached = next;
  }
  return (color) => (endings.size === 0 ? Infinity : moves + (endings.has(color) ? 0 : 1));
}

/** Whether par can be made by playing one region again and again, or one on each island. */
export function oneRegionMakesPar(board: QuiltBoard, par: number): boolean {
  const parts = partsOf(board).map(({ regions }) => oneRegionLengths(regions, par));
  return (board.goal === undefined ? board.colors : [board.goal]).some(
    (color) => parts.reduce((total, lengthTo) => total + lengthTo(color), 0) <= par,
  );
}
