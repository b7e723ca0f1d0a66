import t from "#text/result";
import { stars } from "../../core/rules.ts";
import { finishOf } from "../../player/play/run.ts";
import type { Snapshot } from "../../player/play/session.ts";
import type { Finish } from "../../player/storage/saves.ts";
import type { ModeFace, Outcome } from "../face.ts";
import { FEWEST_MOVES } from "./scoring.ts";

const joined = (...parts: (string | number | false | undefined)[]) =>
  parts.filter(Boolean).join(", ");

/** Such as "2 hints, 1 restart". */
export function aidsInWords({ hints, restarts }: Finish): string {
  return joined(hints && t.hintsUsed(hints), restarts && t.restartsUsed(restarts));
}

/** Such as "23 moves, par 21, 2 hints". */
export function scoreInWords(
  finish: Finish & { readonly par?: number | undefined },
  note?: string | false,
  scoring = FEWEST_MOVES,
): string {
  const { moves, par } = finish;
  return joined(
    par === undefined ? scoring.inWords(moves) : scoring.against(moves, par),
    aidsInWords(finish),
    note,
  );
}

/** Whether a day's result was set by another run than the one on the board. */
export function isReplay({ result, run, status }: Snapshot): boolean {
  if (!result || status !== "won") return !!result;
  const { moves, hints, restarts, route = run.moves } = result;
  return (
    `${[moves, hints, restarts, route]}` !==
    `${[run.moves.length, run.hints, run.restarts, run.moves]}`
  );
}

export function againstPar(finish: Finish, snapshot: Snapshot, note?: string | false): Outcome {
  const { par, range, isProving } = snapshot;
  const { moves } = finish;
  if (moves === 0) return { title: t.solved, detail: t.nothingToDo };
  const summary = scoreInWords({ ...finish, par }, note);
  if (par === undefined) {
    const score = range?.least ? t.againstRange(moves, range.least, range.most) : summary;
    return { title: t.solved, detail: `${score}. ${isProving ? t.proving : ""}` };
  }
  const title = moves === par ? t.atPar : t.overPar(moves - par);
  return { title, detail: `${summary}.`, stars: stars(moves, par) };
}

/** How the run on the board went, once it is over. */
export function outcomeOf(snapshot: Snapshot, modeFace: ModeFace): Outcome {
  const note = isReplay(snapshot) ? t.replay : modeFace.note?.(snapshot);
  const usual = againstPar(finishOf(snapshot.run), snapshot, note);
  return { ...usual, ...modeFace.outcome?.(snapshot) };
}

export function describeOutcome({ title, detail, stars: earned }: Outcome): string {
  return `${title}. ${detail} ${earned ? t.stars(earned) : ""}`;
}
