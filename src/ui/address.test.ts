import { afterEach, beforeEach, expect, test, vi } from "vitest";

let calls: { at: number; fragment: string }[];
let replaceAddress: (fragment: string) => void;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  vi.resetModules();
  calls = [];
  vi.stubGlobal("location", { href: "" });
  vi.stubGlobal("history", {
    replaceState(_state, _title, fragment) {
      calls.push({ at: performance.now(), fragment });
      location.href = fragment;
    },
  });
  ({ replaceAddress } = await import("./address.ts"));
});
afterEach(() => vi.useRealTimers());

test.each([16, 120, 290])(
  "edits every %i ms stay under Safari's limit, and the last one shows",
  (gap) => {
    for (let edit = 0; edit < 2000; edit++) {
      replaceAddress(`#${edit}`);
      vi.advanceTimersByTime(gap);
    }
    vi.runAllTimers();
    const inWindow = calls.map(
      ({ at }) => calls.filter((call) => call.at >= at && call.at <= at + 30_000).length,
    );
    expect(Math.max(...inWindow)).toBeLessThan(100);
    expect(location.href).toBe("#1999");
  },
);

test("a change that waits is dropped if the player goes elsewhere", () => {
  for (let edit = 0; edit < 50; edit++) replaceAddress(`#${edit}`);
  location.href = "#elsewhere";
  vi.runAllTimers();
  expect(location.href).toBe("#elsewhere");
});
