import { type Arrow, createCursor } from "../../../ui/boards/cursor.ts";
import type { Marks } from "../../../ui/boards/view.ts";
import { h, set, setVariables } from "../../../ui/dom.ts";
import { type LightsBoard, switchesOf } from "../rules.ts";
import t from "../words/en/play.ts";
import { showMarks } from "./marks.ts";
import { pickOut } from "./miniature.ts";
import "./switches.css";

/** As many to a row as a phone can hold with their miniatures legible, spread evenly over the rows. */
function columnsFor(width: number, count: number): number {
  const most = width > 8 ? 4 : count > 15 ? 6 : 5;
  return Math.ceil(count / Math.ceil(count / most));
}

/** A switch for each list, which shows its lamps. Without `onMove` they are a picture. */
export function createSwitches(start: LightsBoard, onMove?: (move: number) => void) {
  const lists = switchesOf(start)!;
  const columns = columnsFor(start.width, lists.length);
  const controls = lists.map((cells, move) => {
    const look = [h("b", {}, `${move + 1}`), pickOut(start, cells)];
    if (!onMove) return h("span", { class: "switch", role: "img" }, ...look);
    const control = h(
      "button",
      { class: "switch", type: "button", "data-switch": move + 1 },
      ...look,
    );
    control.onclick = () => cursor.press(move);
    return control;
  });
  const numbers = lists.map((cells) => cells.map((cell) => cell + 1));
  const names = numbers.map((lamps, move) => t.wiring(move + 1, lamps));
  const group = { class: "switches", role: onMove ? "toolbar" : "group", "aria-label": t.switches };
  const element = h("div", group, ...controls);
  setVariables(element, { across: columns });
  const stepFrom = (move: number, [down, across]: Arrow) => move + down * columns + across;
  const cursor = createCursor(controls, stepFrom, onMove);
  // Some rows may be off the screen.
  element.addEventListener("focusin", ({ target }) => {
    const control = target as Element;
    if (control.matches(":focus-visible")) control.scrollIntoView({ block: "nearest" });
  });

  return {
    ...cursor,
    element,
    controls,
    rows: Math.ceil(lists.length / columns),
    show(isLive: boolean, marks: Marks): void {
      showMarks(start, controls, marks, (move) => names[move]!);
      for (const control of controls) set(control, { "aria-disabled": onMove && !isLive });
    },
    commandFor(key: string): (() => void) | undefined {
      const move = /^\d$/.test(key) ? (Number(key) + 9) % 10 : -1;
      if (!controls[move]) return cursor.commandFor(key);
      return () => {
        controls[move]!.focus();
        cursor.press(move);
      };
    },
  };
}
