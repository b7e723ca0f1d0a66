// The built command, given pictures.

import { spawnSync } from "node:child_process";
import sharp from "sharp";
import { expect, test } from "vitest";
import { isSolved, parse, play } from "../src/index.ts";
import { PLAIN_ENV } from "./command-env.ts";
import { blank, fill, screenshot } from "./draw.ts";
import { toJpeg, toPng } from "./encode.ts";

const solve = (args, input, command = "solve") =>
  spawnSync(process.execPath, ["dist/cli.js", command, ...args.split(" ")], {
    input,
    env: PLAIN_ENV,
    encoding: "utf8",
  });

const FLOOD = screenshot("flood", "command");
const LIGHTS = screenshot("lights", "command");

test("a PNG gives its board, its doubts, and moves that solve it", () => {
  const answer = JSON.parse(solve("flood --json", toPng(FLOOD.pixels)).stdout);
  expect(answer).toMatchObject({ status: "optimal", board: FLOOD.text, doubts: [] });
  expect(isSolved(play(parse("flood", FLOOD.text).value.board, answer.moves.map(Number)))).toBe(
    true,
  );
});

test("a JPEG takes the flags that text does, and `explain` too tells what it read", () => {
  const { stdout } = solve("lights --invert --wrap --json", toJpeg(LIGHTS.pixels), "explain");
  expect(JSON.parse(stdout).board).toBe(`${LIGHTS.text.replace(/\d/g, (state) => 1 - state)};wrap`);
});

test("a duel's picture may have more than six colors", () => {
  const colors = [
    [220, 40, 40],
    [40, 90, 220],
    [250, 210, 40],
    [30, 150, 60],
    [150, 40, 200],
    [30, 30, 30],
    [40, 210, 220],
  ];
  const text = "01234560/23456012/45601234/10345612/32561034/64123450/45650123";
  const cells = text.replaceAll("/", "");
  const pixels = blank(440, 400, [255, 255, 255]);
  for (let cell = 0; cell < 56; cell++) {
    const [left, top] = [40 + (cell % 8) * 44, 40 + (cell >> 3) * 44];
    fill(pixels, { left, top, right: left + 40, bottom: top + 40 }, () => [colors[cells[cell]], 1]);
  }
  const { stdout, stderr } = solve("duel --json --time-limit 0", toPng(pixels));
  expect(stdout, stderr).toContain(`"${text};colors=7"`);
});

test("a person is told the colors by name", () => {
  const { stdout } = solve("flood", toPng(FLOOD.pixels));
  expect(stdout).toMatch(/^ ?1\. +[a-z]{3}/m);
  expect(stdout).toMatch(/Read from the picture, where 0 is [a-z]+/);
  expect(stdout).toContain(FLOOD.text);
});

function edited(file, edit) {
  const copy = Buffer.from(file);
  edit(copy);
  return copy;
}
const PNG = toPng(LIGHTS.pixels);
const JPEG = toJpeg(LIGHTS.pixels);
const WIDE = await sharp({ create: { width: 7100, height: 7100, channels: 3, background: "#000" } })
  .png({ compressionLevel: 1 })
  .toBuffer();
const FRAME = JPEG.indexOf(Buffer.from([0xff, 0xc0]));

test.each([
  ["a cut-off PNG", "damaged or cut off", PNG.subarray(0, -40)],
  ["a cut-off JPEG", "damaged or cut off", JPEG.subarray(0, -40)],
  ["a scrambled PNG", "damaged or cut off", edited(PNG, (file) => file.fill(7, 100, 200))],
  ["a wide PNG", "50 megapixels", WIDE],
  ["a HEIC", "HEIC", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic")],
  ["a BMP", "Save it as a PNG", Buffer.from("BM".padEnd(60, "\0"))],
  ["a wide JPEG", "50 megapixels", edited(JPEG, (file) => file.fill(0x7f, FRAME + 5, FRAME + 9))],
  ["a heavy file", "25 MB", Buffer.concat([PNG, Buffer.alloc(25 * 2 ** 20)])],
  ["an empty page", "No board was found", toPng(blank(200, 200, [9, 9, 9]))],
])("%s is refused", (_, cause, file) => {
  const { status, stdout, stderr } = solve("lights", file);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
});

test.each([
  ["WebP", () => sharp(PNG).webp().toBuffer()],
  ["GIF", () => sharp(PNG).gif({ effort: 1 }).toBuffer()],
  ["AVIF", () => sharp(PNG).avif({ effort: 0 }).toBuffer()],
  ["TIFF", () => sharp(PNG).tiff().toBuffer()],
  ["gray PNG of 16 bits", () => sharp(PNG).toColourspace("grey16").toBuffer()],
  ["PNG with bytes after its end", () => Buffer.concat([PNG, Buffer.from("trailer")])],
  [
    "JPEG turned by its tag",
    () => sharp(PNG).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  ],
  [
    "JPEG with stray bytes",
    () => Buffer.concat([JPEG.subarray(0, FRAME), Buffer.from([1, 2]), JPEG.subarray(FRAME)]),
  ],
])("a %s is read", async (_, file) => {
  expect(JSON.parse(solve("lights --json", await file()).stdout).board).toBe(LIGHTS.text);
});
