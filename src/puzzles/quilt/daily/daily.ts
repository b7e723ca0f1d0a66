// Every date's board depends on every draw here, so none may change.
import { type Day, weekday } from "../../../core/days.ts";
import { type Grid, range, rows } from "../../../core/grid.ts";
import { pick, type Random, seeded, shuffled } from "../../../core/random.ts";
import { findRegions, neighborsOfRegion, regionAt } from "../../../core/regions.ts";
import { pointsUp } from "../../../core/tiling.ts";
import { PALETTES } from "../palettes.ts";
import { GAP, type QuiltBoard, quiltBoard } from "../rules.ts";
import { colorByPlaying, MOST_PIECES, oneRegionSolves } from "./coloring.ts";
import { cutHalf, OUTSIDE } from "./cut.ts";

const SIZES = { hexagons: [13, 11], triangles: [19, 10] } as const;

/** `moves` are enough to solve the board, and `stuck` are not, if they are all on one region. */
type Order = readonly [colors: number, moves: number, stuck: number, tiles?: keyof typeof SIZES];

const WEEK: readonly Order[] = [
  [4, 4, 3],
  [4, 5, 5, "hexagons"],
  [4, 5, 5],
  [4, 6, 6, "triangles"],
  [5, 6, 6, "hexagons"],
  [5, 7, 7],
  [5, 8, 8, "triangles"],
];

/** A half with fewer looks bare. */
const FEWEST_PIECES = 17;
/** With fewer pieces on the fold, one region can nearly always keep up. */
const FEWEST_ON_FOLD = 7;
const COLORINGS_PER_CUT = 200;

/** Whether a tile of a half touches its own mirror image, or is that. */
function isOnFold({ width, height, tiles }: Grid, cell: number): boolean {
  const column = cell - (height - 1) * width;
  return column >= 0 && (tiles !== "triangles" || pointsUp(height - 1, column));
}

/**
 * The half's cells in colors that meet the order, if any are found. A move on the fold does the same
 * in both halves, and no other move does more, so what holds for the half holds for the board.
 */
function sewHalf(half: Grid, order: Order, palette: number[], random: Random) {
  const [colors, moves, stuck] = order;
  const regions = findRegions(half, half.cells.length - 1 - (half.width >> 1), OUTSIDE);
  const count = regions.cellOf.length;
  if (count < FEWEST_PIECES || count > MOST_PIECES) return undefined;
  const pieces = range(count).map((piece) => regionAt(half, regions.cellOf[piece]!));
  const starts = range(count).filter((piece) => pieces[piece]!.some((at) => isOnFold(half, at)));
  if (starts.length < FEWEST_ON_FOLD) return undefined;
  const around = range(count).map((piece) =>
    neighborsOfRegion(regions, piece).reduce((set, other) => set | (1 << other), 0),
  );
  for (let tries = 0; tries < COLORINGS_PER_CUT; tries++) {
    const ofColor = colorByPlaying(around, starts, colors, moves, random);
    if (!ofColor || oneRegionSolves(around, ofColor, stuck)) continue;
    return half.cells.map((_, cell) => {
      const piece = pieces.findIndex((cells) => cells.includes(cell));
      return piece < 0 ? GAP : palette[ofColor.findIndex((set) => set & (1 << piece))]!;
    });
  }
  return undefined;
}

export function dailyQuilt(day: Day): QuiltBoard {
  const order = WEEK[weekday(day)]!;
  const random = seeded(`the quilt of ${day}`);
  const [colors, , , tiles] = order;
  const palette = shuffled(pick(PALETTES, random).slice(0, colors), random);
  const [width, height] = tiles ? SIZES[tiles] : [11 + 2 * random(2), 9 + 2 * random(2)];
  // Drawn sideways, the fold is upright.
  const layout = { width, height, tiles, sideways: true };
  for (;;) {
    const half = cutHalf(layout, random);
    const sewn = sewHalf(half, order, palette, random);
    if (!sewn) continue;
    const upper = rows(half, sewn);
    const cells = range(height).flatMap((row) => upper[Math.min(row, height - 1 - row)]!);
    return quiltBoard({ ...layout, cells });
  }
}
