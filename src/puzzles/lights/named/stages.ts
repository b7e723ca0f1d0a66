// A page goes through stages, from copying the game to following the steps. The state's brush names one.
import { range } from "../../../core/grid.ts";
import { routeOf, type State } from "../../../ui/solver/state.ts";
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

export const brushOf = ({ kind, control }: Stage): string => `${kind} ${control}`;

/** A reload keeps the step, and not the brush. */
export function stageOf(form: Form, state: State): Stage {
  const stages = stagesOf(form);
  const picked = stages.find((stage) => brushOf(stage) === state.brush);
  return picked ?? stages.at(routeOf(state)?.step ? -1 : 0)!;
}
