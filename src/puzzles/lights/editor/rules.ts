// The panel in which a board's rules are set up.

import { range } from "../../../core/grid.ts";
import { button, fill, h } from "../../../ui/dom.ts";
import { checkbox, field, setOptions } from "../../../ui/shell/forms.ts";
import { createCounter } from "../../../ui/solver/board/counter.ts";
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

const TOGGLES = ["wrap", "litOnly", "twoWay", "stops"] as const;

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
  const menu = h("select");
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
      const { goal, states } = board;
      const options = [
        ...range(states).map((state) => [state, words.goalState(state, states)] as const),
        ...Object.entries(words.goals),
      ];
      setOptions(menu, options, typeof goal === "object" ? "picture" : goal);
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
  let board: LightsBoard;
  const change = (next: LightsBoard) => edit((draft) => ({ ...draft, board: next }));
  const states = createCounter(words.states, { min: 2, max: MAX_STATES }, (count) =>
    edit((draft) => ({ ...draft, board: withStates(board, count), colors: undefined })),
  );
  const swap = button("button", () => edit(swapped));
  const press = h("select");
  press.onchange = () => change(withPress(board, press.value as PressKind));
  const editors: Partial<Record<PressKind, Part>> = {
    mask: createMaskEditor(change),
    shapes: createShapeEditor(change),
    switches: createSwitchEditor(change),
  };
  const goal = createGoal(change);
  const toggles = TOGGLES.map((rule) => {
    const box = checkbox(false, (isOn) => change(withRules(board, { [rule]: isOn })));
    return { rule, box, label: field(words[rule], box) };
  });
  const element = h(
    "div",
    "stack rules",
    h("div", "counters", states.element, swap),
    field(words.press, press),
    ...Object.values(editors).map((editor) => editor.element),
    goal.element,
    h("div", {}, ...toggles.map(({ label }) => label)),
  );
  return {
    element,
    show(draft) {
      board = draft.board;
      const pressKind = pressKindOf(board);
      const rules = variantOf(board);
      states.show(board.states);
      fill(swap, board.states > 2 ? words.stepAll : words.swap);
      setOptions(press, pressChoices(board), pressKind);
      for (const [kind, { element }] of Object.entries(editors))
        element.hidden = kind !== pressKind;
      editors[pressKind]?.show(board);
      goal.show(board);
      const isOffered = {
        wrap: !(rules.switches || rules.shapes || board.tiles),
        litOnly: !rules.switches && board.states === 2,
        twoWay: rules.switches,
        stops: rules.switches,
      };
      for (const { rule, box, label } of toggles) {
        box.checked = !!rules[rule];
        label.hidden = !isOffered[rule];
      }
    },
  };
}
