import type { Marks } from "../../../../ui/boards/view.ts";
import { h, set, setVariables } from "../../../../ui/dom.ts";
import { isLamp, type LightsBoard, switchesOf } from "../../rules.ts";
import t from "../../words/en/family.ts";
import { watchPresses } from "../attention.ts";
import { marker } from "../view.ts";
import { showCounts } from "./counts.ts";
import { createMap } from "./map.ts";

export interface Switches {
  readonly element: HTMLElement;
  readonly rows: number;
  show(isLive: boolean, marks: Marks): void;
  commandFor(key: string): (() => void) | undefined;
  focus(): void;
  resetCursor(): void;
}

interface Handlers {
  onMove(move: number): void;
  /** With the switch that has the player's attention, or -1. */
  onPreview(move: number): void;
}

/** As many to a row as a phone can hold with their maps legible, spread evenly over the rows. */
function columnsFor(width: number, count: number): number {
  const most = width > 8 ? 4 : count > 15 ? 6 : 5;
  return Math.ceil(count / Math.ceil(count / most));
}

/** A switch for each list, which shows its lamps. Without `handlers` they are a picture. */
export function createSwitches(start: LightsBoard, handlers?: Handlers): Switches {
  const lists = switchesOf(start)!;
  const columns = columnsFor(start.width, lists.length);
  const controls = lists.map((cells, move) => {
    const wired = new Set(cells);
    const inkOf = (cell: number) =>
      wired.has(cell) ? "reached" : isLamp(start, cell) ? 0 : undefined;
    const look = [h("b", {}, `${move + 1}`), createMap(start, inkOf)];
    const asButton = { type: "button", "data-switch": move + 1, tabindex: move ? -1 : 0 };
    return handlers
      ? h("button", { class: "switch", ...asButton }, ...look)
      : h("span", { class: "switch", role: "img" }, ...look);
  });
  const names = lists.map((cells, move) =>
    t.wiring(
      move + 1,
      cells.map((cell) => cell + 1),
    ),
  );
  const group = {
    class: "switches",
    role: handlers ? "toolbar" : "group",
    "aria-label": t.switches,
  };
  const element = h("div", group, ...controls);
  setVariables(element, { across: columns });

  let cursor = 0;
  const focus = () => controls[cursor]!.focus();
  function moveCursor(move: number): void {
    controls[cursor]!.tabIndex = -1;
    cursor = controls[move] ? move : cursor;
    controls[cursor]!.tabIndex = 0;
  }
  function pull(move: number): void {
    moveCursor(move);
    handlers?.onMove(move);
  }
  if (handlers) {
    watchPresses(element, controls, handlers.onPreview);
    for (const [move, control] of controls.entries()) {
      control.onfocus = () => moveCursor(move);
      control.onclick = () => pull(move);
    }
  }

  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  return {
    element,
    rows: Math.ceil(lists.length / columns),
    show(isLive, marks) {
      const mark = marker(marks);
      const counts = showCounts(controls, marks, start);
      for (const [move, control] of controls.entries()) {
        mark(control, move, names[move] + counts(move));
        set(control, { "aria-disabled": handlers && !isLive });
      }
    },
    commandFor(key) {
      const step = steps[key];
      const numbered = /^\d$/.test(key) ? (Number(key) + 9) % 10 : lists.length;
      if (!step && key !== " " && key !== "Enter" && numbered >= lists.length) return undefined;
      return () => {
        moveCursor(numbered < lists.length ? numbered : cursor + (step ?? 0));
        focus();
        if (!step) pull(cursor);
      };
    },
    focus: () => controls[cursor]!.focus({ preventScroll: true }),
    resetCursor: () => moveCursor(0),
  };
}
