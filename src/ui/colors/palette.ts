import t from "#text/colors";
import play from "#text/play";
import type { Scene } from "../../core/scene.ts";
import { ARROWS } from "../boards/cursor.ts";
import { watchAttention } from "../boards/tiles.ts";
import type { Marks } from "../boards/view.ts";
import { h, hasFocus, set, setVariables, svg } from "../dom.ts";
import { letterOf, NAMED_COLORS, nameOf, shapeOf, tint } from "./colors.ts";

/** The most buttons that fit one row of a narrow phone. */
const ONE_ROW = 6;

export interface Palette {
  readonly element: HTMLElement;
  /** The `current` color is drawn hollow. */
  show(scene: Pick<Scene, "legal" | "affected">, marks: Marks, current?: number): void;
  /** Moves the cursor to a color and picks it, as a click on its button does. */
  pick(color: number): void;
  commandFor(key: string, isHeld?: boolean): (() => void) | undefined;
  resetCursor(): void;
}

export function createSwatch(color: number, key: string): HTMLButtonElement {
  const shape = `M0 0${shapeOf(color) ?? ""}`;
  const button = h(
    "button",
    {
      type: "button",
      class: "swatch",
      "data-pick": color,
      "data-letter": letterOf(color),
      "data-key": key,
      "aria-keyshortcuts": key,
    },
    svg("svg", { viewBox: "-16 -16 32 32", "aria-hidden": true }, svg("path", { d: shape })),
    h("span", {}, nameOf(color)),
  );
  // With `attr()` in its style, each new label would restyle the button.
  button.style.setProperty("--glyph", `"${letterOf(color)}"`);
  button.style.setProperty("--key", `"${key}"`);
  tint(button, color);
  return button;
}

/** Swatches in a row, or in two. */
export function paletteOf(swatches: readonly HTMLElement[]): HTMLElement {
  const kind = swatches.length > ONE_ROW ? "palette crowded" : "palette";
  const element = h("div", { class: kind, role: "group", "aria-label": t.palette }, ...swatches);
  const colors = swatches.length;
  setVariables(element, { colors, half: colors > 2 ? Math.ceil(colors / 2) : colors });
  return element;
}

/** The color buttons, and the one cursor that keys, clicks and Tab all move. */
export function createPalette(
  colors: readonly number[],
  onPick: (color: number) => void,
  onAttention: (color: number) => void,
): Palette {
  // A named color always has its own key. On a board with others, keys go by position.
  const isNamed = colors.every((color) => color < NAMED_COLORS);
  const keyOf = (color: number) => `${((isNamed ? color : colors.indexOf(color)) + 1) % 10}`;
  const buttons = colors.map((color) => {
    const button = createSwatch(color, keyOf(color));
    button.addEventListener("click", () => pick(color));
    button.addEventListener("focus", () => isFrozen || moveCursor(color));
    return button;
  });
  const element = paletteOf(buttons);
  watchAttention(element, buttons, (index) => onAttention(colors[index] ?? -1));

  let cursor = colors[0]!;
  const focusCursor = () => buttons[colors.indexOf(cursor)]!.focus({ preventScroll: true });
  let isFrozen = false;

  function moveCursor(color: number): void {
    cursor = color;
    for (const [index, button] of buttons.entries())
      set(button, { "aria-current": colors[index] === color });
    if (hasFocus(element)) focusCursor();
  }

  function pick(color: number): void {
    if (isFrozen) return;
    moveCursor(color);
    onPick(color);
  }

  function step(by: number): void {
    if (isFrozen) return;
    moveCursor(colors.at((colors.indexOf(cursor) + by) % colors.length)!);
    focusCursor();
    onAttention(cursor);
  }

  moveCursor(colors[0]!);
  return {
    element,
    pick,
    resetCursor: () => moveCursor(colors[0]!),
    show({ legal, affected }, { hinted, nudged }, current) {
      isFrozen = legal.length === 0;
      for (const [index, color] of colors.entries()) {
        const isCurrent = color === current;
        const label = [
          nameOf(color),
          isCurrent && t.currentColor,
          legal.includes(color) && t.wouldTake(affected(color).length),
          hinted?.includes(color) && play.marks.hinted,
        ];
        set(buttons[index]!, {
          "aria-label": label.filter(Boolean).join(", "),
          "aria-pressed": isCurrent,
          "aria-disabled": !legal.includes(color),
          "data-hinted": hinted?.includes(color) || undefined,
          "data-nudged": nudged?.includes(color) || undefined,
        });
      }
    },
    commandFor(key, isHeld) {
      element.classList.add("keyed");
      const arrow = ARROWS[key];
      // This cursor wraps, so a held arrow would only spin it.
      if (arrow) return () => isHeld || step(arrow[0] + arrow[1]);
      const color =
        key === " " || key === "Enter" ? cursor : colors.find((one) => keyOf(one) === key);
      return color === undefined ? undefined : () => pick(color);
    },
  };
}
