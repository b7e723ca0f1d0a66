import sharp from "sharp";
import { expect, test } from "vitest";
import { kindOf } from "./file.ts";
import { headerProblem } from "./header.ts";

const drawn = (channels = 3) =>
  sharp({ create: { width: 300, height: 200, channels, background: "#c008" } });

/** Each with a mark in its header, and the bytes after that which make it far larger. */
test.each([
  ["png", drawn().png(), "IHDR", 4, "0000200000002000"],
  ["jpeg", drawn().jpeg(), "\xff\xc0", 5, "20002000"],
  ["jpeg", drawn().jpeg({ progressive: true }), "\xff\xc2", 5, "20002000"],
  ["webp", drawn().webp(), "VP8 ", 14, "00200020"],
  ["webp", drawn().webp({ lossless: true }), "VP8L", 9, "00200008"],
  ["webp", drawn(4).webp(), "VP8X", 12, "002000002000"],
  ["gif", drawn().gif(), "GIF", 6, "00200020"],
  ["avif", drawn().avif({ effort: 0 }), "ispe", 8, "0000200000002000"],
])("a %s is measured before it is decoded", async (kind, picture, mark, skipped, size) => {
  const file = await picture.toBuffer();
  expect([kindOf(file), headerProblem(file)]).toEqual([kind, undefined]);
  file.write(size, file.indexOf(mark, 0, "latin1") + skipped, "hex");
  expect(headerProblem(file)).toBe("too-many-pixels");
});

test.each(["png", "jpeg"])("a %s may have bytes after its end, but must have one", async (kind) => {
  const file = await drawn().toFormat(kind).toBuffer();
  expect(headerProblem(Buffer.concat([file, Buffer.from("trailer")]))).toBeUndefined();
  expect(headerProblem(file.subarray(0, -20))).toBe("broken");
});

test("a JPEG may have stray bytes between its segments", async () => {
  const file = await drawn().jpeg().toBuffer();
  const at = file.indexOf("\xff\xc0", 0, "latin1");
  const stray = Buffer.concat([file.subarray(0, at), Buffer.from([1, 2, 3]), file.subarray(at)]);
  expect(headerProblem(stray)).toBeUndefined();
});

test("text is no picture, whatever it begins with", () => {
  for (const text of ["BMBM/MBMB/BMBM", "RIFF/WEBP", "MMII/IIMM", ""]) {
    expect(kindOf(Buffer.from(text))).toBeUndefined();
  }
});
