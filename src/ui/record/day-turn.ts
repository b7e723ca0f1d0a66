import play from "#text/play";
import t from "#text/record";
import { addDays, dayAt, dayStart } from "../../core/days.ts";

/** When streaks and dailies move on, by the player's own clock. It is midnight only in Korea. */
export function dayTurn(now: number): string {
  return t.dayTurn(play.format.localTime(dayStart(addDays(dayAt(now), 1))));
}
