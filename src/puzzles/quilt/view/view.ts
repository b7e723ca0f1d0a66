import type { Scene } from "../../../core/scene.ts";
import { drawingOf } from "../../../core/shapes.ts";
import { shiftToCenter } from "../../../ui/boards/center.ts";
import { labelOf } from "../../../ui/boards/tiles.ts";
import type { View, ViewOptions } from "../../../ui/boards/view.ts";
import { chip, nameOf } from "../../../ui/colors/colors.ts";
import { layer } from "../../../ui/colors/layer.ts";
import { fill, h, hasFocus, set, setVariables } from "../../../ui/dom.ts";
import { GAP, moveOf, type QuiltBoard } from "../rules.ts";
import t from "../words/en/play.ts";
import { drawSeams } from "./marks.ts";
import { createPicker } from "./picker.ts";
import { createPicture } from "./picture.ts";
import { createTargets } from "./targets.ts";

function legendOf(goal: number): HTMLElement {
  const sample = chip(goal);
  set(sample, { "aria-hidden": true });
  return h("p", "goal-line", `${t.endIn} `, sample, h("b", {}, nameOf(goal)));
}

export function createQuiltView(start: QuiltBoard, { onMove }: ViewOptions = {}): View<QuiltBoard> {
  const picture = createPicture(start);
  const role = onMove ? "group" : "img";
  const board = h(
    "div",
    { class: "board quilt paper whole", role, "aria-label": labelOf(start) },
    ...picture.layers,
  );
  const { width, height } = drawingOf(start);
  setVariables(board, {
    columns: width,
    rows: height,
    shift: shiftToCenter(start, (cell) => start.cells[cell] !== GAP),
  });
  if (!onMove) {
    return {
      board,
      show: (scene, marks = {}) => picture.show(scene.board, marks),
      commandFor: () => undefined,
      focus() {},
      resetCursor() {},
    };
  }

  let scene: Scene<QuiltBoard>;
  let touched: number | undefined;
  const picker = createPicker(start);
  const targets = createTargets(start, (cell) => {
    if (scene.legal.length === 0) return;
    if (scene.board.cells[cell] === picker.picked()) picker.askForAnother();
    else touched = cell;
    onMove(moveOf(cell, picker.picked()));
  });
  board.tabIndex = -1;
  const seams = layer(start, "");
  board.append(seams, targets.element);
  board.addEventListener("focusin", targets.follow);
  const hasGoal = start.goal !== undefined;

  return {
    board,
    legend: hasGoal ? legendOf(start.goal) : undefined,
    controls: picker.element,
    shape: `paper ${picker.isCrowded ? "crowded-colors" : ""} ${hasGoal ? "has-goal" : ""}`,
    show(next, marks = {}) {
      if (next.board !== scene?.board) {
        const color = next.board.cells[next.settled[0]!]!;
        fill(seams, next.isSolved && drawSeams(start, color));
      }
      scene = next;
      targets.show(picture.show(scene.board, marks, touched), marks, scene.legal.length === 0);
      picker.show(marks.hinted?.[0]);
      touched = undefined;
    },
    commandFor(key) {
      // On a color's button, these press that button.
      const isNative = hasFocus(picker.element) && (key === " " || key === "Enter");
      return isNative ? undefined : (picker.commandFor(key) ?? targets.commandFor(key));
    },
    focus: () => board.focus({ preventScroll: true }),
    resetCursor: targets.resetCursor,
  };
}
