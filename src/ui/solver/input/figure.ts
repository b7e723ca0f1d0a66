import t from "#text/solver";
import { drawnSize, type Frame, projection, scaled } from "../../../pictures/frame.ts";
import { h, setVariables } from "../../dom.ts";

/** In pixels: the most for a cell, and for a side of the board. */
const CELL = 128;
const SIDE = 760;

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** Draws the board in a picture as if seen from straight ahead. */
function straighten(canvas: HTMLCanvasElement, image: HTMLImageElement, frame: Frame): void {
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.drawImage(image, 0, 0);
  const from = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  const size = drawnSize(frame);
  const cell = Math.min(CELL, Math.ceil(SIDE / Math.max(size.width, size.height)));
  const board = new ImageData(Math.round(size.width * cell), Math.round(size.height * cell));
  const to = new Uint32Array(board.data.buffer);
  const project = projection(scaled(frame, width, height));
  for (let at = 0; at < to.length; at++) {
    const [x, y] = project((at % board.width) / cell, Math.floor(at / board.width) / cell);
    if (x >= 0 && x < width) to[at] = from[Math.floor(y) * width + Math.floor(x)] ?? 0;
  }
  Object.assign(canvas, { width: board.width, height: board.height });
  canvas.getContext("2d")!.putImageData(board, 0, 0);
}

/** The board in a picture, to stand beside the board as read. */
export function createFigure(onDrawn?: () => void) {
  const canvas = h("canvas", { role: "img", "aria-label": t.yourPicture });
  const element = h("div", "figure", canvas);
  let drawn: Frame | undefined;

  async function show(url: string, frame: Frame): Promise<void> {
    if (frame === drawn) return;
    drawn = frame;
    const { width: columns, height: rows } = drawnSize(frame);
    setVariables(element, { columns, rows });
    canvas.getContext("2d")!.clearRect(0, 0, canvas.width, canvas.height);
    const image = await loadImage(url);
    if (drawn !== frame) return;
    straighten(canvas, image, frame);
    onDrawn?.();
  }

  return { element, canvas, show };
}
