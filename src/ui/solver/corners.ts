import t from "#text/solver";
import { MAX_SIDE, type Size } from "../../core/grid.ts";
import type { Box } from "../../pictures/pixels.ts";
import { button, fill, h, setVariables } from "../dom.ts";
import { openDialog } from "../shell/dialog.ts";
import { createCounter } from "./counter.ts";

type Frame = Box & Size;

const CORNERS = [
  ["left", "top"],
  ["right", "bottom"],
] as const;
const ARROWS: Record<string, readonly [across: number, down: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
/** In shares of the picture: an arrow key's step, and the least that the corners stay apart. */
const NUDGE = 0.004;
const LEAST = 0.02;

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

/** Asks where the board is in a picture, and its size. Frames are in shares of the picture's sides. */
export function askCorners(url: string, first: Frame, onMarked: (frame: Frame) => void): void {
  let frame = first;
  const image = h("img", { src: url, alt: t.yourPicture, draggable: false });
  const news = h("p", { class: "spoken", role: "status" });
  const size = { min: 1, max: MAX_SIDE };
  const columns = createCounter(t.columns, size, (width) => show({ ...frame, width }));
  const rows = createCounter(t.rows, size, (height) => show({ ...frame, height }));

  function moveCorner(corner: number, x: number, y: number): void {
    const { left, top, right, bottom } = frame;
    const moved = corner
      ? { right: clamp(x, left + LEAST, 1), bottom: clamp(y, top + LEAST, 1) }
      : { left: clamp(x, 0, right - LEAST), top: clamp(y, 0, bottom - LEAST) };
    show({ ...frame, ...moved });
  }

  function pointOf({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { left, top, width, height } = image.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  const handles = CORNERS.map(([across, down], corner) => {
    const handle = h("button", {
      type: "button",
      class: `corner ${down}`,
      "aria-label": t.corners[corner],
    });
    // It keeps its distance from the finger, which can then stay clear of the corner itself.
    let grip = [0, 0] as [number, number];
    handle.onpointerdown = (event) => {
      const [x, y] = pointOf(event);
      grip = [frame[across] - x, frame[down] - y];
      handle.setPointerCapture(event.pointerId);
    };
    handle.onpointermove = (event) => {
      const [x, y] = pointOf(event);
      if (handle.hasPointerCapture(event.pointerId)) moveCorner(corner, x + grip[0], y + grip[1]);
    };
    handle.onkeydown = (event) => {
      const [x, y] = ARROWS[event.key] ?? [];
      if (x === undefined || y === undefined) return;
      const by = NUDGE * (event.shiftKey ? 10 : 1);
      event.preventDefault();
      moveCorner(corner, frame[across] + x * by, frame[down] + y * by);
      handle.scrollIntoView({ block: "nearest" });
      fill(news, t.cornerAt(frame[across], frame[down]));
    };
    return handle;
  });
  image.onclick = (event) => {
    const [x, y] = pointOf(event);
    const [toFirst, toLast] = CORNERS.map(([across, down]) =>
      Math.hypot((frame[across] - x) * image.width, (frame[down] - y) * image.height),
    );
    moveCorner(Number(toLast! < toFirst!), x, y);
  };
  const net = h("div", "net", ...handles);

  function show(next: Frame): void {
    frame = next;
    const { width, height, left, top, right, bottom } = frame;
    setVariables(net, { left, top, right, bottom, columns: width, rows: height });
    columns.show(width);
    rows.show(height);
  }

  const read = () => {
    dialog.element.close();
    onMarked(frame);
  };
  const dialog = openDialog(
    document.body,
    t.markCorners,
    h("p", "faint", t.cornersTip),
    h("div", "marked", image, net),
    h(
      "div",
      "marking",
      columns.element,
      rows.element,
      button("button primary", read, t.readMarked),
    ),
    news,
  );
  show(first);
}
