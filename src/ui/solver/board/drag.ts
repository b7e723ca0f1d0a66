// Painting by drag. A mouse drags at once. A finger or pen must rest first, since a swipe scrolls.
import t from "#text/solver";
import { h } from "../../dom.ts";

/** Shorter than the long press that opens a phone's own menus. */
const HOLD_MS = 300;
/** A finger that strays further before then is swiping. */
const SLACK_PX = 8;
/** A quick drag skips pixels, so the line between two events is looked at this closely. */
const STEP_PX = 6;

/** Given the cell where a drag may begin, gives what paints each cell of it, or nothing to refuse it. */
type Begin = (first: number) => ((cell: number) => void) | undefined;

interface Drag {
  readonly first: number;
  readonly paint: (cell: number) => void;
  readonly isTouch: boolean;
  at: PointerEvent;
  /** The cell painted last. With none, it may still be a tap or a swipe. */
  last?: number;
}

/** Goes with the brushes. Its style shows it only on a touch screen. */
export const dragTip = (): HTMLElement => h("p", "drag-tip faint", t.dragTip);

export function listenForDrags(frame: HTMLElement, begin: Begin): void {
  let drag: Drag | undefined;
  let hasPainted = false;
  let hold = 0;

  function cellAt(x: number, y: number): number | undefined {
    const tile = document
      .elementFromPoint(x, y)
      ?.closest("[role=gridcell]")
      ?.querySelector<HTMLElement>("[data-cell]");
    return tile && frame.contains(tile) ? Number(tile.dataset.cell) : undefined;
  }

  function reach(cell: number): void {
    if (!drag || cell === drag.last) return;
    drag.last = cell;
    hasPainted = true;
    drag.paint(cell);
  }

  function end(): void {
    clearTimeout(hold);
    drag = undefined;
  }

  frame.addEventListener("pointerdown", (event) => {
    end();
    hasPainted = false;
    const isPlain = event.isPrimary && event.button === 0;
    const first = isPlain ? cellAt(event.clientX, event.clientY) : undefined;
    const paint = first !== undefined && begin(first);
    if (!paint) return;
    drag = { first, paint, isTouch: event.pointerType !== "mouse", at: event };
    if (!drag.isTouch) return;
    hold = window.setTimeout(() => reach(first), HOLD_MS);
    // A touch's events go to the tile where it began, even once painting has drawn the board anew.
    event.target!.addEventListener("touchmove", holdStill, { passive: false });
  });

  function holdStill(event: Event): void {
    if (drag?.last !== undefined) event.preventDefault();
  }

  frame.addEventListener("pointermove", (event) => {
    if (!drag || event.pointerId !== drag.at.pointerId) return;
    const { clientX: x, clientY: y } = drag.at;
    const [across, down] = [event.clientX - x, event.clientY - y];
    const distance = Math.hypot(across, down);
    if (drag.last === undefined) {
      if (drag.isTouch) return distance > SLACK_PX ? end() : undefined;
      if ((cellAt(event.clientX, event.clientY) ?? drag.first) === drag.first) return;
      reach(drag.first);
    }
    drag.at = event;
    const steps = Math.ceil(distance / STEP_PX);
    for (let step = 1; step <= steps; step++) {
      const cell = cellAt(x + (across * step) / steps, y + (down * step) / steps);
      if (cell !== undefined) reach(cell);
    }
  });
  // A browser waits to be told not to scroll only if it has a listener when the touch begins.
  frame.addEventListener("touchmove", holdStill, { passive: false });
  frame.addEventListener("contextmenu", holdStill);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
  // The click that ends a drag is no tap. A key's click has no `detail`.
  frame.addEventListener(
    "click",
    (event) => {
      if (hasPainted && event.detail > 0) event.stopPropagation();
      hasPainted = false;
    },
    { capture: true },
  );
}
