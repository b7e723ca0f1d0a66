import type { Day } from "../../core/days.ts";

export const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** Numbers, plurals and dates in one language. */
export function formatsFor(language: string) {
  const numbers = new Intl.NumberFormat(language);
  const plurals = new Intl.PluralRules(language);
  const dates: Record<string, Intl.DateTimeFormat> = {};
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
    date(day: Day, options: Intl.DateTimeFormatOptions): string {
      // Making a format takes far longer than using it, and a calendar asks for hundreds of dates.
      const key = JSON.stringify(options);
      dates[key] ??= new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
      return dates[key].format(new Date(day));
    },
    localTime: (instant: number): string =>
      new Date(instant).toLocaleTimeString(language, { timeStyle: "short" }),
  };
}
