// All of a game that can wait until after its first move: hints, the result and friends' standings.
import type { Snapshot } from "../../player/play/session.ts";
import { spoken } from "../dom.ts";
import type { CoachFace, Guidance, SetPencil } from "../face.ts";
import type { Game } from "../play/types.ts";
import { createCard, isRanked } from "../result/card.ts";
import { chapterNews } from "../result/chapter.ts";
import { describeOutcome, outcomeOf } from "../result/outcome.ts";
import { createResult } from "../result/result.ts";
import { againstFriends } from "../result/winner.ts";
import "./coach.css";
import t from "#text/coach";
import type { Hint } from "../../core/coach.ts";
import { LAST_HINT_STEP } from "../../player/play/run.ts";
import { h } from "../dom.ts";
import { explainLoss } from "./loss.ts";

/** How par stands. A hint's search is short, so what the proof of par found counts too. */
function standingOf({ run, match, range }: Snapshot, { standing, needed }: Hint<unknown>) {
  const made = run.moves.length;
  const least = Math.max(needed.least, (range?.least ?? 0) - made);
  const isGone = standing.kind === "off-par" || made + least > (range?.most ?? Infinity);
  const isExact = least >= needed.most;
  if (!isGone) {
    const isOnPar = made + needed.most === range?.least;
    const lead = isOnPar ? t.onPar(needed.most) : t.toGo(least, needed.most);
    return { lead, rest: t.moreHelp, brief: "" };
  }
  const brief = (isExact ? t.offPar : t.offParUnproven)(made + needed.most);
  const takeBack = standing.kind === "off-par" && standing.takeBack;
  const remedy = match.mode.allows("undo", match) ? takeBack && t.takeBack(takeBack) : t.restart;
  return { lead: brief, rest: remedy || t.moreHelp, brief };
}

/** The link that sets the marks is gone once they are set, so the focus goes to the board. */
const pencilOf =
  (game: Game): SetPencil =>
  (pencil) => {
    game.focus();
    game.act({ type: "mark", pencil });
  };

/** The coach's words for the position in hand: how par stands, then a nudge, then the move. */
function guidanceOf(snapshot: Snapshot, game: Game, own: CoachFace): Guidance | undefined {
  const { advice, run, match } = snapshot;
  const { start } = match;
  if (!advice) return undefined;
  if (advice.kind === "tutor") return own.tutor?.(start, advice);
  if (advice.kind === "dead-end") return { words: [t.deadEnd(advice.undo)] };
  if (advice.kind !== "hint") return { words: [t[advice.kind]] };
  const { hint } = advice;
  const { lead, rest, brief } = standingOf(snapshot, hint);
  const say = (bold: string, ...plain: string[]) => [h("b", {}, bold), ` ${plain.join(" ")}`];
  // Only a proven move is called best.
  const move = (hint.isBest ? t.best : t.promising)(game.face.moveName(start, hint.move));
  const opening = run.hintStep === LAST_HINT_STEP ? move : lead;
  const deduced = own.deduce?.(start, hint, { run, lead: opening, setPencil: pencilOf(game) });
  if (deduced) return deduced;
  if (run.hintStep === 1) {
    return hint.loss
      ? explainLoss(game, own, snapshot, hint.loss, rest)
      : { words: say(lead, rest) };
  }
  if (run.hintStep !== LAST_HINT_STEP) {
    return {
      words: say(own.nudge(start, hint), brief || t.moreHelp),
      marks: { nudged: hint.nudge },
    };
  }
  return { words: say(move, own.why(start, hint), brief), marks: { hinted: [hint.move] } };
}

/** What the result card says, for those who cannot see it. */
function describeEnd(game: Game, snapshot: Snapshot): string {
  const chapter = chapterNews(game, snapshot);
  const parts = [
    describeOutcome(outcomeOf(snapshot, game.modeFace)),
    isRanked(game, snapshot) && againstFriends(game)?.words,
    chapter && `${chapter.title}. ${chapter.detail}.`,
  ];
  return parts.filter(Boolean).join(" ");
}

export type Coach = ReturnType<typeof createCoach>;

export function createCoach(game: Game, coachFace: CoachFace) {
  return {
    guidance(snapshot: Snapshot): Partial<Guidance> {
      if (snapshot.status !== "playing") return { words: [spoken(describeEnd(game, snapshot))] };
      const penciled = coachFace.pencil?.show(game.match.start, snapshot, pencilOf(game));
      const advised = guidanceOf(snapshot, game, coachFace);
      return { ...penciled, ...advised, marks: { ...penciled?.marks, ...advised?.marks } };
    },
    mark(move: number): void {
      const { run } = game.snapshot();
      game.act({ type: "mark", pencil: coachFace.pencil?.next(game.match.start, run, move) });
    },
    showResult: createResult<Snapshot>(game, (first) => createCard(game, coachFace, first)),
  };
}
