// The built command, given pictures.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isSolved, parse, play } from "../src/index.ts";
import { blank, screenshot } from "./draw.ts";
import { toJpeg, toPng } from "./encode.ts";

const solve = (args, input) =>
  spawnSync(process.execPath, ["dist/cli.js", "solve", ...args.split(" ")], {
    input,
    env: { ...process.env, NO_COLOR: "1" },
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

test("a JPEG takes the flags that text does", () => {
  const { stdout } = solve("lights --invert --wrap --json", toJpeg(LIGHTS.pixels));
  expect(JSON.parse(stdout).board).toBe(`${LIGHTS.text.replace(/\d/g, (state) => 1 - state)};wrap`);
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
const FRAME = JPEG.indexOf(Buffer.from([0xff, 0xc0]));

test.each([
  ["a cut-off PNG", "damaged or cut off", PNG.subarray(0, -40)],
  ["a cut-off JPEG", "damaged or cut off", JPEG.subarray(0, -40)],
  ["a scrambled PNG", "damaged or cut off", edited(PNG, (file) => file.fill(7, 100, 200))],
  ["a wide PNG", "50 megapixels", edited(PNG, (file) => file.writeUInt32BE(1e6, 16))],
  ["a wide JPEG", "50 megapixels", edited(JPEG, (file) => file.fill(0x7f, FRAME + 5, FRAME + 9))],
  ["a heavy file", "25 MB", Buffer.concat([PNG, Buffer.alloc(25 * 2 ** 20)])],
  ["an empty page", "No board of squares was found", toPng(blank(200, 200, [9, 9, 9]))],
])("%s is refused", (_, cause, file) => {
  const { status, stdout, stderr } = solve("lights", file);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
});

test("the decoders' notices ship with them", () => {
  const notices = readFileSync("dist/cli/LICENSES.txt", "utf8");
  for (const holder of ["Luke Page", "Eugene Ware", "notmasteryet", "Adobe"]) {
    expect(notices).toContain(holder);
  }
});
