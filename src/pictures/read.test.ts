import jpeg from "jpeg-js";
import { describe, expect, test } from "vitest";
import { addNoise, blank, fill, screenshot, square, write } from "../../test/draw.ts";
import { toJpeg } from "../../test/encode.ts";
import { writeText } from "../core/board-text.ts";
import { range } from "../core/grid.ts";
import { seeded } from "../core/random.ts";
import { cornersOf } from "./frame.ts";
import { nameColors } from "./names.ts";
import { readPicture as read } from "./read.ts";

function readPicture(...asked) {
  const reading = read(...asked).value;
  return reading && { ...reading, text: writeText(reading.grid, String, []) };
}

const WHITE = [255, 255, 255];
const RED = [220, 40, 40];
const BLUE = [40, 90, 220];
const GOLD = [250, 210, 40];

/** Tiles of 40 pixels with gaps of 4, from (40, 40). */
function tiles(text, colors, page = WHITE) {
  const pixels = blank(480, 480, page);
  for (const [row, line] of text.split("/").entries()) {
    for (const [column, value] of [...line].entries()) {
      fill(pixels, square(42 + column * 44, 42 + row * 44, 40), () => [colors[value], 1]);
    }
  }
  return pixels;
}

describe.each(["flood", "lights"])("%s", (game) => {
  test.each(range(12))("a drawn screenshot is read back (%i)", (seed) => {
    const { pixels, text, style } = screenshot(game, `${game} ${seed}`);
    const given = seed % 4 ? pixels : jpeg.decode(toJpeg(pixels, 60));
    expect(readPicture(game, given)?.text, style).toBe(text);
  });

  test("marked corners need not be exact", () => {
    const { pixels, text, box } = screenshot(game, "by hand");
    const lines = text.split("/");
    const size = { width: lines[0].length, height: lines.length };
    const frame = {
      ...size,
      corners: cornersOf({ ...box, left: box.left + 2, bottom: box.bottom - 2 }),
    };
    expect(readPicture(game, pixels, { frame }).text).toBe(text);
  });

  test("a picture with no board is refused", () => {
    const random = seeded("nothing");
    const [noise, prose, sky] = range(3).map(() => blank(400, 400, [128, 128, 128]));
    addNoise(noise, 100, random);
    for (const line of range(18)) write(prose, 10 + line * 21, 14, WHITE, random);
    fill(sky, square(0, 0, 400), (x, y) => [BLUE, (2 + Math.sin(3 * x) + y) / 4]);
    for (const pixels of [blank(300, 200, WHITE), blank(1, 1, RED), noise, prose, sky]) {
      expect(readPicture(game, pixels)).toBeUndefined();
    }
  });
});

describe("doubts", () => {
  const BOARD = "01201/12012/20210/01120/21001";
  const COLORS = [RED, BLUE, GOLD];

  test("a clean board has none, and keeps its colors", () => {
    expect(readPicture("flood", tiles(BOARD, COLORS))).toMatchObject({
      colors: COLORS,
      doubts: [],
    });
  });

  test("a covered cell is one", () => {
    const pixels = tiles(BOARD, COLORS);
    fill(pixels, square(134, 134, 28), () => [[0, 0, 0], 1]);
    expect(readPicture("flood", pixels).doubts).toEqual([12]);
  });

  test("a tile lit by the pointer is one, and keeps its color", () => {
    const pixels = tiles(BOARD, COLORS);
    fill(pixels, square(86, 86, 40), () => [WHITE, 0.25]);
    expect(readPicture("flood", pixels)).toMatchObject({ text: BOARD, doubts: [6] });
  });

  test("a row that may be the color buttons is", () => {
    const pixels = tiles("0120/1201/2021/0313/0123", [...COLORS, [30, 150, 60]]);
    expect(readPicture("flood", pixels).doubts).toEqual([16, 17, 18, 19]);
  });

  test("a lamp between lit and off is one", () => {
    const pixels = tiles("0110/1021/0011/1100", [[40, 40, 40], GOLD, [150, 125, 40]]);
    expect(readPicture("lights", pixels).doubts).toEqual([6]);
  });

  test("lamps that are all alike are all lit, and all in doubt", () => {
    const pixels = tiles("000/000/000", [GOLD]);
    expect(readPicture("lights", pixels)).toMatchObject({ text: "111/111/111", doubts: range(9) });
  });

  test("a flood that began elsewhere is told of", () => {
    const text = "0120120/1222221/0222220/1222221/0222220/1222221/0101010";
    expect(readPicture("flood", tiles(text, COLORS))).toMatchObject({
      text,
      startsElsewhere: true,
    });
  });

  test("every cell is one when there are two boards", () => {
    const pixels = tiles("011/100/110", [RED, GOLD]);
    pixels.data.copyWithin(230 * 480 * 4 + 30 * 4, 0, 200 * 480 * 4);
    expect(readPicture("lights", pixels).doubts).toEqual(range(9));
  });
});

test("a small lamp on a large button is what counts", () => {
  const text = "0110/1001/0011/1100";
  const pixels = tiles(text, [
    [68, 68, 85],
    [80, 78, 87],
  ]);
  for (const [cell, state] of [...text.replaceAll("/", "")].entries()) {
    const lamp = square(55 + (cell % 4) * 44, 55 + (cell >> 2) * 44, 14);
    fill(pixels, lamp, () => [Number(state) ? GOLD : [30, 30, 30], 1]);
  }
  expect(readPicture("lights", pixels)).toMatchObject({ text, doubts: [] });
});

test("lamps of three states are numbered from the darkest", () => {
  const text = "0120/2201/1002/0211";
  const pixels = tiles(text, [[40, 40, 40], RED, GOLD]);
  expect(readPicture("lights", pixels, { states: 3 })).toMatchObject({ text, doubts: [] });
});

test("colors of one hue get different names", () => {
  const greens = [90, 160, 230].map((level) => [20, level, 20]);
  expect(nameColors([RED, BLUE, [150, 190, 255], ...greens, WHITE])).toEqual([
    { hue: "red" },
    { hue: "blue", shade: "darker" },
    { hue: "blue", shade: "lighter" },
    ...[3, 2, 1].map((rank) => ({ hue: "green", rank })),
    { hue: "white" },
  ]);
});

test("mint is a green, and baby blue a blue", () => {
  const pastels = [
    [179, 235, 218],
    [173, 224, 236],
  ];
  expect(nameColors(pastels)).toEqual([{ hue: "green" }, { hue: "blue" }]);
});
