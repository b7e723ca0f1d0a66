import jpeg from "jpeg-js";
import { describe, expect, test } from "vitest";
import {
  addNoise,
  blank,
  drawTiles,
  fill,
  hardPicture,
  photograph,
  screenshot,
  square,
  tiledPicture,
  write,
} from "../../test/draw.ts";
import { toJpeg } from "../../test/encode.ts";
import { writeText } from "../core/board-text.ts";
import { range } from "../core/grid.ts";
import { seeded } from "../core/random.ts";
import { readPicture as read } from "../puzzles/pictures.ts";
import { nameColors } from "./colors/names.ts";
import { cornersOf, moved, spotOf } from "./frame.ts";

function readPicture(...asked) {
  const reading = read(...asked).value;
  const symbolOf = (value) => (value < reading.colors.length ? `${value}` : "_");
  return reading && { ...reading, text: writeText(reading.grid, symbolOf, []) };
}

const WHITE = [255, 255, 255];
const RED = [220, 40, 40];
const BLUE = [40, 90, 220];
const GOLD = [250, 210, 40];

const GREEN = [30, 150, 60];
const BLACK = [30, 30, 30];

/** Tiles of 40 pixels with gaps of 4, from (40, 40). */
function tiles(text, colors, page = WHITE) {
  const pixels = blank(480, 480, page);
  for (const [row, line] of text.split("/").entries()) {
    for (const [column, value] of [...line].entries()) {
      if (colors[value])
        fill(pixels, square(42 + column * 44, 42 + row * 44, 40), () => [colors[value], 1]);
    }
  }
  return pixels;
}

