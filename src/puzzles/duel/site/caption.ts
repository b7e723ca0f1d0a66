import play from "#text/play";
import { dayAt } from "../../../core/days.ts";
import { isInTime } from "../../../player/modes/daily.ts";
import { h } from "../../../ui/dom.ts";
import { dayName } from "../../../ui/modes/daily.ts";
import { duelMatch, fragmentOf, kindOf, STRENGTHS } from "../play/match.ts";
import type { Snapshot } from "../play/session.ts";
import { USUAL_COLORS } from "../text.ts";
import { claimOf } from "../view/words.ts";
import t from "../words/en/play.ts";

/** Each strength has its own game on a board, so choosing another loses nothing. */
function strengths({ match, value, isExact }: Snapshot): HTMLElement {
  // More colors are so much harder that the name waits for the proof.
  const isPerfect = isExact && (value !== undefined || match.start.colors <= USUAL_COLORS);
  const links = STRENGTHS.map((opponent) => {
    const href = fragmentOf(duelMatch(match.start, { ...match, opponent, serial: 0 }));
    const name = opponent === "perfect" && !isPerfect ? t.strong : t.strengths[opponent];
    return h("a", { href, "aria-current": opponent === match.opponent || undefined }, name);
  });
  return h("nav", { class: "strengths", "aria-label": t.strength }, ...links);
}

/** The line above the game. */
export function captionOf(snapshot: Snapshot, now: number): HTMLElement[] {
  const { match, run, result } = snapshot;
  const { day } = match;
  const claim = h("span", {}, claimOf(snapshot));
  if (!day) return [kindOf(match) === "computer" ? strengths(snapshot) : claim];
  const today = dayAt(now);
  const isPractice = day < today && !(result?.counted ?? isInTime(day, run, today));
  return [
    h("b", {}, dayName(day, today), isPractice && ` · ${play.practice}`),
    day === today ? claim : h("a", { href: `#date=${today}` }, play.playToday),
  ];
}
