// The stages from copying the game to following the steps. The state's brush names the one in hand.
import { range } from "../../../core/grid.ts";
import { draftOf, type State } from "../../../ui/solver/state.ts";
import { controlCount } from "../rules.ts";
import type { Form } from "./forms.ts";

export interface Stage {
  readonly kind: "position" | "links" | "paces" | "goal" | "holes" | "steps";
  /** In `links`, the control that is being tried. */
  readonly control: number;
}

const only = (kind: Stage["kind"]): Stage[] => [{ kind, control: 0 }];

export function stagesOf({ blank, skin, asks }: Form): Stage[] {
  const links = range(skin.links ? controlCount(blank) : 0).map(
    (control): Stage => ({ kind: "links", control }),
  );
  const wiring = skin.links === "paced" ? [...links, ...only("paces")] : links;
  const entry = skin.teachesFirst
    ? [...wiring, ...only("position")]
    : [...only("position"), ...wiring];
  return [...entry, ...(asks ? only(asks) : []), ...only("steps")];
}

export const stageKey = ({ kind, control }: Stage): string => `${kind} ${control}`;

/** A board that came whole, as from a link, opens at its steps. */
export function stageOf(form: Form, state: State): Stage {
  const stages = stagesOf(form);
  const { board, scan } = draftOf(state);
  const isWhole = !scan && `${board.cells}` !== `${form.blank.cells}`;
  return stages.find((stage) => stageKey(stage) === state.brush) ?? stages.at(isWhole ? -1 : 0)!;
}
