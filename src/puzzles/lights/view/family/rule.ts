import { h } from "../../../../ui/dom.ts";
import { type LightsBoard, switchesOf } from "../../rules.ts";
import { variantOf } from "../../variant.ts";
import t from "../../words/en/family.ts";
import { goalPlate, pressPlate } from "./emblem.ts";

function goalOf({ goal, states }: LightsBoard): string {
  if (goal === "same") return t.goal.same(states);
  if (typeof goal === "object") return t.goal.picture;
  return states > 2 ? t.goal.state(goal) : goal ? t.goal.on : t.goal.off;
}

/** A press with a name, a mask, or one of the two kinds of wiring. */
export type Reach = keyof typeof t.reach;

export function reachOf(board: LightsBoard): Reach {
  const { switches, shapes, press = "cross" } = variantOf(board);
  return switches ? "switches" : shapes ? "shapes" : /\d/.test(press) ? "mask" : (press as Reach);
}

/** The whole rule in one sentence. */
function ruleOf(board: LightsBoard): string {
  const { wrap, shapes, press, litOnly, locked } = variantOf(board);
  const isRow = board.height === 1 && press === "111";
  return t.rule({
    goal: goalOf(board),
    reach: t.reach[isRow ? "cross" : reachOf(board)],
    isSwitch: !!switchesOf(board),
    top: board.states - 1,
    wraps: !!wrap && !shapes && press !== "line",
    isLitOnly: !!litOnly,
    hasLocks: !!locked?.includes(1),
  });
}

const figure = (plate: SVGElement, caption: string) =>
  h("figure", { "aria-hidden": true }, plate, h("figcaption", {}, caption));

/** The rule, between a picture of a press and one of the goal. */
export function createLegend(board: LightsBoard): HTMLElement {
  const { switches, shapes, goal } = variantOf(board);
  return h(
    "div",
    "legend",
    !(switches || shapes) && figure(pressPlate(board), t.press),
    h("p", {}, ruleOf(board)),
    !!goal && goal !== "same" && figure(goalPlate(board), t.goalCaption),
  );
}
