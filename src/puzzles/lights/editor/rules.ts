// The panel in which a board's rules are set up.

import { range } from "../../../core/grid.ts";
import { button, fill, h } from "../../../ui/dom.ts";
import { checkbox, field, select } from "../../../ui/shell/forms.ts";
import { createCounter } from "../../../ui/solver/counter.ts";
import type { Edit, Panel } from "../../../ui/solver/kit.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { goalAt, isLamp, type LightsBoard, switched } from "../rules.ts";
import { MAX_STATES } from "../text.ts";
import { variantOf, withRules } from "../variant.ts";
import { type PressKind, pressKindOf } from "../view/legend.ts";
import { stateName } from "../view/names.ts";
import words from "../words/en/solver.ts";
import { MOST_SHAPED, withPress, withStates } from "./edits.ts";
import { createPad } from "./pad.ts";
import { createMaskEditor, createShapeEditor, createSwitchEditor, type Part } from "./wiring.ts";

/** The picture keeps its colors, and they change their meaning. */
export function swapped({ board, colors, ...rest }: Draft<LightsBoard>): Draft<LightsBoard> {
  return {
    ...rest,
    board: switched(board),
    colors: colors?.map((_, state) => colors.at(state - 1)!),
  };
}

function createGoal(change: (board: LightsBoard) => void): Part {
  let board: LightsBoard;
  const menu = select([], "");
  const pictureOf = () =>
    range(board.cells.length).map((cell) => (isLamp(board, cell) ? goalAt(board, cell) : 0));
  const pad = createPad((cell) =>
    change({ ...board, goal: pictureOf().with(cell, (goalAt(board, cell) + 1) % board.states) }),
  );
  menu.onchange = () => {
    const { value } = menu;
    change({
      ...board,
      goal: value === "same" ? value : value === "picture" ? pictureOf() : Number(value),
    });
  };
  return {
    element: h("div", {}, field(words.goal, menu), pad.element),
    show(next) {
      board = next;
      const { goal } = board;
      const states = board.states;
      const options = [
        ...range(states).map((state) => [state, words.goalState(state, states)] as const),
        ...Object.entries(words.goals),
      ];
      fill(menu, ...options.map(([value, label]) => h("option", { value }, label)));
      menu.value = typeof goal === "object" ? "picture" : `${goal}`;
      pad.element.hidden = typeof goal !== "object";
      if (typeof goal !== "object") return;
      pad.show(board, words.goalTip, (cell) => {
        const count = goal[cell]!;
        return { count, words: stateName(board, count), sign: states > 2 ? `${count}` : "" };
      });
    },
  };
}

function pressChoices({ tiles, cells }: LightsBoard): [kind: string, label: string][] {
  if (tiles) return Object.entries({ cross: words.neighbors, switches: words.presses.switches });
  return Object.entries(words.presses).filter(
    ([kind]) => kind !== "shapes" || cells.length <= MOST_SHAPED,
  );
}

export function createRules(edit: Edit<LightsBoard>): Panel<LightsBoard> {
  let draft: Draft<LightsBoard>;
  const change = (board: LightsBoard) => edit({ ...draft, board });
  const states = createCounter(words.states, { min: 2, max: MAX_STATES }, (count) =>
    edit({ ...draft, board: withStates(draft.board, count), colors: undefined }),
  );
  const swap = button("button", () => edit(swapped(draft)));
  const press = select([], "");
  press.onchange = () => change(withPress(draft.board, press.value as PressKind));
  const editors: Partial<Record<PressKind, Part>> = {
    mask: createMaskEditor(change),
    shapes: createShapeEditor(change),
    switches: createSwitchEditor(change),
  };
  const goal = createGoal(change);
  const wrap = checkbox(false, (isOn) => change(withRules(draft.board, { wrap: isOn })));
  const litOnly = checkbox(false, (isOn) => change(withRules(draft.board, { litOnly: isOn })));
  const [wrapField, litOnlyField] = [field(words.wrap, wrap), field(words.litOnly, litOnly)];
  const twoWay = checkbox(false, (isOn) => change(withRules(draft.board, { twoWay: isOn })));
  const stops = checkbox(false, (isOn) => change(withRules(draft.board, { stops: isOn })));
  const switchFields = h("div", {}, field(words.twoWay, twoWay), field(words.stops, stops));
  const element = h(
    "div",
    "stack rules",
    h("div", "counters", states.element, swap),
    field(words.press, press),
    ...Object.values(editors).map((editor) => editor.element),
    goal.element,
    h("div", {}, wrapField, litOnlyField, switchFields),
  );
  return {
    element,
    show(next) {
      draft = next;
      const { board } = draft;
      const pressKind = pressKindOf(board);
      const rules = variantOf(board);
      states.show(board.states);
      fill(swap, board.states > 2 ? words.stepAll : words.swap);
      fill(press, ...pressChoices(board).map(([value, label]) => h("option", { value }, label)));
      press.value = pressKind;
      for (const [kind, { element }] of Object.entries(editors))
        element.hidden = kind !== pressKind;
      editors[pressKind]?.show(board);
      goal.show(board);
      wrap.checked = !!rules.wrap;
      litOnly.checked = !!rules.litOnly;
      twoWay.checked = !!rules.twoWay;
      stops.checked = !!rules.stops;
      switchFields.hidden = !rules.switches;
      wrapField.hidden = !!(rules.switches || rules.shapes || board.tiles);
      litOnlyField.hidden = !!rules.switches || board.states > 2;
    },
  };
}
