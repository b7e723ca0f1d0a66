// Screenshots and photos of games that do not exist, drawn from a seed.

import { writeText } from "../src/core/board-text.ts";
import { range, rows } from "../src/core/grid.ts";
import { type Random, seeded, shuffled } from "../src/core/random.ts";
import { drawingOf } from "../src/core/shapes.ts";
import type { Layout } from "../src/core/tiling.ts";
import { boxAround, type Corners, type Point, projection } from "../src/pictures/frame.ts";
import type { Box, Color, Pixels } from "../src/pictures/pixels.ts";

const fromHex = (list: string): Color[] =>
  list.split(" ").map((hex) => [...Buffer.from(hex, "hex")] as unknown as Color);

const PALETTES = [
  "e53935 1e88e5 43a047 fdd835 8e24aa fb8c00 00acc1 6d4c41",
  "ffadad ffd6a5 fdffb6 caffbf 9bf6ff a0c4ff bdb2ff ffc6ff",
  "264653 2a9d8f e9c46a f4a261 e76f51 8ab17d b56576 6d597a",
].map(fromHex);
/** Off, then lit. */
const LAMPS = ["333333 ffd700", "1a2a4a 4fc3f7", "440000 ff2222", "777777 ffffff"].map(fromHex);
const PAGES = fromHex("f4f1ea 101014 1b2240 c8d0d8");
const LOOKS = ["flat", "round", "shaded", "lettered", "glowing", "lined"] as const;

const GAP = -1;
const WALL: Color = [34, 34, 34];

type Paint = (x: number, y: number) => readonly [Color, opacity: number] | undefined;

const pick = <T>(items: readonly T[], random: Random): T => items[random(items.length)]!;

export function blank(width: number, height: number, color: Color): Pixels {
  const data = new Uint8ClampedArray(width * height * 4);
  data.set([...color, 255]);
  for (let done = 4; done < data.length; done *= 2) data.copyWithin(done, 0, done);
  return { width, height, data };
}

/** The paint is asked about places from -1 to 1 each way. */
export function fill({ width, height, data }: Pixels, box: Box, paint: Paint): void {
  const { left, top, right, bottom } = box;
  for (let y = Math.max(0, Math.round(top)); y < Math.min(height, Math.round(bottom)); y++) {
    for (let x = Math.max(0, Math.round(left)); x < Math.min(width, Math.round(right)); x++) {
      const [color, opacity = 0] =
        paint(
          (2 * (x + 0.5 - left)) / (right - left) - 1,
          (2 * (y + 0.5 - top)) / (bottom - top) - 1,
        ) ?? [];
      for (let channel = 0; color && channel < 3; channel++) {
        const at = (y * width + x) * 4 + channel;
        data[at] = data[at]! + (color[channel]! - data[at]!) * opacity;
      }
    }
  }
}

export const square = (left: number, top: number, side: number): Box => ({
  left,
  top,
  right: left + side,
  bottom: top + side,
});

/** A made-up letter: some of the squares of a 3 by 5 block. */
const letter =
  (bits: number, ink: Color): Paint =>
  (x, y) =>
    (bits >> (Math.floor((y + 1) * 2.5) * 3 + Math.floor((x + 1) * 1.5))) & 1
      ? [ink, 1]
      : undefined;

export function write(pixels: Pixels, top: number, size: number, ink: Color, random: Random): void {
  for (let left = 10 + random(40); left < pixels.width - 40; left += size * (0.7 + random(3) / 8)) {
    const box = { left, top, right: left + size * 0.55, bottom: top + size };
    if (random(6)) fill(pixels, box, letter(random(2 ** 15), ink));
  }
}

export function addNoise({ data }: Pixels, most: number, random: Random): void {
  for (let at = 0; most > 0 && at < data.length; at++) {
    if (at % 4 < 3) data[at] = data[at]! + random(2 * most + 1) - most;
  }
}

export interface Drawn {
  readonly pixels: Pixels;
  /** The board's rows, with colors numbered in order of first appearance, or 1 for lit. */
  readonly text: string;
  readonly box: Box;
  readonly style: string;
}

