// Boards made to order, for the library and the command.
import { checkWhole } from "../../core/check.ts";
import { type Dealing, drawForPar } from "../../core/deal.ts";
import { range } from "../../core/grid.ts";
import { type Random, shuffled } from "../../core/random.ts";
import { findRegions } from "../../core/regions.ts";
import { type Layout, layoutOf, neighborsOf } from "../../core/tiling.ts";
import { MAX_COLORS, MAX_REGIONS } from "./limits.ts";
import { medallion, sew } from "./motif.ts";
import { GAP, type QuiltBoard, quiltBoard } from "./rules.ts";

export type QuiltOptions = {
  /** 4 by default in Quilt. Each of them is on the board. */
  readonly colors?: number | undefined;
};

const DEFAULT_COLORS = 4;
/** Regions times colors, up to which a proof is quick. */
const EASY_WORK = 220;
/** A pattern grows with the board from about this many tiles across. */
const PATTERN_SIDE = 10;
/** Tiles dealt in all before giving up on a par, and the most boards. Half may be patterns. */
const MOST_TILES = 2 ** 19;
const MOST_DRAWS = 2000;

/** Scraps of any shape, grown from `count` tiles. Every color is shown, however small the board. */
function scraps(layout: Layout, colors: number, count: number, random: Random): QuiltBoard {
  const neighbors = neighborsOf(layout);
  const cells = neighbors.map(() => GAP);
  const reached = shuffled(range(cells.length), random).slice(0, count);
  for (const [index, cell] of reached.entries()) {
    cells[cell] = index < colors ? index : random(colors);
  }
  for (const cell of reached) {
    for (const other of neighbors[cell]!) {
      if (cells[other] !== GAP) continue;
      cells[other] = cells[cell]!;
      reached.push(other);
    }
  }
  // A column of triangles falls into pairs, and growth does not reach them all.
  return quiltBoard({ ...layout, cells: cells.map((cell) => (cell === GAP ? 0 : cell)) });
}

export const dealing: Dealing<QuiltBoard, QuiltOptions> = {
  side: 9,
  options: ["colors"],
  async find(order, dealer) {
    const { random } = dealer;
    const layout = layoutOf(order);
    const area = order.width * order.height;
    if (area < 2) throw new RangeError("A Quilt board of one tile is already solved.");
    const { colors = Math.min(DEFAULT_COLORS, area), par } = order;
    checkWhole("colors", colors, 2, Math.min(MAX_COLORS, area));
    // Every color but one must go, and every move can join two regions.
    if (par !== undefined && (par < colors - 1 || par >= area)) return undefined;
    const wanted = Math.max(Math.floor(EASY_WORK / colors), 12 * (par ?? 0));
    const mostRegions = Math.min(area, wanted, MAX_REGIONS);
    const zoom = Math.max(1, Math.round(Math.max(order.width, order.height) / PATTERN_SIDE));
    const draws = Math.min(MOST_DRAWS, MOST_TILES / area);
    let patternsLeft = draws / 2;

    function draw(): QuiltBoard {
      while (patternsLeft-- > 0) {
        const pieces = medallion(layout, random, false, zoom);
        const grid = sew(layout, pieces, range(colors), random);
        const { palette, colorOf } = findRegions(grid, 0, GAP);
        if (palette.length === colors && colorOf.length <= mostRegions) return quiltBoard(grid);
      }
      return scraps(layout, colors, colors + random(mostRegions - colors + 1), random);
    }

    return drawForPar(dealer, { draw, draws, par, remedy: "fewer colors" });
  },
};
