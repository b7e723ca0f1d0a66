import t from "#text/play";
import { type Action, CLASSIC_TERMS, type State, verdictOf } from "../../player/run.ts";
import type { Snapshot } from "../../player/session.ts";
import { describeMove, describeScene } from "../boards/views.ts";
import { type Child, h, spoken } from "../dom.ts";
import { describeOutcome, outcomeOf } from "./outcome.ts";

const { limit } = CLASSIC_TERMS;

function goalOf({ mode, start, rival }: State["match"]): string {
  if (mode === "classic") return t.goal.classic(limit);
  if (rival) return t.goal.challenge(rival.length);
  if (start.game === "flood") return t.goal.flood;
  const twist = start.shapes ? "shapes" : start.wrap ? "wrap" : "cross";
  return `${start.allOn ? t.goal.allOn : t.goal.allOff} ${t.goal[twist]}`;
}

/** What the message line says when there is no news. */
export function promptFor({ match, run, scene, status }: State): string {
  if (status !== "playing") return "";
  if (scene.isSolved) return run.moves.length > limit ? t.inviteUndo(limit) : t.inviteCheck;
  if (match.mode === "classic" && run.moves.length >= limit) return t.outOfMoves;
  return run.moves.length === 0 ? goalOf(match) : "";
}

function deedOf(before: Snapshot, action: Action | undefined): string | undefined {
  if (action?.type === "move") return describeMove(before.scene, action.move);
  const deeds: Record<string, string> = {
    undo: t.undone,
    restart: t.restarted,
    restore: t.broughtBack,
  };
  return action && deeds[action.type];
}

/** What the message line says of a change: nothing, if it should stay as it is. */
export function newsOf(before: Snapshot, after: Snapshot, action?: Action): Child[] | undefined {
  const { match, run, scene, status, par } = after;
  if (action?.type === "check" && status === "playing") {
    const verdict = verdictOf(after);
    if (verdict !== "won") return [h("span", verdict, t.verdicts[verdict](limit))];
  }
  if (before.isProving && !after.isProving && !after.range) return [t.trouble["not-loaded"]];
  const isLateProof = status === "won" && match.mode !== "classic" && par !== before.par;
  if (scene === before.scene && !isLateProof) return undefined;
  if (action?.type === "hint") return undefined;
  const standing =
    status === "playing"
      ? `${describeScene(scene)} ${t.movesMade(run.moves.length)}`
      : describeOutcome(outcomeOf(after));
  return [spoken(`${deedOf(before, action) ?? ""} ${standing} `.trimStart()), promptFor(after)];
}
