import { expect, test } from "vitest";
import { addDays, dayAt, dayStart, isDay, weekday } from "./days.ts";

test("the day turns at midnight in Korea, which is 15:00 UTC", () => {
  expect(dayAt(Date.parse("2027-01-10T14:59:59.999Z"))).toBe("2027-01-10");
  expect(dayAt(Date.parse("2027-01-10T15:00:00Z"))).toBe("2027-01-11");
  expect(dayStart("2027-01-11")).toBe(Date.parse("2027-01-10T15:00:00Z"));
});

test("days count across months, leap days and years, and weeks start on Monday", () => {
  expect([addDays("2028-02-28", 1), addDays("2027-01-01", -1)]).toEqual([
    "2028-02-29",
    "2026-12-31",
  ]);
  expect([weekday("2027-01-04"), weekday("2027-01-10")]).toEqual([0, 6]);
});

test.each(["2027-02-29", "2027-13-01", "2027-1-1", "today", "", 20270101])(
  "%j is not a day",
  (text) => {
    expect(isDay(text)).toBe(false);
  },
);
