// The design of Flood It's campaign.

import type { Design, Maker, Plan } from "../../../../scripts/levels/choose.ts";
import {
  greedyCanWin,
  type Heuristic,
  twoAheadLength,
} from "../../../../scripts/levels/measure.ts";
import { type Symmetry, twinsOf } from "../../../../scripts/levels/symmetry.ts";
import { digits, range } from "../../../core/grid.ts";
import { neighborsOf } from "../../../core/tiling.ts";
import { colorsOf, type FloodBoard, flood, floodBoard, regionsOf, WALL } from "../rules.ts";
import { CORRIDORS, RINGS, ROOMS, SILHOUETTES } from "./shapes.ts";

const heuristic: Heuristic<FloodBoard> = {
  left: (board) => board.cells.filter((cell) => cell !== WALL).length - flood.settled(board).length,
  appeal: (tiles) => tiles,
};

/** Colors a shape. Some deals have larger patches than others. */
function painted(shape: string, colors: number, symmetry: Symmetry = "none"): Maker<FloodBoard> {
  const rows = shape.split("/");
  const size = { width: rows[0]!.length, height: rows.length };
  const marks = [...rows.join("")];
  return (random) => {
    for (;;) {
      const grain = random(50);
      const cells: number[] = marks.map((mark) => (mark === "." ? WALL : -1));
      for (const cell of range(cells.length)) {
        if (cells[cell]! >= 0) continue;
        const near = neighborsOf(size)[cell]!.filter((at) => cells[at]! >= 0 && cells[at] !== WALL);
        const joins = near.length > 0 && random(100) < grain;
        const color = joins ? cells[near[random(near.length)]!]! : random(colors);
        for (const twin of twinsOf(size, symmetry, cell)) cells[twin] = color;
      }
      const board = floodBoard({ ...size, cells }, Math.max(0, marks.indexOf("@")));
      if (colorsOf(board).length === colors) return board;
    }
  };
}

/** A rectangle that starts in its top left corner, or at a column and row counted from 0. */
function box(width: number, height: number, [column, row] = [0, 0]): string {
  const line = (y: number) => range(width).map((x) => (x === column && y === row ? "@" : "#"));
  return range(height)
    .map((y) => line(y).join(""))
    .join("/");
}

/** Each digit of `colors` is the number of colors for the shape in that place. */
const inColors = (colors: string, shapes: readonly string[]) =>
  shapes.map((shape, index) => painted(shape, Number(colors[index])));

/** Such as "4x3 5x5@2,2". */
const boxes = (list: string) =>
  list.split(" ").map((entry) => {
    const [width, height, column = 0, row = 0] = entry.split(/\D/).map(Number);
    return box(width!, height!, [column, row]);
  });

/** Greedy play cannot make par, no color is an afterthought, and care earns two stars. */
function isFair(board: FloodBoard, par: number, isFirst: boolean): boolean {
  const tiles = colorsOf(board).map((color) => board.cells.filter((at) => at === color).length);
  const isBalanced = Math.max(...tiles) <= 3 * Math.min(...tiles) + (isFirst ? 2 : 0);
  return (
    isBalanced &&
    flood.settled(board).length <= 3 &&
    !greedyCanWin(heuristic, board, par) &&
    twoAheadLength(heuristic, board, par + 3) <= par + 2
  );
}

const isDeep = (board: FloodBoard, par: number, isFirst: boolean) =>
  isFair(board, par, isFirst) && (isFirst || twoAheadLength(heuristic, board, par + 1) > par);

type Idea = (before: FloodBoard, after: FloodBoard) => boolean;

/** The idea finds a par move where the largest gain loses par: at once, in a first level. */
const springs =
  (idea: Idea): NonNullable<Plan<FloodBoard>["turnsOnIdea"]> =>
  (route, isFirst) =>
    route.slice(0, isFirst ? 1 : 4).some(({ board, options }) => {
      const { gain, after } = options.find(({ keepsPar }) => keepsPar)!;
      return gain < options[0]!.gain && idea(board, after) && !idea(board, options[0]!.after);
    });

const finishesColor: Idea = (_, after) =>
  after.cells.filter((color) => color === after.cells[after.start]).length ===
  flood.settled(after).length;

const depthOf = (board: FloodBoard) => Math.max(...regionsOf(board).distanceOf);
const nearsFarthest: Idea = (before, after) => depthOf(after) < depthOf(before);

const mosaic = (side: number, colors: number, symmetry: Symmetry, column = 0) =>
  painted(box(side, side, [column, 0]), colors, symmetry);

