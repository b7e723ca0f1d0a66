export type Arrow = readonly [down: number, across: number];

export const ARROWS: Readonly<Record<string, Arrow>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Home and End are steps that go as far as they can. */
export const STEPS: typeof ARROWS = { ...ARROWS, Home: [0, -Infinity], End: [0, Infinity] };

export interface Cursor {
  /** Moves the cursor to an item and acts on it, as a click does. */
  press(index: number): void;
  /** Arrows, Home and End move the cursor; Space and Enter act on it. */
  commandFor(key: string): (() => void) | undefined;
  focus(): void;
  resetCursor(): void;
}

/** Makes one Tab stop of many buttons. With no `onPress` they are a picture, and are left alone. */
export function createCursor(
  items: readonly HTMLElement[],
  stepFrom: (index: number, arrow: Arrow) => number,
  onPress?: (index: number) => void,
): Cursor {
  let at = 0;
  const focus = () => items[at]!.focus({ preventScroll: true });
  function moveTo(index: number): void {
    items[at]!.tabIndex = -1;
    at = items[index] ? index : at;
    items[at]!.tabIndex = 0;
  }
  for (const [index, item] of onPress ? items.entries() : []) {
    item.tabIndex = index ? -1 : 0;
    item.onfocus = () => moveTo(index);
  }
  return {
    focus,
    resetCursor: () => moveTo(0),
    press(index) {
      moveTo(index);
      onPress?.(index);
    },
    commandFor(key) {
      const arrow = STEPS[key];
      if (!arrow && key !== " " && key !== "Enter") return undefined;
      return () => {
        if (arrow) moveTo(stepFrom(at, arrow));
        focus();
        if (!arrow) onPress?.(at);
      };
    },
  };
}
