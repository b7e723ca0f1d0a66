import type { Message } from "../../../reading/problems.ts";
import type { WayOut } from "../../../ui/solver/kit.ts";
import type { LightsMessage } from "../words/en/reading.ts";
import t from "../words/en/solver.ts";

export function waysOut(refusal: Message): WayOut[] {
  const problem = refusal as LightsMessage;
  const asLit = (lit: string) => ({ label: t.symbolIsLit(lit), options: { lit } });
  if (problem.code === "unclear-pair") return problem.symbols.map(asLit);
  if (problem.code === "unclear-symbol") {
    return [asLit(problem.symbol), { ...asLit("1"), label: t.symbolIsOff(problem.symbol) }];
  }
  const states = problem.code === "extra-symbols" && problem.states;
  return states ? [{ label: t.readStates(states), options: { states } }] : [];
}
