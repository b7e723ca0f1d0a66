// Texts that fit one reading and could mean another. Each is read rightly, or refused for its cause.
import { expect, test } from "vitest";
import { toText } from "../../src/puzzles/board-text.ts";
import { describe } from "../../src/puzzles/messages.ts";
import { PUZZLES } from "../../src/puzzles/puzzles.ts";
import { readBoards } from "../../src/puzzles/readers.ts";
import { writePack } from "../../src/reading/links/pack.ts";

/** The board texts and then the notes, or the refusal. */
function read(game, text) {
  const result = readBoards(game, text);
  if (!result.ok) return describe(result.error);
  const notes = result.value.flatMap((reading) => reading.notes.map(describe));
  return [...result.value.map(({ board }) => toText(board)), ...notes].join(" ");
}

const SQUARE = "2 1 4 3\n3 3 1 2\n4 2 2 1\n1 4 3 3";
const TIGHT = SQUARE.replaceAll(" ", "");

test.each([
  ["oyb|bbo|yoo\noyb|bbo|ybo", "120/001/211 120/001/201"],
  ["abe|bba|eea\nabe|bba|aae", "012/110/220 012/110/002"],
  ["rot|tan|tan\ntan|rot|rot", "011/100"],
  ["red|tan|tan\ntan|red|sky", "022/201"],
  ["dre\nred\need", "021/210/110"],
  ["gold\ndogl\nllog\ngdoo", "1320/0312/2231/1033"],
  ["blue\ngray\nblue", "0/1/0"],
  ["c2,c1\nc1,c1", "10/00"],
  ["노란색 파란색\n파란색 파란색", "01/11"],
  ["color a,color b\ncolor b,color b", "01/11"],
  ["2011\n1202\n0120\n2201\n1100", "2011/1202/0120/2201/1100"],
  [`1 2 3 4/${SQUARE.replaceAll("\n", "/")}`, "0123/1032/2201/3110/0322"],
  ["Rgb\ngbr\nbbr", "210/102/002"],
])("Flood It %j is %s", (text, expected) => {
  expect(read("flood", text)).toBe(expected);
});

test.each([
  `1 2 3 4\n${SQUARE}`,
  `1234\n${TIGHT}`,
  `1,2,3,4\n${SQUARE.replaceAll(" ", ",")}`,
  "A B C D\nB A D C\nC C A B\nD B B A\nA D C C",
  `1998\n\n${TIGHT}`,
  `1998\n${TIGHT}`,
  `4412\n\n${TIGHT}`,
  "Bead\nabde\nddab\neeba\nbade",
  "bead\n\nabde\nddab\neeba\nbade",
])("the first line of %j could be a header or a row, and both are named", (text) => {
  expect(read("flood", text)).toMatch(/^Line 1: .* header over a 4x4 board, .* row of a 4x5 board/);
});

test.each([
  ["2010\n02O1\n1102", 'Line 2, column 3: "O" could be a slip for "0"'],
  ["213\n3l2\n112", 'Line 2, column 2: "l" could be a slip for "1"'],
  ["ROG\nG0R\nOOG", 'Line 2, column 2: "0" could be a slip for "O"'],
  [
    "yellow,pink\npink,yelow\nyellow,pink",
    'Line 2, column 6: "yelow" could be a slip for "yellow"',
  ],
  ["blue red\nbule blue", '"bule" could be a slip for "blue"'],
  ["rot,gelb\ngelb,rott\nrot,rot", '"rott" could be a slip for "rot"'],
  ["gray,grey,red\ngrey,gray,gray", '"grey" could be a slip for "gray"'],
])("a slip in %j makes no new color", (text, message) => {
  expect(read("flood", text)).toContain(message);
});

test("a counting row over no square is a row, and that is told", () => {
  expect(read("flood", "1 2 3 4\n2 1 4 3\n4 3 1 2")).toBe(
    "0123/1032/3201 Line 1: Read this line as a row of cells, not as column labels.",
  );
});

test("rows are joined over a gap with a note, but not two equal halves that could be boards", () => {
  expect(read("lights", "110\n\n100\n001")).toMatch(/^110\/100\/001 Line 3: .* as one board\.$/);
  const half = "110010\n100101\n001110";
  expect(read("lights", `${half}\n\n${half}`)).toContain("could be one board or 2");
});

test.each(["wrap", "allOn", "litOnly"])("%s in JSON is true or false", (rule) => {
  const withRule = (value) =>
    read(
      "lights",
      JSON.stringify({ game: "lights", width: 2, height: 1, cells: [1, 0], [rule]: value }),
    );
  expect(withRule(false)).toBe("10/");
  for (const value of ["false", "no", 0, 1]) expect(withRule(value)).toContain(`"${rule}"`);
});

test.each([
  ["lights", "2 2\n1 1\n0 1\n", "11/01"],
  ["flood", "2 2\n1 1\n0 1\n", "11/01"],
  ["lights", "3x3\n110\n100\n001\n", "110/100/001"],
  ["lights", "110\n100\n001\n---\n", "110/100/001"],
])("many small %s boards, each %j, are not one that is too large", (game, each, board) => {
  const { value } = readBoards(game, each.repeat(70));
  expect(value.map((reading) => toText(reading.board))).toEqual(Array(70).fill(board));
});

test("a pack link is refused for its own limits, or as the other puzzle's", () => {
  const board = PUZZLES.lights.fromText("10/01").value;
  const link = (count) =>
    `#pack=${writePack(PUZZLES.lights, { title: "", boards: Array(count).fill(board) })}`;
  expect(read("lights", link(25))).toBe(
    "This pack is over the limit of 24 boards or 4000 characters.",
  );
  expect(read("flood", link(2))).toBe("This is a Lights Out board.");
});
