// What can be told of a PNG or JPEG file without decoding its pixels.
import type { Size } from "../core/grid.ts";

export const MAX_PICTURE = 25 * 2 ** 20;
const MAX_PIXELS = 50e6;

export type FileProblem = "too-heavy" | "too-many-pixels" | "broken" | "heic" | "unknown-format";

const PNG = [0x89, 0x50, 0x4e, 0x47];
const JPEG = [0xff, 0xd8, 0xff];

/** The first four bytes are enough. */
export function kindOf(bytes: Uint8Array): "png" | "jpeg" | undefined {
  const startsWith = (mark: readonly number[]) => mark.every((byte, at) => bytes[at] === byte);
  return startsWith(PNG) ? "png" : startsWith(JPEG) ? "jpeg" : undefined;
}

export function sizeProblem({ width, height }: Size): FileProblem | undefined {
  if (width * height === 0) return "broken";
  return width * height > MAX_PIXELS ? "too-many-pixels" : undefined;
}

/** Why a PNG or JPEG must not be decoded. Browsers would show the top of one that is cut off. */
export function fileProblem(bytes: Uint8Array): FileProblem | undefined {
  if (bytes.length > MAX_PICTURE) return "too-heavy";
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return kindOf(bytes) === "png" ? pngProblem(view) : jpegProblem(view);
}

const IHDR = 0x49484452;
const IEND = 0x49454e44;

/** A chunk is its length, its name, its data and a checksum. */
function pngProblem(view: DataView): FileProblem | undefined {
  for (let at = 8; at + 12 <= view.byteLength; at += 12 + view.getUint32(at)) {
    const name = view.getUint32(at + 4);
    if (name === IEND) return undefined;
    if (name !== IHDR || at + 16 > view.byteLength) continue;
    const problem = sizeProblem({ width: view.getUint32(at + 8), height: view.getUint32(at + 12) });
    if (problem) return problem;
  }
  return "broken";
}

const FRAMES = [0xffc0, 0xffc1, 0xffc2];
const SCAN = 0xffda;
const END = 0xffd9;

/** A segment is its marker, its length and its data. The pixels follow the first scan's. */
function jpegProblem(view: DataView): FileProblem | undefined {
  let at = 2;
  for (; at + 9 <= view.byteLength && view.getUint16(at) !== SCAN; ) {
    const marker = view.getUint16(at);
    const size = { height: view.getUint16(at + 5), width: view.getUint16(at + 7) };
    const problem = FRAMES.includes(marker) && sizeProblem(size);
    if (problem) return problem;
    at += marker === 0xffff ? 1 : 2 + view.getUint16(at + 2);
  }
  for (let end = view.byteLength - 2; end > at; end--) {
    if (view.getUint16(end) === END) return undefined;
  }
  return "broken";
}
