import t from "#text/result";
import type { Snapshot } from "../../player/play/session.ts";
import { openReview } from "../coach/review.ts";
import { button, type Child, fill, h, update } from "../dom.ts";
import type { CoachFace } from "../face.ts";
import { feel } from "../feel/feel.ts";
import type { Game } from "../play/types.ts";
import { chapterBanner, chapterNews } from "./chapter.ts";
import { againstPar, isReplay, outcomeOf, scoreInWords } from "./outcome.ts";
import { share } from "./share.ts";
import { resultText } from "./share-text.ts";
import { createStandings } from "./standings.ts";
import { starRow } from "./stars.ts";
import { dayLine } from "./streak.ts";
import { againstFriends } from "./winner.ts";

/** Whether a result stands among friends'. */
export const isRanked = ({ site, modeFace }: Game, { status }: Snapshot): boolean =>
  !!site && !modeFace.isPrivate && status !== "deadlocked";

function actionsOf(game: Game, coachFace: CoachFace, snapshot: Snapshot): Child[] {
  const { run, status, result } = snapshot;
  const { site, modeFace } = game;
  const moves = status === "playing" ? result?.route : run.moves;
  const review =
    !!moves?.length && button("button", () => openReview(game, coachFace, moves), t.review);
  if (status === "deadlocked") {
    return [review, button("button primary", () => game.act({ type: "restart" }), t.tryAgain)];
  }
  if (!site) return [review];
  const shared = h("div", { class: "shared", role: "status" });
  return [
    review,
    !modeFace.isPrivate && button("button once", () => share(resultText(game), shared), t.share),
    status === "won" && modeFace.next(snapshot, site, game.act),
    shared,
  ];
}

/** Says how the run on the board went or, while another is played, how the day's did. */
export function createCard(game: Game, coachFace: CoachFace, first: Snapshot) {
  const { match, modeFace, site } = game;
  const { run, status, result } = first;
  const words = h("div", "words");
  const standings = isRanked(game, first) ? createStandings(game, true) : undefined;
  const isPraised = status === "won" && run.moves.length > 0 && !modeFace.outcome;
  const praise = isPraised && coachFace.praise(match.start, run);
  const praiseAtPar = isPraised && (coachFace.praiseAtPar?.(match.start, run) ?? t.unbeatable);
  const firstRoute = status === "won" && isReplay(first) && result?.route;
  const reviewFirst =
    firstRoute && button("link", () => openReview(game, coachFace, firstRoute), t.lookBack);
  const earlier = h("span");
  const chapter = chapterNews(game, first);
  if (chapter) feel(game.services.saves, chapter.kind);
  const element = h(
    "div",
    "result",
    words,
    chapter && chapterBanner(chapter),
    status === "won" && isReplay(first) && h("p", "earlier", earlier, " ", reviewFirst),
    site && result?.counted && dayLine(game),
    standings?.element,
    h("div", "actions", ...actionsOf(game, coachFace, first)),
  );
  return {
    element,
    // It rewrites the words alone, so that a late proof takes nobody's focus.
    show(snapshot: Snapshot): void {
      const { title, detail, stars } =
        status === "playing" ? againstPar(result!, snapshot) : outcomeOf(snapshot, modeFace);
      const versus = standings && againstFriends(game);
      update(words, [
        h("h2", {}, title, stars !== undefined && starRow(stars)),
        h("p", {}, status === "playing" ? t.dayResult(detail) : detail),
        versus
          ? h("p", { class: "praise", "data-versus": versus.kind }, versus.words)
          : h("p", "praise", stars === 3 ? praiseAtPar : praise),
      ]);
      if (result) fill(earlier, t.dayResult(`${scoreInWords(result)}.`));
      standings?.show(snapshot);
    },
  };
}
