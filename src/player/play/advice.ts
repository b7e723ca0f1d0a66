import type { DeadEnd, Hint } from "../../core/coach.ts";
import type { Solver } from "../../worker/client.ts";
import type { State } from "./match.ts";

/** What the coach says of the position in hand. */
export type Advice =
  | { readonly kind: "hint"; readonly hint: Hint<unknown> }
  | ({ readonly kind: "dead-end" } & DeadEnd)
  | { readonly kind: "tutor"; readonly step: unknown }
  | { readonly kind: "thinking" | "failed" };

const HINT_SECONDS = 3;
/** A quick answer replaces nothing, so that it is announced once. */
const PATIENCE_MS = 300;

/** What a run asks of the coach, if anything. Two states with one question get one answer. */
export function questionOf({ match, run, status }: State): string {
  const isTutored = run.isTutored && match.mode.allows("tutor", match);
  if (status !== "playing" || !(run.hintStep || isTutored)) return "";
  return JSON.stringify([!run.hintStep, run.moves, run.pencil]);
}

/** Answers a run's question. Once `signal` is aborted, `hear` is not called. */
export async function advise(
  { match: { start }, run }: State,
  solver: Solver,
  signal: AbortSignal,
  hear: (advice: Advice) => void,
): Promise<void> {
  const slow = setTimeout(() => signal.aborted || hear({ kind: "thinking" }), PATIENCE_MS);
  const options = { moves: run.moves, pencil: run.pencil, signal, timeLimit: HINT_SECONDS };
  const hint = run.hintStep ? await solver("hint", start, options) : undefined;
  const step = run.hintStep ? undefined : await solver("tutor", start, options);
  clearTimeout(slow);
  if (hint && "undo" in hint) return hear({ kind: "dead-end", ...hint });
  hear(hint ? { kind: "hint", hint } : step ? { kind: "tutor", step } : { kind: "failed" });
}
