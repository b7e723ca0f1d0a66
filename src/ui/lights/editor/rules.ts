// The panel in which any member of the family is set up.

import members from "#text/members";
import t from "#text/solver";
import { range } from "../../../core/grid.ts";
import { MEMBERS, type MemberId } from "../../../games/lights-out/members.ts";
import {
  goalAt,
  isLamp,
  type LightsBoard,
  statesOf,
  switched,
} from "../../../games/lights-out/rules.ts";
import { MAX_STATES } from "../../../games/lights-out/text.ts";
import { button, fill, h } from "../../dom.ts";
import { openDialog } from "../../shell/dialog.ts";
import { checkbox, field, select } from "../../shell/forms.ts";
import { createCounter } from "../../solver/counter.ts";
import type { Edit, Panel } from "../../solver/kit.ts";
import type { Draft } from "../../solver/state.ts";
import { emblemOf, pressPlate } from "../family/emblem.ts";
import { type Reach, reachOf } from "../family/rule.ts";
import { stateName } from "../family/view.ts";
import { MOST_SHAPED, withGoal, withReach, withRules, withStates } from "./edits.ts";
import { boardOf } from "./kinds.ts";
import { createPad } from "./pad.ts";
import { createMaskEditor, createShapeEditor, createSwitchEditor, type Part } from "./wiring.ts";

const words = t.lights;
const PLAIN = "00000/00000/00000/00000/00000";

export function chooseKind(onChoose: (board: LightsBoard) => void): void {
  const kinds = [
    { ...words.plain, text: PLAIN, emblem: pressPlate(boardOf(PLAIN)) },
    ...(Object.keys(MEMBERS) as MemberId[]).map((id) => ({
      ...members[id],
      text: MEMBERS[id],
      emblem: emblemOf(id),
    })),
  ];
  const buttons = kinds.map(({ name, detail, text, emblem }) => {
    const choose = () => {
      dialog.element.close();
      onChoose(boardOf(text));
    };
    return button("button", choose, emblem, h("span", {}, `${name} `, h("small", {}, detail)));
  });
  const dialog = openDialog(
    document.body,
    words.kinds,
    h("p", "faint", words.kindsTip),
    h("div", "variants", ...buttons),
  );
}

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
    change(withGoal(board, pictureOf().with(cell, (goalAt(board, cell) + 1) % statesOf(board)))),
  );
  menu.onchange = () => {
    const { value } = menu;
    change(
      withGoal(board, value === "same" ? value : value === "picture" ? pictureOf() : Number(value)),
    );
  };
  return {
    element: h("div", {}, field(words.goal, menu), pad.element),
    show(next) {
      board = next;
      const { goal = Number(!!board.allOn) } = board;
      const states = statesOf(board);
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
        const key = { count, words: stateName(board, count), sign: states > 2 ? `${count}` : "" };
        return isLamp(board, cell) ? key : undefined;
      });
    },
  };
}

export function createRules(edit: Edit<LightsBoard>): Panel<LightsBoard> {
  let draft: Draft<LightsBoard>;
  const change = (board: LightsBoard) => edit({ ...draft, board });
  const states = createCounter(words.states, { min: 2, max: MAX_STATES }, (count) =>
    edit({ ...draft, board: withStates(draft.board, count), colors: undefined }),
  );
  const swap = button("button", () => edit(swapped(draft)));
  const press = select(Object.entries(words.reaches), "cross");
  press.onchange = () => change(withReach(draft.board, press.value as Reach));
  const editors: Partial<Record<Reach, Part>> = {
    mask: createMaskEditor(change),
    shapes: createShapeEditor(change),
    switches: createSwitchEditor(change),
  };
  const goal = createGoal(change);
  const wrap = checkbox(false, (isOn) => change(withRules(draft.board, { wrap: isOn })));
  const litOnly = checkbox(false, (isOn) => change(withRules(draft.board, { litOnly: isOn })));
  const [wrapField, litOnlyField] = [field(words.wrap, wrap), field(words.litOnly, litOnly)];
  const element = h(
    "div",
    "stack rules",
    h("div", "counters", states.element, swap),
    field(words.press, press),
    ...Object.values(editors).map((editor) => editor.element),
    goal.element,
    h("div", {}, wrapField, litOnlyField),
  );
  return {
    element,
    show(next) {
      draft = next;
      const { board } = draft;
      const reach = reachOf(board);
      states.show(statesOf(board));
      fill(swap, statesOf(board) > 2 ? words.stepAll : words.swap);
      press.value = reach;
      press.querySelector<HTMLOptionElement>("[value=shapes]")!.disabled =
        board.cells.length > MOST_SHAPED;
      for (const [kind, { element }] of Object.entries(editors)) element.hidden = kind !== reach;
      editors[reach]?.show(board);
      goal.show(board);
      wrap.checked = !!board.wrap;
      litOnly.checked = !!board.litOnly;
      wrapField.hidden = !!(board.switches || board.shapes);
      litOnlyField.hidden = !!board.switches || statesOf(board) > 2;
    },
  };
}
