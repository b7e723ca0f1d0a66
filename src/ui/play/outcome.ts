import t from "#text/play";
import { stars } from "../../core/game.ts";
import { CLASSIC_TERMS } from "../../player/run.ts";
import type { Snapshot } from "../../player/session.ts";

export interface Outcome {
  readonly title: string;
  readonly detail: string;
  /** The score in a few words, with no spoiler. */
  readonly summary: string;
  readonly stars?: number;
}

/** How a finished run went, in words. */
export function outcomeOf({ match, run, status, par, range, isProving }: Snapshot): Outcome {
  const moves = run.moves.length;
  if (status === "deadlocked")
    return { title: t.deadlocked, detail: t.deadlockedDetail, summary: "" };
  if (match.mode === "classic") {
    const title = t.points(CLASSIC_TERMS.points);
    return { title, detail: t.classicWon(moves), summary: title };
  }
  const withHelp = (score: string) =>
    [score, run.hints && t.hintsUsed(run.hints), run.restarts && t.restartsUsed(run.restarts)]
      .filter(Boolean)
      .join(", ");
  if (par === undefined) {
    const summary = withHelp(t.moveCount(moves));
    const score = range?.least ? t.againstRange(moves, range.least, range.most) : summary;
    return { title: t.solved, detail: `${score}. ${isProving ? t.proving : ""}`, summary };
  }
  const summary = withHelp(t.against(moves, par));
  const title = moves === par ? t.atPar : t.overPar(moves - par);
  return { title, detail: `${summary}.`, summary, stars: stars(moves, par) };
}

export function describeOutcome({ title, detail, stars: earned }: Outcome): string {
  return `${title}. ${detail} ${earned ? t.stars(earned) : ""}`;
}
