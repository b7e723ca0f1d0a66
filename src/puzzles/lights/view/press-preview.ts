import { watchAttention } from "../../../ui/boards/tiles.ts";

/** A finger that stays this long is looking, and its lifting presses nothing. */
const HOLD_MS = 500;

/** Calls `preview` with the item that a mouse, the keyboard or a finger is on, or with -1. */
export function watchPresses(
  container: HTMLElement,
  items: readonly HTMLElement[],
  preview: (index: number) => void,
): void {
  let touchedAt: number | undefined;
  let wasHeld = false;
  watchAttention(container, items, preview);
  container.onpointerdown = ({ target, pointerType, timeStamp }) => {
    touchedAt = pointerType === "touch" ? timeStamp : undefined;
    if (touchedAt) preview(items.findIndex((item) => item.contains(target as Node)));
  };
  container.onpointerup = ({ timeStamp }) => {
    wasHeld = timeStamp - (touchedAt ?? timeStamp) > HOLD_MS;
  };
  // The menu would end the touch, and the preview with it.
  container.oncontextmenu = () => !touchedAt;
  container.addEventListener(
    "click",
    (event) => {
      if (wasHeld && event.detail) event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