describe.each(["flood", "lights"])("%s", (game) => {
  test.each(range(4))("a drawn screenshot is read back (%i)", (seed) => {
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

  test("marked corners may be turned", () => {
    const { pixels, text, box } = screenshot(game, "by hand");
    const lines = text.split("/");
    const frame = { width: lines[0].length, height: lines.length, corners: cornersOf(box) };
    const leaning = blank(pixels.width + pixels.height / 4, pixels.height, WHITE);
    for (const y of range(pixels.height)) {
      const row = pixels.data.subarray(y * pixels.width * 4, (y + 1) * pixels.width * 4);
      leaning.data.set(row, (y * leaning.width + (y >> 2)) * 4);
    }
    expect(readPicture(game, leaning, { frame: moved(frame, (x, y) => [x + y / 4, y]) }).text).toBe(
      text,
    );
  });

  test.each([0, 1, 3, 6, 7])("triangles and hexagons are found (%i)", (number) => {
    const { pixels, text, style } = tiledPicture(game, number);
    expect(readPicture(game, pixels)?.text, style).toBe(text);
  });

  test("a level menu and a tiled floor are refused", () => {
    for (const text of ["00000/00011/11111/11111", "010101/101010/010101/101010/010101/101010"]) {
      expect(readPicture(game, tiles(text, [GOLD, BLUE]))).toBeUndefined();
    }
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
    const pixels = tiles("0120/1201/2021/0313/0123", [...COLORS, GREEN]);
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

test("of photos, walls, holes and decoys, none is wrong in silence and 95% are exact", () => {
  const outcomes = ["flood", "lights"].flatMap((game) =>
    // The last have buttons in other light, a letter in line with them, and dim lamps.
    [...range(6), ...(game === "flood" ? [30, 54] : [52])].map((number) => {
      const { pixels, text } = hardPicture(game, number);
      const reading = readPicture(game, pixels);
      if (reading && reading.text !== text)
        expect(reading.doubts, `${game} ${number}`).not.toEqual([]);
      return reading?.text === text;
    }),
  );
  expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThanOrEqual(0.95);
}, 240_000);

describe("tilings", () => {
  test.each([0, 3])("marked corners give the tiles, and a spot on each (%i)", (number) => {
    const { pixels, text, box, layout } = tiledPicture("flood", number);
    const reading = readPicture("flood", pixels, { frame: { ...layout, corners: cornersOf(box) } });
    expect(reading.text).toBe(text);
    const [x, y] = spotOf(reading.frame, 0).map(Math.floor);
    const red = pixels.data[(y * pixels.width + x) * 4];
    expect(Math.abs(red - reading.colors[0][0])).toBeLessThan(10);
  });

  test("buttons that keep step with the tiles are not surely an island", () => {
    const { pixels, text } = tiledPicture("lights", 157);
    const reading = readPicture("lights", pixels);
    expect(reading.text === text || reading.doubts.length > 0).toBe(true);
  });

  test("only the tiles that are asked for are found", () => {
    const { pixels, text } = tiledPicture("flood", 1);
    expect(readPicture("flood", pixels, { tiles: "hexagons" }).text).toBe(text);
    expect(readPicture("flood", pixels, { tiles: "triangles" })).toBeUndefined();
  });

  test("a grid that was not expected is all in doubt", () => {
    const pixels = tiles("01201/12012/20210/01120", [RED, BLUE, GOLD]);
    const doubtsAs = (width, height) =>
      readPicture("quilt", pixels, { expected: { width, height } }).doubts;
    expect([doubtsAs(4, 5), doubtsAs(5, 5)]).toEqual([[], range(20)]);
  });

  test("a board above a bar of swatches keeps its half tiles, and tells pale gaps from paper", () => {
    const random = seeded("bar");
    const colors = [RED, BLUE, [225, 220, 205]];
    const layout = { width: 12, height: 6, tiles: "triangles", sideways: true };
    const cells = range(72).map((cell) => (cell % 12 === 0 || cell % 17 < 3 ? "_" : random(3)));
    const pixels = blank(360, 410, WHITE);
    const box = { left: 0, top: -70, right: 360, bottom: 385 };
    drawTiles(
      pixels,
      layout,
      box,
      cells.map((id) => colors[id]),
    );
    addNoise(pixels, 14, random);
    drawTiles(
      pixels,
      layout,
      box,
      cells.map((id) => (id === "_" ? [236, 232, 226] : undefined)),
    );
    for (const [at, color] of [BLACK, ...colors].entries()) {
      const left = at && 60 + 75 * at;
      fill(pixels, { left, top: 350, right: 360, bottom: 410 }, () => [color, 1]);
    }
    // A JPEG's echo of the bar.
    fill(pixels, { left: 0, top: 342, right: 360, bottom: 346 }, () => [WHITE, 0.15]);
    const order = [...new Set(cells)].filter((id) => id !== "_");
    const text = writeText(
      { ...layout, cells },
      (id) => `${id === "_" ? id : order.indexOf(id)}`,
      [],
    );
    expect(readPicture("quilt", pixels).text).toBe(text);
    const frame = { ...layout, corners: cornersOf(box) };
    expect(readPicture("quilt", pixels, { frame }).text).toBe(text);
  });
});

/** A board on a white page, with its colors' buttons at the foot. Each tile is `scale` of its cell. */
function onPage(text, colors, scale) {
  const pixels = blank(420, 600, WHITE);
  const size = { width: text.indexOf("/"), height: text.split("/").length };
  const pitch = 370 / Math.max(size.width, size.height);
  const box = {
    left: 25,
    top: 60,
    right: 25 + size.width * pitch,
    bottom: 60 + size.height * pitch,
  };
  const painted = [...text.replaceAll("/", "")].map((id) => colors[id]);
  drawTiles(pixels, size, box, painted, scale);
  write(pixels, 12, 20, BLACK, seeded("title"));
  for (const [at, color] of colors.entries())
    fill(pixels, square(30 + at * 70, 530, 50), () => [color, 1]);
  return pixels;
}

test("walls that show the page are no color, though thin seams blur it", () => {
  const text = "01201201/1_21_010/20120122/0_2_01_0/12012011/2_01_2_0/01202120/10210211";
  expect(readPicture("flood", onPage(text, [RED, BLUE, GOLD], 0.93)).text).toBe(text);
});

test.each(["flood", "quilt"])("a finished board's gaps are not surely a color in %s", (game) => {
  const text = "000000000/000000000/00___0000/000000000/000000000/0000000__";
  const { doubts } = readPicture(game, onPage(text, [RED], 0.9));
  expect(doubts).toEqual([20, 21, 22, 52, 53]);
});

describe("a quilt that is cropped within its rim of one color", () => {
  const text = "0000000/0122130/0311220/0213310/0132120/0321230/0000000";
  function cropped(scale) {
    const pixels = blank(256, 256, BLACK);
    const painted = [...text.replaceAll("/", "")].map((id) => [RED, BLUE, GOLD, GREEN][id]);
    drawTiles(pixels, { width: 7, height: 7 }, square(-12, -12, 280), painted, scale);
    return readPicture("quilt", pixels);
  }

  test("keeps the rim if its seams show", () => expect(cropped(0.95).text).toBe(text));
  test("is in doubt if they do not", () => expect(cropped(1).doubts).not.toEqual([]));
});

describe("a quilt on a page", () => {
  const COLORS = [RED, BLUE, GOLD];
  const RING =
    "000000000/012202210/02_____20/02_212_20/01_101_10/02_212_20/02_____20/012202210/000000000";

  test.each([
    ["slanted bands", "0011220011/1001122001/1100112200/2110011220/2211001122/0221100112", 0.94],
    ["gaps", "012_210/011_110/000_000/_______/221_122/201_102", 0.94],
    ["gaps among thin seams", RING, 0.92],
    ["islands", "00000/01110/01010/01110/00000/_____/22222/20002/20202/20002/22222", 0.92],
    ["no seams, and a blank page beside it", "00100/02220/12221/02220/00100", 1],
    [
      "a pattern that repeats",
      "0110220110/2112222112/2112222112/0110220110/2222002222/2222002222/0110220110/2112222112/2112222112/0110220110",
      0.92,
    ],
  ])("may have %s", (_, text, scale) => {
    expect(readPicture("quilt", onPage(text, COLORS, scale))).toMatchObject({ text, doubts: [] });
  });

  test("is not read with cells that each hold two bands", () => {
    const lines = range(12).map((row) =>
      range(12)
        .map(
          (column) =>
            ((row < 6 === column < 6 ? column : row) % 2) + (row < 6 === column < 6 ? 0 : 2),
        )
        .join(""),
    );
    const pixels = onPage(lines.join("/"), [...COLORS, GREEN], 1);
    const frame = { width: 6, height: 6, corners: cornersOf(square(25, 60, 370)) };
    expect(readPicture("quilt", pixels, { frame }).doubts).toEqual(range(36));
  });

  test("may have a rim of one color", () => {
    expect(readPicture("quilt", onPage(RING, COLORS, 1)).text).toBe(RING);
  });

  test("may have marks on triangles that show no rows", () => {
    const random = seeded("diamonds");
    const layout = { width: 13, height: 6, tiles: "triangles" };
    const cells = [];
    for (const cell of range(78)) {
      const pointsDown = ((cell % 13) + Math.floor(cell / 13)) % 2;
      cells.push(pointsDown && cell >= 13 ? cells[cell - 13] : random(3));
    }
    const box = { left: 30, top: 40, right: 380, bottom: 300 };
    const pixels = blank(420, 340, WHITE);
    drawTiles(
      pixels,
      layout,
      box,
      cells.map((id) => COLORS[id]),
    );
    for (const cell of [15, 19, 33, 43, 48, 59]) {
      const [x, y] = spotOf({ ...layout, corners: cornersOf(box) }, cell);
      fill(pixels, { left: x - 10, top: y + 4, right: x + 10, bottom: y + 7 }, () => [BLACK, 1]);
    }
    const order = [...new Set(cells)];
    const text = writeText({ ...layout, cells }, (id) => `${order.indexOf(id)}`, []);
    expect(readPicture("quilt", pixels).text).toBe(text);
  });

  test("of marked diamonds is not read as hexagons, whose middles lie alike", () => {
    const random = seeded("diamonds");
    const layout = { width: 13, height: 6, tiles: "triangles" };
    const box = { left: 30, top: 40, right: 380, bottom: 300 };
    const upperHalves = range(65).filter((cell) => cell % 2 === 0);
    const painted = [];
    for (const cell of upperHalves) painted[cell] = painted[cell + 13] = COLORS[random(3)];
    const pixels = blank(420, 340, WHITE);
    drawTiles(pixels, layout, box, painted);
    for (const cell of upperHalves) {
      const [x, y] = spotOf({ ...layout, corners: cornersOf(box) }, cell);
      fill(pixels, { left: x - 6, top: y - 8, right: x + 6, bottom: y - 5 }, () => [BLACK, 1]);
    }
    expect(readPicture("quilt", pixels, { tiles: "hexagons" })).toBeUndefined();
  });
});

test("paper under a strong sheen keeps its colors", () => {
  const text = "000000/011220/010020/011220/000000/002100";
  const pixels = blank(360, 360, WHITE);
  const colors = [...text.replaceAll("/", "")].map((id) => [[20, 60, 70], RED, [230, 150, 60]][id]);
  drawTiles(pixels, { width: 6, height: 6 }, square(0, 0, 360), colors, 0.97);
  fill(pixels, square(0, 0, 360), (x, y) => [WHITE, 0.35 * Math.exp(-((x - 0.5) ** 2) - y ** 2)]);
  expect(readPicture("quilt", pixels)).toMatchObject({ text, doubts: [] });
});

test("a duel's lighter region and darker rows keep their colors", () => {
  const text = "01234501/23450123/45012345/10345012/32501234/44123450/44450123";
  const colors = [RED, BLUE, GOLD, GREEN, [110, 70, 160], BLACK];
  const pixels = tiles(text, colors);
  fill(pixels, { left: 42, top: 262, right: 126, bottom: 346 }, () => [WHITE, 0.35]);
  fill(pixels, { left: 40, top: 40, right: 392, bottom: 348 }, (_, y) => [[0, 0, 0], (y + 1) / 14]);
  expect(readPicture("duel", pixels)).toMatchObject({ text, doubts: [] });
});

test.each([
  ["a dark floor is not taken for unlit lamps", "lights", 248],
  ["a floor may have the pitch of the board on it", "lights", 223],
  ["gray lamps may have holes that are much like them", "lights", 225],
  ["a floor does not hide a board of fused lamps", "lights", 373],
  ["a thin gap is no tile, though it is much like a lamp", "lights", 387],
  ["grid lines of a lamp's color do not make holes of lamps", "lights", 480],
  ["a floor's dark square is no button for walls", "flood", 438],
  ["holes show among lamps that barely do", "lights", 639],
  ["walls are found though some buttons are out of the picture", "flood", 231],
])("%s", { timeout: 60_000 }, (_, game, number) => {
  const { pixels, text } = hardPicture(game, number);
  expect(readPicture(game, pixels)?.text).toBe(text);
});

test("a reading does not hang on a decoder's rounding", () => {
  const { pixels, text } = screenshot("lights", "rounding");
  for (const seed of range(3)) {
    const decoded = jpeg.decode(toJpeg(photograph(pixels, "rounding"), 60));
    addNoise(decoded, seed, seeded(`${seed}`));
    expect(readPicture("lights", decoded).text).toBe(text);
  }
});

describe("walls and holes", () => {
  const WALLED = "012301/1____0/2_0123/3_1230/012301/123012";
  const COLORS = { 0: RED, 1: BLUE, 2: GOLD, 3: GREEN, _: BLACK };
  function withButtons(colors) {
    const pixels = tiles(WALLED, COLORS);
    for (const [at, color] of colors.entries())
      fill(pixels, square(30 + at * 70, 380, 56), () => [color, 1]);
    return pixels;
  }

  test("a dark color with no button is walls", () => {
    expect(readPicture("flood", withButtons([RED, BLUE, GOLD, GREEN]))).toMatchObject({
      text: WALLED,
      doubts: [],
    });
  });

  test("one with a button is a color, though in doubt if it lies as walls do", () => {
    const { colors, doubts } = readPicture("flood", withButtons(Object.values(COLORS)));
    expect([colors.length, doubts]).toEqual([5, [7, 8, 9, 10, 13, 19]]);
  });

  test("with no buttons to go by, walls are in doubt", () => {
    expect(readPicture("flood", withButtons([]))).toMatchObject({
      text: WALLED,
      doubts: [7, 8, 9, 10, 13, 19],
    });
  });

  test.each(["1____/01101/11000/01011/___0_", "__1__/_010_/11_01/_001_/__0__"])(
    "%s keeps its sparse rows",
    (text) => {
      expect(readPicture("lights", tiles(text, [BLACK, GOLD], BLUE))).toMatchObject({
        text,
        doubts: [],
      });
    },
  );

  test("lamps that cannot be seen leave the size unknown", () => {
    const { error } = read("lights", tiles("00000/01101/01011/00110/01001", [BLACK, GOLD], BLACK));
    expect(error).toMatchObject({ code: "unknown-size", guess: { width: 4, height: 4 } });
  });
});

test("a window's panels are no board, though they keep step", () => {
  const pixels = blank(800, 480, BLACK);
  const text = "010/011/100";
  for (const left of range(5))
    fill(pixels, { left: left * 160 + 2, top: 4, right: left * 160 + 158, bottom: 30 }, () => [
      WHITE,
      0.2,
    ]);
  for (const [cell, state] of [...text.replaceAll("/", "")].entries()) {
    const lamp = square(310 + (cell % 3) * 66, 200 + Math.floor(cell / 3) * 66, 44);
    fill(pixels, lamp, (x, y) =>
      Math.hypot(x, y) < 1 ? [WHITE, Number(state) ? 1 : 0.2] : undefined,
    );
  }
  expect(readPicture("lights", pixels).text).toBe(text);
});

test("two flat colors 9 apart are two", () => {
  const text = "012301/231020/102313/310232/023101/130212";
  expect(readPicture("flood", tiles(text, [RED, BLUE, GOLD, [220, 49, 40]]))).toMatchObject({
    text,
    doubts: [],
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
