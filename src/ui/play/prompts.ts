import t from "#text/play";
import { CLASSIC_TERMS, type State } from "../../player/run.ts";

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
  return run.moves.length === 0 ? goalOf(match) : "";
}
