// Above the picture: the stages, what to do in this one, and where need be, which control to try.

import { range } from "../../../core/grid.ts";
import { button, fill, h, set, setText } from "../../../ui/dom.ts";
import { markPressed } from "../../../ui/shell/forms.ts";
import { capital } from "../../../ui/text/format.ts";
import { controlCount, kindOf, type LightsBoard } from "../rules.ts";
import t from "../words/en/named.ts";
import type { Form } from "./forms.ts";
import { controlName } from "./names.ts";
import { type Stage, stagesOf } from "./stages.ts";

function tipOf({ skin }: Form, board: LightsBoard, { kind, control }: Stage): string {
  if (kind === "position") return skin.words.enter;
  if (kind === "links") return skin.words.teach!(controlName(skin, board, control));
  if (kind === "steps") return kindOf(board) === "sequence" ? t.tips.inOrder : t.tips.anyOrder;
  return t.tips[kind];
}

export function createTabs(onStage: (stage: Stage) => void) {
  const tabs = h("div", { class: "segments", role: "group", "aria-label": t.stagesLabel });
  const picker = h("div", { class: "segments picker", role: "group", "aria-label": t.controls });
  const tip = h("p", { class: "tip", role: "status" });
  let shown: Form | undefined;
  let firsts: Stage[] = [];

  function rebuild(form: Form): void {
    const { skin, blank } = form;
    firsts = stagesOf(form).filter(({ control }) => control === 0);
    fill(tabs, ...firsts.map((stage) => button("", () => onStage(stage), t.stages[stage.kind])));
    // Controls that the picture shows are picked there.
    const count = skin.links && !skin.draw(blank).controls ? controlCount(blank) : 0;
    const controls = range(count).map((control) => {
      const element = button("", () => onStage({ kind: "links", control }), `${control + 1}`);
      set(element, { "aria-label": capital(controlName(skin, blank, control)) });
      return element;
    });
    fill(picker, ...controls);
  }

  function show(form: Form, board: LightsBoard, stage: Stage, hasRoute: boolean): void {
    if (form !== shown) rebuild(form);
    shown = form;
    markPressed(
      tabs.children,
      firsts.findIndex(({ kind }) => kind === stage.kind),
    );
    markPressed(picker.children, stage.control);
    picker.hidden = stage.kind !== "links" || !picker.hasChildNodes();
    setText(tip, stage.kind === "steps" && !hasRoute ? "" : tipOf(form, board, stage));
  }

  return { element: h("div", "stages", tabs, tip, picker), show };
}