const plans: Plan<FloodBoard>[] = [
  {
    name: "First drops",
    makers: [
      floodBoard(digits("011/112/122")),
      floodBoard(digits("3300/3001/0011/0112")),
      ...inColors("3333444444", boxes("3x3 4x3 4x4 4x4 4x4 4x4 5x4 5x4 5x5 5x5")),
    ],
    aim: { mostPar: [2, 6], difficulty: [0, 1.6] },
    admits: (board, par) => flood.settled(board).length <= 3 && greedyCanWin(heuristic, board, par),
  },
  {
    name: "The bait",
    makers: inColors("333444444444", boxes("4x3 4x4 4x4 4x4 4x4 5x4 5x4 5x4 5x5 5x5 5x5 5x5")),
    aim: { mostPar: [3, 7], difficulty: [1.3, 3] },
    admits: isFair,
    turnsOnIdea: ([first]) =>
      !first!.options.some(({ keepsPar, gain }) => keepsPar && gain === first!.options[0]!.gain),
  },
  {
    name: "Last of its kind",
    makers: inColors("444444455555", boxes("4x3 4x4 4x4 4x4 5x4 5x4 5x5 5x4 5x4 5x5 5x5 5x5")),
    aim: { mostPar: [4, 8], difficulty: [1.3, 3.8] },
    admits: isFair,
    turnsOnIdea: springs(finishesColor),
  },
  {
    name: "The far shore",
    makers: inColors("334444444444", boxes("5x2 6x3 6x3 3x6 7x3 7x3 4x6 7x4 4x7 8x4 8x4 8x4")),
    aim: { mostPar: [4, 9], difficulty: [1.4, 4.6] },
    admits: isFair,
    turnsOnIdea: springs(nearsFarthest),
  },
  {
    name: "Springs",
    makers: inColors(
      "344444444455",
      boxes(
        "5x3@2,1 5x5@2,2 5x5@2,4 5x5@2,2 7x5@3,2 6x6@5,5 7x5@3,0 7x7@3,3 6x6@0,3 7x7@3,3 7x5@3,2 7x7@3,3",
      ),
    ),
    aim: { mostPar: [3, 9], difficulty: [1.4, 5.4] },
    admits: isFair,
  },
  {
    name: "Silhouettes",
    makers: inColors("344444444444", SILHOUETTES),
    aim: { mostPar: [4, 10], difficulty: [1.5, 6.2] },
    admits: isFair,
  },
  {
    name: "Corridors",
    makers: inColors("344444444444", CORRIDORS),
    aim: { mostPar: [5, 11], difficulty: [1.5, 7] },
    admits: (board, par) => !greedyCanWin(heuristic, board, par) && isFair(board, par, true),
  },
  {
    name: "Rings",
    makers: inColors("344444444444", RINGS),
    aim: { mostPar: [5, 12], difficulty: [1.6, 7.8] },
    admits: isFair,
  },
  {
    name: "Rooms",
    makers: inColors("344444444444", ROOMS),
    aim: { mostPar: [5, 12], difficulty: [1.8, 8.6] },
    admits: isDeep,
  },
  {
    name: "Mosaics",
    makers: [
      mosaic(4, 3, "halfTurn"),
      mosaic(5, 4, "pinwheel"),
      mosaic(6, 4, "mirror"),
      mosaic(6, 4, "pinwheel"),
      mosaic(7, 4, "mirrors"),
      mosaic(7, 4, "pinwheel"),
      mosaic(7, 4, "mirror"),
      mosaic(8, 4, "mirrors"),
      mosaic(7, 5, "pinwheel"),
      mosaic(8, 4, "pinwheel"),
      mosaic(9, 4, "mirrors"),
      mosaic(9, 4, "pinwheel"),
    ],
    aim: { mostPar: [5, 13], difficulty: [2, 9.6] },
    admits: isDeep,
  },
  {
    name: "Full palette",
    makers: inColors(
      "666666666666",
      boxes("4x3 4x4 5x4 5x5@2,2 5x5 5x5 6x5 7x5@3,2 6x5 6x6 7x7@3,3 6x6"),
    ),
    aim: { mostPar: [7, 13], difficulty: [2.4, 11] },
    admits: isDeep,
  },
  {
    name: "The one way",
    makers: inColors(
      "444555555555",
      boxes("5x5 6x6 7x7 6x6 7x7@3,3 6x6 7x6 7x7@3,6 7x7 7x7 9x9@4,4 8x8"),
    ),
    aim: { mostPar: [8, 14], difficulty: [6, 16] },
    admits: isDeep,
    turnsOnIdea: (route) =>
      route.slice(0, 4).every(({ options }) => options.filter((o) => o.keepsPar).length === 1),
  },
];

export const design: Design<FloodBoard> = { heuristic, plans };
