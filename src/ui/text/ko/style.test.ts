import { expect, test } from "vitest";

const sources = import.meta.glob(
  [
    "./*.ts",
    "../../../puzzles/*/words/ko/*.ts",
    "../../../puzzles/*/named/games/*.ts",
    "!./*.test.ts",
  ],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);

test("every Korean sentence ends in the -요 style", () => {
  expect(Object.keys(sources)).toContain("./play.ts");
  const otherEndings = Object.values(sources).flatMap(
    (source) => source.match(/\S*(니다|니까\?|십시오|다[.!])/g) ?? [],
  );
  expect(otherEndings).toEqual([]);
});
