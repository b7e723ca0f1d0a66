import type { Day } from "../../core/days.ts";

/** Numbers, plurals and dates in one language. */
export function formatsFor(language: string) {
  const numbers = new Intl.NumberFormat(language);
  const plurals = new Intl.PluralRules(language);
  const number = (value: number): string => numbers.format(value);
  return {
    number,
    count(value: number, one: string, other = `${one}s`): string {
      return `${number(value)} ${plurals.select(value) === "one" ? one : other}`;
    },
    list: (
      items: readonly (string | number)[],
      type: Intl.ListFormatType = "conjunction",
    ): string => new Intl.ListFormat(language, { type }).format(items.map(String)),
    percent: (share: number): string => share.toLocaleString(language, { style: "percent" }),
    /** A day is a date on a calendar, the same in every time zone. */
    date: (day: Day, options: Intl.DateTimeFormatOptions): string =>
      new Date(day).toLocaleDateString(language, { ...options, timeZone: "UTC" }),
    localTime: (instant: number): string =>
      new Date(instant).toLocaleTimeString(language, { timeStyle: "short" }),
  };
}
