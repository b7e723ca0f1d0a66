import t from "#text/play";
import { range } from "../../core/grid.ts";
import type { FloodBoard } from "../../games/flood/rules.ts";
import type { Scene } from "../../player/scene.ts";
import { h, hasFocus, set, setVariables } from "../dom.ts";
import { letterOf, nameOf, tint } from "./colors.ts";
import { watchAttention } from "./tiles.ts";
import type { Marks } from "./view.ts";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The most buttons that fit one row of a narrow phone. */
const ONE_ROW = 6;

const keyOf = (color: number): string => `${(color + 1) % 10}`;

export interface Palette {
  readonly element: HTMLElement;
  show(scene: Scene<FloodBoard>, marks: Marks): void;
  /** Moves the cursor to a color and picks it, as a click on its button does. */
  pick(color: number): void;
  commandFor(key: string): (() => void) | undefined;
  resetCursor(): void;
}

/** The color buttons, and the one cursor that keys, clicks and Tab all move. */
export function createPalette(
  colors: number,
  onPick: (color: number) => void,
  onAttention: (color: number) => void,
): Palette {
  const buttons = range(colors).map((color) => {
    const button = h(
      "button",
      {
        type: "button",
        class: "swatch",
        "data-pick": color,
        "data-letter": letterOf(color),
        "data-key": keyOf(color),
        "aria-keyshortcuts": keyOf(color),
      },
      h("span", {}, nameOf(color)),
    );
    tint(button, color);
    button.addEventListener("click", () => pick(color));
    button.addEventListener("focus", () => isFrozen || moveCursor(color));
    return button;
  });
  const kind = colors > ONE_ROW ? "palette crowded" : "palette";
  const element = h("div", { class: kind, role: "group", "aria-label": t.palette }, ...buttons);
  setVariables(element, { colors, half: Math.ceil(colors / 2) });
  watchAttention(element, buttons, onAttention);

  let cursor = 0;
  let isFrozen = false;

  function moveCursor(color: number): void {
    cursor = color;
    for (const [other, button] of buttons.entries())
      set(button, { "aria-current": other === color });
    if (hasFocus(element)) buttons[color]!.focus({ preventScroll: true });
  }

  function pick(color: number): void {
    if (isFrozen) return;
    moveCursor(color);
    onPick(color);
  }

  function step(by: number): void {
    if (isFrozen) return;
    moveCursor((cursor + by + colors) % colors);
    buttons[cursor]!.focus({ preventScroll: true });
    onAttention(cursor);
  }

  moveCursor(0);
  return {
    element,
    pick,
    resetCursor: () => moveCursor(0),
    show({ board, legal, affected }, { hinted, nudged }) {
      isFrozen = legal.length === 0;
      for (const [color, button] of buttons.entries()) {
        const isCurrent = color === board.cells[board.start];
        const label = [
          nameOf(color),
          isCurrent && t.currentColor,
          legal.includes(color) && t.wouldTake(affected(color).length),
          hinted?.includes(color) && t.marks.hinted,
        ];
        set(button, {
          "aria-label": label.filter(Boolean).join(", "),
          "aria-pressed": isCurrent,
          "aria-disabled": !legal.includes(color),
          "data-hinted": hinted?.includes(color) || undefined,
          "data-nudged": nudged?.includes(color) || undefined,
        });
      }
    },
    commandFor(key) {
      const by = STEPS[key];
      if (by) return () => step(by);
      const color = key === " " || key === "Enter" ? cursor : range(colors).map(keyOf).indexOf(key);
      return color < 0 ? undefined : () => pick(color);
    },
  };
}
