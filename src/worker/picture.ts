// A worker that reads one picture. It loads only when a picture comes.
import { fail, ok, type Result } from "../core/result.ts";
import {
  decodingProblem,
  type FileProblem,
  hasTooManyPixels,
  kindOf,
} from "../pictures/files/file.ts";
import { headerProblem } from "../pictures/files/header.ts";
import { type Frame, scaled } from "../pictures/frame.ts";
import type { PictureOptions, PictureReading, Unread } from "../pictures/read.ts";
import { readPicture } from "../puzzles/pictures.ts";

/** Frames to and from this worker are in shares of the picture's sides. */
export interface PictureRequest extends PictureOptions {
  readonly game: string;
  readonly source: Blob | ImageBitmap;
}

/** `url` is a copy of the picture, small enough to keep. */
export type PictureReply = Result<
  { readonly url: string; readonly reading: Result<PictureReading, Unread> },
  FileProblem
>;

declare const FileReaderSync: new () => { readAsDataURL(blob: Blob): string };

/** Safari allows no larger canvas. */
const CANVAS_PIXELS = 16e6;
const COPY_PIXELS = 1.6e6;

function draw(bitmap: ImageBitmap, mostPixels: number): OffscreenCanvasRenderingContext2D {
  const scale = Math.min(1, Math.sqrt(mostPixels / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  })!;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  return context;
}

async function read({ game, source, frame, ...options }: PictureRequest): Promise<PictureReply> {
  const bytes = new Uint8Array(source instanceof Blob ? await source.arrayBuffer() : []);
  const problem = headerProblem(bytes);
  if (problem) return fail(problem);
  const bitmap = await createImageBitmap(source).catch(() => undefined);
  if (!bitmap) return fail(decodingProblem(kindOf(bytes)));
  if (hasTooManyPixels(bitmap)) return fail("too-many-pixels");

  const copy = draw(bitmap, COPY_PIXELS).canvas.convertToBlob({
    type: "image/jpeg",
    quality: 0.9,
  });
  const context = draw(bitmap, CANVAS_PIXELS);
  const { width, height } = context.canvas;
  const pixels = context.getImageData(0, 0, width, height);
  const seen = readPicture(game, pixels, {
    ...options,
    frame: frame && scaled(frame, width, height),
  });
  const inShares = (found: Frame) => scaled(found, 1 / width, 1 / height);
  const reading = seen.ok
    ? ok({ ...seen.value, frame: inShares(seen.value.frame) })
    : fail({ ...seen.error, guess: seen.error.guess && inShares(seen.error.guess) });
  return ok({ url: new FileReaderSync().readAsDataURL(await copy), reading });
}

self.onmessage = ({ data }: MessageEvent<PictureRequest>) =>
  read(data).then((reply) => self.postMessage(reply), reportError);
