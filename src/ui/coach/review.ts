import t from "#text/coach";
import result from "#text/result";
import { fill, h } from "../dom.ts";
import type { CoachFace } from "../face.ts";
import type { Game } from "../play/types.ts";
import { openDialog } from "../shell/dialog.ts";

const REVIEW_SECONDS = 15;

/** Opens the review of a finished run. */
export async function openReview(
  { aside, services, match, face, modeFace: { isLettered } }: Game,
  coachFace: CoachFace,
  moves: readonly number[],
): Promise<void> {
  const summary = h("p", { role: "status" }, t.thinking);
  const body = h("div", "review");
  const { element, signal } = openDialog(aside, result.review, summary, body);
  element.classList.add("wide");
  const reviewing = {
    body,
    face,
    solver: services.solver,
    moves,
    signal,
    timeLimit: REVIEW_SECONDS,
    isLettered,
  };
  fill(summary, (await coachFace.review(match.start, reviewing)) ?? t.failed);
}
