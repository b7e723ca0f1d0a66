// Whether a file is a picture, and the limits on one.
import type { Size } from "../../core/grid.ts";

export const MAX_PICTURE = 25 * 2 ** 20;
export const MAX_PIXELS = 50e6;

export type FileProblem = "too-heavy" | "too-many-pixels" | "broken" | "heic" | "unknown-format";

/** How each kind begins, a character for a byte. */
const MARKS = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  webp: /^RIFF.{4}WEBP/s,
  gif: /^GIF8[79]a/,
  tiff: /^(II\*\0|MM\0\*)/,
  bmp: /^BM.{4}\0{4}/s,
  avif: /^\0.{3}ftyp(.{4})*avi[fs]/s,
  heic: /^\0.{3}ftyp(hei|hev|mif1|msf1)/s,
  jxl: /^(\xff\n|\0.{3}JXL )/s,
};

export type Kind = keyof typeof MARKS;

/** The first 32 bytes are enough. */
export function kindOf(bytes: Uint8Array): Kind | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  return (Object.keys(MARKS) as Kind[]).find((kind) => MARKS[kind].test(start));
}

export const hasTooManyPixels = ({ width, height }: Size): boolean => width * height > MAX_PIXELS;

/** Why a decoder failed. Every decoder in use knows the common kinds, so those must be damaged. */
export function decodingProblem(kind: Kind | undefined): FileProblem {
  if (kind === "heic") return "heic";
  return kind && ["png", "jpeg", "webp", "gif"].includes(kind) ? "broken" : "unknown-format";
}
