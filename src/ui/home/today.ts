import t from "#text/record";
import { dayAt } from "../../core/days.ts";
import { dayId, dayToPlay } from "../../player/modes/daily.ts";
import type { Services } from "../../player/play/match.ts";
import { resultsOf, statsOf } from "../../player/record.ts";
import { fill, icon } from "../dom.ts";
import { CHECK } from "../icons.ts";
import { dayName } from "../modes/daily.ts";
import { scoreInWords } from "../result/outcome.ts";
import type { Scoring } from "../result/scoring.ts";

/** Says on a puzzle's card how its daily stands. It needs only the saves, and none of its code. */
export function createToday(card: HTMLElement, { saves, now }: Services, scoring?: Scoring) {
  const line = card.querySelector(".today")!;
  const [daily, other] = card.querySelectorAll(".button");
  let streak = 0;

  return (isMove: boolean): void => {
    const today = dayAt(now());
    if (!isMove) ({ streak } = statsOf(resultsOf(saves, card.id), today));
    const day = dayToPlay(saves, card.id, today);
    const result = saves.get("result", dayId(card.id, day));
    const isBegun = !!saves.get("run", dayId(card.id, day))?.moves.length;

    function status(): string | false {
      if (result) {
        return t.today.done(scoreInWords({ moves: result.moves, par: result.par }, false, scoring));
      }
      if (day !== today) return t.today.earlier(dayName(day, today));
      // With nothing to tell, the card says what the puzzle is.
      return isBegun ? t.today.begun : streak > 0 && t.today.waiting;
    }
    fill(line, result && icon(CHECK), status(), streak > 1 && ` ${t.streakOf(streak)}`);
    line.classList.toggle("done", !!result);
    // Once the daily is done, the other button is the thing to do.
    daily!.classList.toggle("primary", !result);
    other!.classList.toggle("primary", !!result);
  };
}
