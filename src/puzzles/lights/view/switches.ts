import { range } from "../../../core/grid.ts";
import type { Scene } from "../../../core/scene.ts";
import { type Arrow, createCursor } from "../../../ui/boards/cursor.ts";
import type { Marks } from "../../../ui/boards/view.ts";
import { fill, h, set, setVariables } from "../../../ui/dom.ts";
import {
  controlCount,
  controlOf,
  hasStops,
  isTwoWay,
  type LightsBoard,
  lights,
  movesOf,
  opposite,
  stepsOf,
  stopOf,
} from "../rules.ts";
import t from "../words/en/rules.ts";
import { showMarks } from "./marks.ts";
import { stepsMiniature } from "./miniature.ts";
import { moveName } from "./names.ts";
import "./switches.css";

/** As many to a row as a phone can hold with their miniatures legible, spread evenly over the rows. */
function columnsFor(width: number, count: number): number {
  const most = width > 8 ? 4 : count > 15 ? 6 : 5;
  return Math.ceil(count / Math.ceil(count / most));
}

/** What a throw does, for those who cannot see its miniature. */
function wiringOf(board: LightsBoard, move: number): string {
  const steps = [...stepsOf(board, move)];
  const lamps = steps.map(([cell, count]) =>
    steps.every(([, each]) => each === 1) ? `${cell + 1}` : t.stepped(cell + 1, count),
  );
  return t.wiring(moveName(board, move), lamps);
}

/**
 * A switch for each list, which shows its lamps, with a key under it if it can be thrown back.
 * Without `onMove` they are a picture.
 */
export function createSwitches(start: LightsBoard, onMove?: (move: number) => void) {
  const count = controlCount(start);
  const columns = columnsFor(start.width, count);
  const controls = movesOf(start).map((move) => {
    const { control, way } = controlOf(start, move);
    const kind = way > 0 ? "switch" : "switch back";
    const look =
      way > 0
        ? [h("b", {}, `${control + 1}`), stepsMiniature(start, move)]
        : [h("b", {}, t.backKey)];
    if (!onMove) return h("span", { class: kind, role: "img" }, ...look);
    const number = { [way > 0 ? "data-switch" : "data-switch-back"]: control + 1 };
    const key = h("button", { class: kind, type: "button", ...number }, ...look);
    key.onclick = () => cursor.press(move);
    return key;
  });
  const names = controls.map((_, move) => wiringOf(start, move));
  const items = isTwoWay(start)
    ? range(count).map((move) => h("div", "two-way", controls[move], controls[move + count]))
    : controls;
  const note = h("p", { class: "why-blocked", role: "status" });
  const group = { class: "switches", role: onMove ? "toolbar" : "group", "aria-label": t.switches };
  const element = h("div", group, ...items, onMove && hasStops(start) && note);
  setVariables(element, { across: columns });
  let blocked: (string | undefined)[] = [];

  function stepFrom(move: number, [down, across]: Arrow): number {
    if (!Number.isFinite(across)) return across < 0 ? 0 : count - 1;
    if (!isTwoWay(start)) return move + down * columns + across;
    const { control, way } = controlOf(start, move);
    if (down === way) return opposite(start, move);
    const next = control + down * columns + across;
    if (next < 0 || next >= count) return move;
    return (down ? down < 0 : way < 0) ? next + count : next;
  }
  function press(move: number): void {
    if (blocked[move]) fill(note, blocked[move]);
    else onMove!(move);
  }
  const cursor = createCursor(controls, stepFrom, onMove && press);
  // Some rows may be off the screen.
  element.addEventListener("focusin", ({ target }) => {
    const control = target as Element;
    if (control.matches(":focus-visible")) control.scrollIntoView({ block: "nearest" });
  });

  return {
    ...cursor,
    element,
    controls,
    rows: Math.ceil(count / columns) * (isTwoWay(start) ? 2 : 1),
    show({ board, legal }: Scene<LightsBoard>, marks: Marks): void {
      const isOver = lights.isSolved(board);
      blocked = controls.map((_, move) => {
        const stop = isOver ? undefined : stopOf(board, move);
        return stop && t.blocked(stop.cell + 1, stop.end);
      });
      fill(note);
      // With stops, counts of the throws after the next would pass for an answer in any order.
      const shown = hasStops(start) && marks.hinted?.length ? { hinted: marks.hinted } : marks;
      showMarks(start, controls, shown, (move) => names[move]!);
      for (const [move, control] of controls.entries()) {
        set(control, {
          "aria-disabled": onMove && (legal.length === 0 || !!blocked[move]),
          "aria-description": blocked[move],
          "data-blocked": blocked[move] && "",
        });
      }
    },
    commandFor(key: string): (() => void) | undefined {
      const move = /^\d$/.test(key) ? (Number(key) + 9) % 10 : -1;
      if (move < 0 || move >= count) return cursor.commandFor(key);
      return () => {
        controls[move]!.focus();
        cursor.press(move);
      };
    },
  };
}
