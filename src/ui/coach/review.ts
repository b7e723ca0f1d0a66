import t from "#text/coach";
import play from "#text/play";
import { fill, h } from "../dom.ts";
import { outcomeOf } from "../play/outcome.ts";
import type { Table } from "../play/table.ts";
import { openDialog } from "../shell/dialog.ts";
import { floodReview } from "./flood-review.ts";
import { lightsReview } from "./lights-review.ts";

const REVIEW_SECONDS = 15;

/** Opens the review of a finished run. It only reads the run. */
export async function review({ aside, solver, snapshot }: Table): Promise<void> {
  const { match, run } = snapshot();
  const { start } = match;
  const summary = h("p", { role: "status" }, t.thinking);
  const body = h("div", "review");
  const { element, signal } = openDialog(aside, play.review, summary, body);
  element.classList.add("wide");
  const options = { moves: run.moves, signal, timeLimit: REVIEW_SECONDS };
  let verdict: string | undefined;
  if (start.game === "flood") {
    const analysis = await solver("review", start, options);
    verdict = analysis && floodReview(body, start, analysis, options.signal);
  } else {
    const sets = await solver("compareSets", start, options);
    verdict =
      sets && `${outcomeOf(snapshot()).detail} ${lightsReview(body, start, run.moves, sets)}`;
  }
  fill(summary, verdict ?? t.failed);
}
