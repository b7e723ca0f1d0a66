import { h } from "../../../ui/dom.ts";
import type { LightsBoard } from "../rules.ts";
import t from "../words/en/rules.ts";
import { wordsFor } from "./names.ts";
import "./legend.css";
import { variantOf } from "../variant.ts";
import { goalIcon, pressIcon } from "./rule-icons.ts";

function goalOf({ goal, states }: LightsBoard): string {
  if (goal === "same") return t.goals.same(states);
  if (typeof goal === "object") return t.goals.picture(states);
  return states > 2 ? t.goals.state(goal) : goal ? t.goals.on : t.goals.off;
}

/** A press with a name, a mask, or one of the two kinds of wiring. */
export type PressKind = keyof typeof t.presses;

export function pressKindOf(board: LightsBoard): PressKind {
  const { switches, shapes, press = "cross" } = variantOf(board);
  return switches
    ? "switches"
    : shapes
      ? "shapes"
      : /\d/.test(press)
        ? "mask"
        : (press as PressKind);
}

/** The whole rule in one sentence. */
function ruleOf(board: LightsBoard): string {
  const { wrap, shapes, press, litOnly, locked, switches, twoWay, stops } = variantOf(board);
  const hasBack = !!switches?.flat().some((link) => link < 0);
  if (twoWay || stops || hasBack) {
    const top = board.states - 1;
    return t.dialRule({ goal: goalOf(board), top, hasBack, isTwoWay: !!twoWay, hasStops: !!stops });
  }
  const isRow = board.height === 1 && press === "111";
  return t.rule({
    goal: goalOf(board),
    lamps: t.presses[isRow ? "cross" : pressKindOf(board)],
    isSwitch: !!switches,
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
    !(switches || shapes) && figure(pressIcon(board), t.press),
    h("p", {}, wordsFor(board, ruleOf(board))),
    !!goal && goal !== "same" && figure(goalIcon(board), t.goalCaption),
  );
}