/** Floods the corner with each of `moves` in turn. */
function flooded(cells: number[], width: number, moves: readonly number[]): number[] {
  for (const color of moves) {
    const old = cells[0];
    const spread = (cell: number) => {
      if (old === color || cells[cell] !== old) return;
      cells[cell] = color;
      if (cell % width > 0) spread(cell - 1);
      if (cell % width < width - 1) spread(cell + 1);
      spread(cell - width);
      spread(cell + width);
    };
    spread(0);
  }
  const order = [...new Set(cells)];
  return cells.map((color) => order.indexOf(color));
}

const BOARDS = {
  flood(random: Random) {
    const width = 6 + random(15);
    const height = random(4) ? width : 6 + random(15);
    const colors = shuffled(pick(PALETTES, random), random).slice(0, 4 + random(5));
    const some = (count: number) => range(count).map(() => random(colors.length));
    const cells = flooded(some(width * height), width, some(random(2) * Math.min(width, height)));
    return { width, height, colors, cells };
  },
  lights(random: Random) {
    const width = 3 + random(6);
    const height = random(4) ? width : 3 + random(6);
    const cells = shuffled([0, 0, 1, 1, ...range(width * height - 4).map(() => random(2))], random);
    return { width, height, colors: pick(LAMPS, random), cells };
  },
};

/** Makes walls or holes of some cells, none of them neighbors, so that the rest stay joined. */
function removeSome(cells: number[], width: number, random: Random): void {
  const isCommon = (cell: number) => cells.filter((value) => value === cells[cell]).length > 3;
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  for (const cell of shuffled(range(cells.length), random).slice(0, cells.length / 6)) {
    if (cell > 0 && isCommon(cell) && around.every((by) => cells[cell + by] !== GAP))
      cells[cell] = GAP;
  }
}

interface Extras {
  /** Walls in Flood It, and holes in Lights Out. */
  readonly gaps?: boolean;
  /** Large buttons in step with the board, or a tiled floor behind it. */
  readonly decoy?: "buttons" | "floor" | undefined;
}

