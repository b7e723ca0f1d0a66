/** A date in Korea Standard Time, written `YYYY-MM-DD`. Such text sorts in date order. */
export type Day = string;

const HOUR = 3_600_000;
export const DAY_MS = 24 * HOUR;
const KST_OFFSET = 9 * HOUR;

/** The day that holds an instant, given in milliseconds since 1970. */
export function dayAt(instant: number): Day {
  return new Date(instant + KST_OFFSET).toISOString().slice(0, 10);
}

/** The instant at which a day opens. */
export function dayStart(day: Day): number {
  return Date.parse(day) - KST_OFFSET;
}

export function addDays(day: Day, count: number): Day {
  return dayAt(dayStart(day) + count * DAY_MS);
}

/** 0 on Monday, up to 6 on Sunday. */
export function weekday(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function isDay(text: unknown): text is Day {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  // February 30 rolls over into March.
  return new Date(text).getUTCDate() === Number(text.slice(8));
}
