// What a page must know of a file before the browser decodes it. A browser takes no limit on
// pixels, and shows the top of a picture that is cut off as if it were whole.
import type { Size } from "../../core/grid.ts";
import { type FileProblem, hasTooManyPixels, type Kind, kindOf } from "./file.ts";

const nameAt = (view: DataView, at: number) =>
  String.fromCharCode(...[0, 1, 2, 3].map((byte) => view.getUint8(at + byte)));

/** The sizes that a file declares. Reading past the end of a file that is cut off throws. */
const SIZES: Partial<Record<Kind, (view: DataView) => Size[]>> = {
  png(view) {
    // A chunk is its length, its name, its data and a checksum.
    for (let at = 8; nameAt(view, at + 4) !== "IEND"; ) at += 12 + view.getUint32(at);
    return [{ width: view.getUint32(16), height: view.getUint32(20) }];
  },
  jpeg(view) {
    const sizes: Size[] = [];
    // A segment is its marker, its length and its data. All else is pixels or stray bytes.
    for (let at = 2; view.getUint16(at) !== 0xffd9; ) {
      const marker = view.getUint16(at);
      if (marker >= 0xffc0 && marker <= 0xffc2) {
        sizes.push({ height: view.getUint16(at + 5), width: view.getUint16(at + 7) });
      }
      const isSegment = marker >= 0xffc0 && marker < 0xffff && (marker < 0xffd0 || marker > 0xffd8);
      at += isSegment ? 2 + view.getUint16(at + 2) : 1;
    }
    return sizes;
  },
  webp(view) {
    const bits = (at: number, skipped: number, count: number) =>
      (view.getUint32(at, true) >>> skipped) % 2 ** count;
    const form = nameAt(view, 12);
    if (form === "VP8X") return [{ width: bits(24, 0, 24) + 1, height: bits(27, 0, 24) + 1 }];
    if (form === "VP8L") return [{ width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 }];
    return [{ width: bits(26, 0, 14), height: bits(26, 16, 14) }];
  },
  gif: (view) => [{ width: view.getUint16(6, true), height: view.getUint16(8, true) }],
  bmp: (view) => [{ width: view.getInt32(18, true), height: Math.abs(view.getInt32(22, true)) }],
  avif: extents,
  heic: extents,
};

/** Each image in the box that follows the file's type has an `ispe` property with its size. */
function extents(view: DataView): Size[] {
  const sizes: Size[] = [];
  const start = view.getUint32(0);
  for (let at = start; at + 16 <= start + view.getUint32(start); at++) {
    if (view.getUint32(at) !== 0x69737065) continue;
    sizes.push({ width: view.getUint32(at + 8), height: view.getUint32(at + 12) });
  }
  return sizes;
}

export function headerProblem(bytes: Uint8Array): FileProblem | undefined {
  const kind = kindOf(bytes);
  try {
    const sizes = kind && SIZES[kind]?.(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    return sizes?.some(hasTooManyPixels) ? "too-many-pixels" : undefined;
  } catch {
    return kind === "heic" ? "heic" : "broken";
  }
}