/** A board in some style, somewhere on a page that has a title and a row of buttons. */
export function screenshot(
  game: keyof typeof BOARDS,
  seed: string,
  [pageWidth, pageHeight] = [420, 640],
  { gaps, decoy }: Extras = {},
): Drawn {
  const random = seeded(seed);
  const { width, height, colors, cells } = BOARDS[game](random);
  const page = pick(PAGES, random);
  const ink: Color = page[0] > 128 ? [20, 20, 20] : [235, 235, 235];
  const pixels = blank(pageWidth, pageHeight, page);
  const room = Math.min(pageWidth, pageHeight * 0.66);
  const pitch = (room * (0.65 + random(30) / 100)) / Math.max(width, height);
  const left = random(Math.ceil(pageWidth - pitch * width));
  const top = pageHeight * 0.12 + random(Math.ceil(room - pitch * height));
  const box = { left, top, right: left + pitch * width, bottom: top + pitch * height };

  if (gaps) removeSome(cells, width, random);
  if (decoy === "floor") {
    const isDark = (x: number, y: number) =>
      (Math.floor(x * 6) + Math.floor((y * 6 * pageHeight) / pageWidth)) % 2;
    fill(pixels, { left: 0, top: 0, right: pageWidth, bottom: pageHeight }, (x, y) => [
      [150, 120, 90],
      isDark(x, y) ? 0.7 : 0.4,
    ]);
    fill(
      pixels,
      { left: left - 9, top: top - 9, right: box.right + 9, bottom: box.bottom + 9 },
      () => [page, 1],
    );
  }

  const look = pick(LOOKS, random);
  const gap = pitch * pick(look === "glowing" ? [0.15, 0.25] : [0, 0, 0.08, 0.2], random);
  const tileAt = (cell: number, grow = 0) =>
    square(
      left + (cell % width) * pitch + gap / 2 - grow,
      top + Math.floor(cell / width) * pitch + gap / 2 - grow,
      pitch - gap + 2 * grow,
    );
  const letters = colors.map(() => letter(random(2 ** 15), ink));
  for (const [cell, value] of cells.entries()) {
    if (look !== "glowing" || value !== 1) continue;
    fill(pixels, tileAt(cell, gap), (x, y) => [colors[1]!, Math.max(0, 1.1 - Math.hypot(x, y))]);
  }
  for (const [cell, value] of cells.entries()) {
    if (value === GAP && game === "lights") continue;
    const color = colors[value] ?? WALL;
    if (look === "lined") fill(pixels, tileAt(cell, 1), () => [ink, 1]);
    fill(pixels, tileAt(cell, look === "lined" ? -0.5 : 0), (x, y) =>
      look === "round" && Math.hypot(x, y) > 1 ? undefined : [color, 1],
    );
    if (look === "shaded") fill(pixels, tileAt(cell), (x, y) => [[0, 0, 0], (2 + x + y) / 14]);
    if (look === "lettered" && value !== GAP)
      fill(pixels, tileAt(cell, (gap - pitch) * 0.3), letters[value]!);
  }

  write(pixels, pageHeight * 0.03, pageHeight * 0.04, ink, random);
  const button = pageWidth / 11;
  for (const [at, color] of colors.entries()) {
    const inStep = square(left + 2 * pitch * at + gap / 2, box.bottom + 2 * pitch, 2 * pitch - gap);
    const apart = square(button * (0.5 + 1.25 * at), pageHeight * 0.84, button);
    fill(pixels, decoy === "buttons" ? inStep : apart, () => [color, 1]);
  }
  const noise = pick([0, 0, 3, 8], random);
  addNoise(pixels, noise, random);
  const order = game === "flood" ? [...new Set(cells)].filter((value) => value !== GAP) : [0, 1];
  const symbols = cells.map((value) => (value === GAP ? "_" : order.indexOf(value)));
  const lines = rows({ width, height }, symbols).map((line) => line.join(""));
  return { pixels, text: lines.join("/"), box, style: `${look}, gap ${gap}, noise ${noise}` };
}

/** Paints the tiles of a layout in a box, each `scale` of its full size. */
export function drawTiles(
  pixels: Pixels,
  layout: Layout,
  box: Box,
  colors: readonly (Color | undefined)[],
  scale = 1,
): void {
  const { width, height, shapes } = drawingOf(layout);
  for (const [cell, { center, corners }] of shapes.entries()) {
    const color = colors[cell];
    const points = corners.map(
      ([x, y]): Point => [
        box.left + ((center[0] + (x - center[0]) * scale) / width) * (box.right - box.left),
        box.top + ((center[1] + (y - center[1]) * scale) / height) * (box.bottom - box.top),
      ],
    );
    const { left, top, right, bottom } = boxAround(points);
    const around = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    fill(pixels, around, (across, down) => {
      const x = around.left + ((across + 1) / 2) * (around.right - around.left);
      const y = around.top + ((down + 1) / 2) * (around.bottom - around.top);
      const depths = points.map(([x0, y0], at) => {
        const [x1, y1] = points[(at + 1) % points.length]!;
        return ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / Math.hypot(x1 - x0, y1 - y0);
      });
      return color && [color, Math.max(0, Math.min(1, Math.min(...depths) + 0.9))];
    });
  }
}

