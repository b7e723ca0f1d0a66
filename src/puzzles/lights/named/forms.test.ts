import { expect, test } from "vitest";
import { finish } from "../../../core/search.ts";
import { boardOf } from "../editor/kinds.ts";
import { searchLights } from "../solve/search.ts";
import { toText } from "../text.ts";
import { CATALOG } from "./catalog.ts";
import { carriedOver, exampleOf, formsOf, recognize } from "./forms.ts";

const formsFor = (name) => formsOf(CATALOG.get(name));

test.each([...CATALOG])(
  "%s knows each of its boards again, and has an example to solve",
  (_, puzzle) => {
    const forms = formsOf(puzzle);
    for (const form of forms) {
      expect(recognize(forms, boardOf(toText(form.blank))).form.choice).toEqual(form.choice);
    }
    expect(finish(searchLights(exampleOf(puzzle, forms).board)).moves.length).toBeGreaterThan(1);
    for (const [key, values] of Object.entries(puzzle.choices ?? {})) {
      const words = [key, ...values.filter((value) => typeof value === "string")].sort();
      for (const { labels } of [puzzle.en, puzzle.ko])
        expect(Object.keys(labels)).toEqual(expect.arrayContaining(words));
    }
  },
);

test("a board is known by what its moves do, however its rule is written", () => {
  const known = (name, text) => {
    const found = recognize(formsFor(name), boardOf(text));
    return found && toText(found.board);
  };
  expect(known("ddo-puzzles", "01000000/;wrap;on;press=111")).toBe("01000000/;tiles=ring;on");
  expect(known("genshin-cubes", "030/;states=4;goal=same;locked=010")).toBe(
    "030/;states=4;goal=same;switches=1.2,1.-1,2.3",
  );
  expect(known("hammerwatch", "010/000/000")).toBeUndefined();
  expect(known("hammerwatch", "010/000/000;on;press=x")).toBeUndefined();
  expect(known("gothic-lock", "3333/;states=7;goal=3;two-way;switches=1,2,3,4")).toBeUndefined();
  expect(known("star-rail-compass", "100/;states=6;switches=1.2,2.3,1.1.3")).toBeUndefined();
});

test("another size keeps the pins and links that it has room for", () => {
  const [four, five] = formsFor("gothic-lock");
  const rule = "/;states=7;goal=3;stops;two-way;switches=";
  const fewer = carriedOver(boardOf(`01256${rule}1.-5,2.3,3,-1.4,2.5`), five, four);
  expect(toText(fewer)).toBe(`0125${rule}1,2.3,3,-1.4`);
  expect(toText(carriedOver(fewer, four, five))).toBe(`01253${rule}1,2.3,3,-1.4,5`);
});
