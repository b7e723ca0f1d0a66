import t from "#text/solver";
import { MAX_SIDE, range } from "../../../core/grid.ts";
import { asDrawn, type Layout, type Tiling } from "../../../core/tiling.ts";
import {
  type Corners,
  cornersOf,
  type Frame,
  isConvex,
  outlineOf,
  type Point,
  projection,
  readable,
} from "../../../pictures/frame.ts";
import { ARROWS } from "../../boards/cursor.ts";
import { button, fill, h, set, setVariables, svg } from "../../dom.ts";
import { type Dialog, openDialog } from "../../shell/dialog.ts";
import { checkbox, field, select } from "../../shell/forms.ts";
import "./corners.css";
import { createCounter } from "../board/counter.ts";

/** An arrow key's step, in shares of the picture. */
const NUDGE = 0.004;

/** Where the rings start if no board was found. */
export const UNKNOWN_CORNERS = cornersOf({ left: 0.15, top: 0.3, right: 0.85, bottom: 0.7 });

const TILINGS = ["squares", "triangles", "hexagons"] as const;

/** Within the picture, or as far out of it as `also` is. */
const inside = (share: number, also = 0) =>
  Math.min(Math.max(1, also), Math.max(Math.min(0, also), share));

/** The lines between a board's cells, as a path. */
function netOf(frame: Frame): string {
  const { width, height, corners } = frame;
  if (!isConvex(corners)) return `M${corners.join("L")}Z`;
  if (frame.tiles)
    return range(width * height)
      .map((cell) => `M${outlineOf(frame, cell).join("L")}Z`)
      .join("");
  const at = projection(frame);
  return [
    ...range(width + 1).map((x) => `M${at(x, 0)}L${at(x, height)}`),
    ...range(height + 1).map((y) => `M${at(0, y)}L${at(width, y)}`),
  ].join("");
}

function withNet(url: string, alt: string): HTMLElement {
  const box = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true };
  const net = svg("svg", { class: "net", ...box }, svg("path", {}), svg("path", {}));
  return h("div", {}, h("img", { src: url, alt, draggable: false }), net);
}

interface Question {
  readonly url: string;
  /** Where the rings start, in shares of the picture's sides. */
  readonly first: Frame;
  /** Why the page asks, if it was not asked to. */
  readonly cause?: string | undefined;
  /** The size is then left empty, so that a guess is not taken by mistake. */
  readonly isSizeUnknown: boolean;
}

/** Asks where the board is in a picture, and its size. */
export function askCorners(question: Question, onMarked: (frame: Frame) => void): Dialog {
  const { url, cause, isSizeUnknown } = question;
  let frame = question.first;
  const picture = withNet(url, t.yourPicture);
  const magnifier = h("div", "magnifier", withNet(url, ""));
  const news = h("p", { class: "spoken", role: "status" });
  const crossed = h("div");
  const sideAt = (index: number) => asDrawn(frame, ["width", "height"] as const)[index]!;
  const lay = (change: Partial<Layout>) =>
    show({ ...readable({ ...frame, ...change }), corners: frame.corners });
  const counters = [t.columns, t.rows].map((label, index) => {
    const counter = createCounter(label, { min: 1, max: MAX_SIDE }, (value) => {
      counter.show(value);
      lay({ [sideAt(index)]: value });
    });
    counter.show(frame[sideAt(index)]);
    if (isSizeUnknown) counter.empty();
    return counter;
  });
  const tiles = select(
    TILINGS.map((tiling) => [tiling, t.tilings[tiling]]),
    frame.tiles ?? "squares",
  );
  const sideways = checkbox(!!frame.sideways, retile);
  const sidewaysField = field(t.sideways, sideways);
  tiles.onchange = retile;

  /** The columns and rows that show stay as they were counted. */
  function retile(): void {
    const shown = asDrawn(frame, [frame.width, frame.height]);
    const next = readable({ ...frame, tiles: tiles.value as Tiling, sideways: sideways.checked });
    const [width, height] = asDrawn(next, shown);
    show({ ...next, width, height, corners: frame.corners });
  }

  /** A corner may lie beyond the picture, where its side cuts the tiles. Its ring stays in reach. */
  function moveCorner(corner: number, x: number, y: number): void {
    const corners = frame.corners.with(corner, [x, y]) as unknown as Corners;
    show({ ...frame, corners });
    setVariables(magnifier, { x: inside(x), y: inside(y) });
  }

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  const rings = t.corners.map((name, corner) => {
    const ring = h("button", { type: "button", class: "corner", "aria-label": t.corner(name) });
    const moveBy = (across: number, down: number) => {
      const [x, y] = frame.corners[corner]!;
      const [firstX, firstY] = question.first.corners[corner]!;
      moveCorner(corner, inside(x + across, firstX), inside(y + down, firstY));
    };
    // A ring keeps its distance from the finger, so that a touch alone does not move it.
    let last: Point;
    ring.onfocus = () => moveBy(0, 0);
    ring.onpointerdown = (event) => {
      last = pointOf(event);
      moveBy(0, 0);
      ring.setPointerCapture(event.pointerId);
      ring.classList.add("held");
    };
    ring.onlostpointercapture = () => ring.classList.remove("held");
    ring.onpointermove = (event) => {
      if (!ring.hasPointerCapture(event.pointerId)) return;
      const now = pointOf(event);
      moveBy(now[0] - last[0], now[1] - last[1]);
      last = now;
    };
    ring.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      const by = NUDGE * (event.shiftKey ? 10 : 1);
      event.preventDefault();
      moveBy(arrow[1] * by, arrow[0] * by);
      fill(news, t.cornerAt(...frame.corners[corner]!));
    };
    return ring;
  });
  const marked = h("div", "marked", picture, ...rings, magnifier);
  const image = picture.querySelector("img")!;
  image.onload = () => setVariables(marked, { aspect: image.naturalWidth / image.naturalHeight });
  picture.onclick = (event) => {
    const [x, y] = pointOf(event);
    const distances = frame.corners.map(([left, top]) =>
      Math.hypot((left - x) * image.width, (top - y) * image.height),
    );
    moveCorner(distances.indexOf(Math.min(...distances)), x, y);
  };

  function show(next: Frame): void {
    frame = next;
    sidewaysField.hidden = !frame.tiles;
    const d = netOf(frame);
    for (const path of marked.querySelectorAll("path")) set(path, { d });
    for (const [corner, [x, y]] of frame.corners.entries()) {
      setVariables(rings[corner]!, { x: inside(x), y: inside(y) });
    }
    if (isConvex(frame.corners)) fill(crossed);
  }

  function read(): void {
    if (!counters.every((counter) => counter.check())) return;
    if (isConvex(frame.corners)) {
      dialog.element.close();
      onMarked(frame);
    } else fill(crossed, h("p", { role: "alert" }, t.crossed));
  }

  const dialog = openDialog(
    document.body,
    t.markCorners,
    h("p", "faint", cause && h("b", {}, `${cause} `), t.cornersTip),
    marked,
    h(
      "div",
      "counters marking",
      ...counters.map(({ element }) => element),
      h("div", {}, field(t.tiles, tiles), sidewaysField),
      crossed,
      button("button primary", read, t.readMarked),
    ),
    news,
  );
  dialog.element.classList.add("corners");
  show(frame);
  return dialog;
}