/** One of a series of triangles and hexagons, upright and sideways, some with gaps. */
export function tiledPicture(game: "flood" | "lights" | "quilt", number: number) {
  const random = seeded(`tiled ${game} ${number}`);
  const tiles = number % 2 ? "hexagons" : "triangles";
  const height = 4 + random(6);
  const width = (tiles === "triangles" ? 2 * height - 2 : height) + random(4);
  const layout = { width, height, tiles, sideways: number % 4 > 1 } as const;
  const colors =
    game === "lights"
      ? pick(LAMPS.slice(0, 3), random)
      : shuffled(PALETTES[0]!, random).slice(0, 3 + random(3));
  const cells = range(width * height).map(() => random(colors.length));
  if (number % 3 === 0) removeSome(cells, width, random);
  const page = pick(PAGES, random);
  const pixels = blank(420, 600, page);
  const drawing = drawingOf(layout);
  const unit = (300 + random(100)) / Math.max(drawing.width, drawing.height);
  const [left, top] = [5 + random(Math.ceil(410 - unit * drawing.width)), 70 + random(20)];
  const box = {
    left,
    top,
    right: left + unit * drawing.width,
    bottom: top + unit * drawing.height,
  };
  const scale = pick([1, 1, 0.94, 0.86], random);
  drawTiles(
    pixels,
    layout,
    box,
    cells.map((value) => colors[value]),
    scale,
  );
  write(pixels, 15, 24, page[0] > 128 ? [20, 20, 20] : [235, 235, 235], random);
  for (const [at, color] of colors.entries())
    fill(pixels, square(20 + 55 * at, 540, 42), () => [color, 1]);
  const noise = pick([0, 3, 8], random);
  addNoise(pixels, noise, random);
  const order = game === "lights" ? [0, 1] : [...new Set(cells)].filter((value) => value !== GAP);
  const symbolOf = (value: number) => (value === GAP ? "_" : `${order.indexOf(value)}`);
  const text = writeText({ ...layout, cells }, symbolOf, []);
  return { pixels, text, box, layout, style: `${tiles}, scale ${scale}, noise ${noise}` };
}

/** As a camera would see it on a table: turned by up to 15 degrees, at an angle, lit from one side. */
export function photograph(flat: Pixels, seed: string, [width, height] = [600, 800]): Pixels {
  const random = seeded(seed);
  const within = (most: number) => most * (random(201) / 100 - 1);
  const [turn, tilt, pan] = [within(0.26), within(0.18), within(0.12)];
  const [lightX, lightY, vignette] = [within(0.18), within(0.18), random(15) / 100];
  const reach = 1.3 * Math.max(flat.width / width, flat.height / height) * (height / 2);
  // Where a corner of the photo falls on the flat picture.
  const corner = (side: number, y: number): Point => {
    const x = (side * width) / height;
    const scale = reach / (1 + pan * x + tilt * y);
    return [
      flat.width / 2 + (x * Math.cos(turn) - y * Math.sin(turn)) * scale,
      flat.height / 2 + (x * Math.sin(turn) + y * Math.cos(turn)) * scale,
    ];
  };
  const corners: Corners = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
  const project = projection({ width, height, corners });
  const photo = blank(width, height, [96, 84, 70]);
  for (let at = 0; at < width * height; at++) {
    const [column, row] = [at % width, Math.floor(at / width)];
    const [x, y] = project(column, row);
    const [across, down] = [(2 * column) / width - 1, (2 * row) / height - 1];
    const light =
      0.85 * (1 + lightX * across + lightY * down - vignette * (across ** 2 + down ** 2));
    const isOnIt = x >= 0 && y >= 0 && x < flat.width - 1 && y < flat.height - 1;
    const from = (Math.floor(y) * flat.width + Math.floor(x)) * 4;
    const between = (first: number) =>
      flat.data[first]! * (1 - (x % 1)) + flat.data[first + 4]! * (x % 1);
    for (let channel = 0; channel < 3; channel++) {
      const value = isOnIt
        ? between(from + channel) * (1 - (y % 1)) +
          between(from + channel + flat.width * 4) * (y % 1)
        : photo.data[at * 4 + channel]!;
      photo.data[at * 4 + channel] = value * light;
    }
  }
  addNoise(photo, 2 + random(5), random);
  return photo;
}

/** One of a series that mixes photos, walls, holes and decoys. */
export function hardPicture(game: keyof typeof BOARDS, number: number): Omit<Drawn, "box"> {
  const seed = `hard ${game} ${number}`;
  const decoy = ([undefined, "buttons", undefined, "floor", undefined] as const)[number % 5];
  const drawn = screenshot(game, seed, undefined, { gaps: number % 3 === 0, decoy });
  return number % 2 ? drawn : { ...drawn, pixels: photograph(drawn.pixels, seed) };
}
