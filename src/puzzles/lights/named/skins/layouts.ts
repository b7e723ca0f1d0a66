// Where pieces lie. Each is drawn in a square of 100 around its own middle.
import { place, range } from "../../../../core/grid.ts";
import { controlCount, isLamp, type LightsBoard } from "../../rules.ts";
import type { Piece } from "./pieces.ts";
import { at, box, type Drawing, line, polar, type Shape, text } from "./skin.ts";

type Point = readonly [x: number, y: number];

/** Fits a drawing around pieces at these points, with `labels` where they fall. */
function arrange(
  board: LightsBoard,
  piece: Piece,
  points: readonly Point[],
  margin: number,
  labels: readonly Shape[],
  under: readonly Shape[] = [],
): Drawing {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - 50 - margin, Math.min(...ys) - 50 - margin];
  const pieces = points.flatMap(([x, y], cell) =>
    isLamp(board, cell) ? [at(x, y, ...piece(board.cells[cell]!, cell, board.states))] : [],
  );
  return {
    width: Math.max(...xs) + 50 + margin - left,
    height: Math.max(...ys) + 50 + margin - top,
    shapes: [at(-left, -top, ...under, ...pieces)],
    labels: [at(-left, -top, ...labels)],
    pieces: points.map(([x, y]) => box(x - left, y - top, 100)),
  };
}

function gridPoints(board: LightsBoard): Point[] {
  return board.cells.map((_, cell) => {
    const [row, column] = place(board, cell);
    return [column * 100, row * 100];
  });
}

export function grid(board: LightsBoard, piece: Piece): Drawing {
  const size = 7 + Math.max(board.width, board.height) * 3.4;
  const edge = 48 - size * 0.7;
  const labels = [
    ...range(board.width).map((column) => at(column * 100 + 100, edge, text(column + 1, size))),
    ...range(board.height).map((row) => at(edge, row * 100 + 100, text(row + 1, size))),
  ];
  return arrange(board, piece, gridPoints(board), size * 1.6, labels);
}

/** A cube's six faces of 3×3, unfolded into a cross, with a gap between them. */
export function net(board: LightsBoard, piece: Piece): Drawing {
  const spread = (length: number) => length + 22 * Math.floor((length - 100) / 300);
  const points = gridPoints(board).map(([x, y]): Point => [spread(x), spread(y)]);
  return arrange(board, piece, points, 16, []);
}

/** The board's rows stand as columns, each half a tile higher than the last. */
export function hexagon(board: LightsBoard, piece: Piece): Drawing {
  const points = gridPoints(board).map(
    ([x, y], cell): Point =>
      // The corners that are cut off take no room.
      isLamp(board, cell) ? [y * 0.87, x - y / 2] : [348, 200],
  );
  return arrange(board, piece, points, 20, []);
}

/** Clockwise from the top. */
export function ring(board: LightsBoard, piece: Piece): Drawing {
  const count = board.cells.length;
  const radius = Math.round(Math.max(105, 58 / Math.sin(Math.PI / count)));
  const around = (distance: number) =>
    range(count).map((cell) => polar(distance, (cell * 360) / count));
  const labels = around(radius + 68).map(([x, y], cell) =>
    at(x, y, text(cell + 1, 14 + radius / 16)),
  );
  const track = line(`M0 ${radius}a${radius} ${radius} 0 1 1 .1 0`, "#ffffff1c", 4);
  return arrange(board, piece, around(radius), 42, labels, [track]);
}

/** `count` points in centered rows of about equal length. */
function rowPoints(count: number, mostInRow: number, rowHeight: number): Point[] {
  const length = Math.ceil(count / Math.ceil(count / mostInRow));
  return range(count).map((index) => {
    const row = Math.floor(index / length);
    const inRow = Math.min(length, count - row * length);
    return [((index % length) - (inRow - 1) / 2) * 104, row * rowHeight];
  });
}

/** Left to right, each with its number below. */
export function row(board: LightsBoard, piece: Piece, mostInRow = 6): Drawing {
  const points = rowPoints(board.cells.length, mostInRow, 136);
  const labels = points.map(([x, y], cell) => at(x, y + 66, text(cell + 1, 22)));
  return lower(arrange(board, piece, points, 14, labels), 22);
}

/** With more room below. */
const lower = (drawing: Drawing, room: number): Drawing => ({
  ...drawing,
  height: drawing.height + room,
});

/** Dials, between buttons that turn them up and down. */
export function dialRow(board: LightsBoard, piece: Piece): Drawing {
  const points = rowPoints(board.cells.length, 4, 250).map(([x, y]): Point => [x * 1.06, y]);
  const labels = points.flatMap(([x, y], cell) => [
    at(x, y, line("M-13-68 0-81 13-68M-13 68 0 81 13 68", "#ffffffb8", 5)),
    at(x, y + 112, text(cell + 1, 19)),
  ]);
  const drawing = lower(arrange(board, piece, points, 56, labels), 26);
  const ways = drawing.pieces.map(
    ({ x, y }) => [box(x, y - 52, 100), box(x, y + 52, 100)] as const,
  );
  return { ...drawing, ways };
}

/** By cell: the turn around the ball, in tenths, and the distance from its top. */
// biome-ignore format: a pair for each cell
const BALL = [[0, 0], [0, 1], [2, 1], [9, 2], [3, 2], [6, 1], [4, 1], [8, 1], [1, 2], [0, 3], [5, 2], [7, 2]] as const;

/** Twelve buttons on a ball, pressed flat: the top, two rings of five, and apart, the bottom. */
export function ball(board: LightsBoard, piece: Piece): Drawing {
  const points = BALL.map(
    ([turn, level]): Point => (level === 3 ? [236, 216] : polar([0, 118, 214][level]!, turn * 36)),
  );
  const star = range(11).map((turn) => polar(turn % 2 ? 214 : 118, turn * 36));
  const spokes = range(5).map(
    (turn) => `M0 0L${polar(118, turn * 72)} ${polar(118, turn * 72 + 72)}`,
  );
  const under = [
    line(`M0 214a214 214 0 1 1 .1 0M${star.join(" ")}${spokes.join("")}`, "#ffffff30", 4),
  ];
  return arrange(board, piece, points, 18, [], under);
}

/** Adds controls of their own below the pieces. */
export function withControls(
  drawing: Drawing,
  board: LightsBoard,
  mostInRow: number,
  control: (index: number) => Shape[],
): Drawing {
  const points = rowPoints(controlCount(board), mostInRow, 104);
  const width = Math.max(drawing.width, 2 * (64 - points[0]![0]));
  const shift = (width - drawing.width) / 2;
  const controls = points.map(([x, y]) => box(width / 2 + x, drawing.height + 50 + y, 100));
  return {
    width,
    height: controls.at(-1)!.y + 66,
    shapes: [
      at(shift, 0, ...drawing.shapes),
      ...controls.map(({ x, y }, index) => at(x, y, ...control(index))),
    ],
    labels: [at(shift, 0, ...drawing.labels)],
    pieces: drawing.pieces.map((piece) => ({ ...piece, x: piece.x + shift })),
    controls,
  };
}
