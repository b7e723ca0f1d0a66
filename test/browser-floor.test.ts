import { expect, test } from "vitest";
import { checkFloor, missingAt } from "../scripts/browser-floor.ts";

test("what Firefox 115 lacks is found in scripts and styles, and what it has is not", () => {
  const missingIn = missingAt({ chrome: 111, firefox: 115, safari: 16.4 });
  expect(missingIn("a.js", "e.ariaLabel=t.toSorted(),Promise.withResolvers()")).toEqual([
    "ariaLabel",
    "withResolvers",
  ]);
  expect(missingIn("a.css", 'a:has(b):hover{display:grid;content:"x" / ""}')).toEqual([
    ":has",
    "content: alt_text",
  ]);
});

test("the build stops at a feature past the floor, and names its file", () => {
  expect(() => checkFloor(new Map([["assets/a.js", "a.union(b)"]]))).toThrow(
    "union, in assets/a.js",
  );
});
