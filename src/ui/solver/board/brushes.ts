import t from "#text/solver";
import { button, fill, h, hasFocus, set } from "../../dom.ts";
import { markPressed } from "../../shell/forms.ts";
import { pickBrush } from "../actions.ts";
import type { Brush, Kit } from "../kit.ts";
import { type Dispatch, draftOf, type State } from "../state.ts";
import { dragTip } from "./drag.ts";

export function brushButton({ name, look }: Brush, onClick: () => void): HTMLButtonElement {
  const element = button(look ? "button ink" : "button", onClick, look?.() ?? name);
  set(element, { "aria-label": look && name });
  element.firstElementChild?.setAttribute("aria-hidden", "true");
  return element;
}

export function brushOf(kit: Kit, state: State): Brush {
  const offered = kit.brushes(draftOf(state));
  return offered.find(({ name }) => name === state.brush) ?? offered[0]!;
}

/** What a tap on the board does. Colors come first, on lines of their own, and then `extras`. */
export function createBrushes(kit: Kit, dispatch: Dispatch, ...extras: HTMLElement[]) {
  const [inks, tools] = [h("div", "inks"), h("div", "plain")];
  const group = { class: "brushes", role: "group", "aria-label": t.brush };
  let buttons: HTMLElement[] = [];
  let shown = "";

  function show(state: State): void {
    const draft = draftOf(state);
    const offered = kit.brushes(draft);
    const names = offered.map(({ name }) => name);
    const inHand = names.indexOf(brushOf(kit, state).name);
    const key = JSON.stringify([names, draft.symbols]);
    if (key !== shown) {
      const wasFocused = hasFocus(inks) || hasFocus(tools);
      buttons = offered.map((brush) => brushButton(brush, () => dispatch(pickBrush(brush.name))));
      fill(inks, ...buttons.filter((_, at) => offered[at]!.look));
      fill(tools, ...buttons.filter((_, at) => !offered[at]!.look));
      if (wasFocused) buttons[inHand]!.focus();
    }
    shown = key;
    markPressed(buttons, inHand);
  }

  return { element: h("div", group, inks, tools, ...extras, dragTip()), show };
}
