import { describe, expect, test } from "vitest";
import { range } from "../../src/core/grid.ts";
import type { GameId } from "../../src/puzzles/board.ts";
import { toText } from "../../src/puzzles/board-text.ts";
import { describe as word } from "../../src/puzzles/messages.ts";
import { readBoard } from "../../src/puzzles/readers.ts";

/** The board text, or the code of the refusal. */
function read(game: GameId, input: string | Uint8Array): string {
  const result = readBoard(game, input);
  return result.ok ? toText(result.value.board) : result.error.code;
}

describe("Lights Out", () => {
  test.each([
    "1 1 0\n0 0 1",
    "**.\n..*",
    "OO.\n..O",
    "xx-|--x|",
    "Xx-\n--x",
    "##-\n--#",
    "# # .\n. . #",
    "ON,On,off\nOFF,off,on",
    "[[True, True, False],\n [False, False, True],]",
    "grid = np.array([[1., 1., 0.], [0., 0., 1.]])",
    "[[1 1 0]\n [0 0 1]]",
    "[1, 1, 0]\n[0, 0, 1]",
    '{\n  "grid": [\n    [\n      1,\n      1,\n      0\n    ],\n    [0, 0, 1]\n  ]\n}',
    "grid = {{1,1,0},{0,0,1}};",
    "((1, 1, 0), (0, 0, 1))",
    "['**.', '..*']",
    '["110", "001"]',
    "[1 1 0; 0 0 1]",
    "110 001",
    "💡💡⬛\ufe0f\n⬛\ufe0f⬛\ufe0f💡",
    "🟨🟨⬜\n⬜⬜🟨",
    "2 3\n110\n001",
    "3 2\n110\n001",
    "3x2\n110\n001",
    "2 3\n1 1 0 0 0 1",
    "   A B C\n1  1 1 0\n2  0 0 1",
    ",0,1,2\n0,1,1,0\n1,0,0,1",
    "| # | A | B | C |\n|---|:-:|--:|---|\n| 1 | x | x | - |\n| 2 | - | - | x |",
    "| A | B | C |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 0 | 1 |",
    'sep=;\r\nLevel 4;;;\r\n;;;\r\n;"1";"1";"0";\r\n;"0";"0";"1";\r\n',
    "Level 4\n=======\n\n  110  \n\n  001",
    "Help!\n```text\n110\n001\n```\nThanks",
    "Top\n110\n001",
    "Top\n---\n110\n001",
    "```110\n001```",
    "`110/001`",
    "１，１，０\n０，０，１",
    "|110|\n|001|",
    "# from a toy\n110\n# the last row\n001",
    "https://example.org/lights-out/#board=110/001",
    '{"board":"110/001","par":2}',
  ])("%j", (text) => {
    expect(read("lights", text)).toBe("110/001");
  });

  test.each([
    ["#..#.\n-----", "extra-symbols"],
    ["#..#.\n.....", "10010/00000"],
    ["-----\nx-x--", "00000/10100"],
    ["-----\nxxxxx\nxxxxx", "00000/11111/11111"],
    ["| - | - |\n| x | - |", "00/10"],
    ["Lights\n---\n-x-", "000/010"],
    ["Title\n-----\nxxxxx", "00000/11111"],
    ["[[Infinity, 1, 0], [0, 1, 1], [1, 1, 0]]", "extra-symbols"],
    ["11\n11", "11/11"],
    ["off off\noff off", "00/00"],
    ["ON\nOFF\nON", "1/0/1"],
    ["0110", "01/10"],
    ["[0, 1, 1, 0]", "01/10"],
    ["[[0, 1, 1, 0]]", "0110/"],
    ["1_\n01", "1_/01"],
    ["x_\n_x", "10/01"],
    ["1_\n_1", "unclear-pair"],
    ["#O\nO#", "unclear-pair"],
    ["xX\nXx", "unclear-pair"],
    ["⬛⬜\n⬜⬛", "unclear-pair"],
    ["12\n21", "unclear-pair"],
    ["##\n##", "unclear-symbol"],
    ["xxxx\n-----\n-----", "ragged"],
    ["1x01\n11101\n01000", "ragged"],
    ["11\n101\n010", "ragged"],
    ["1,,0\n1,1,0", "blank-cell"],
    [",1,0\n1,0,", "blank-cell"],
    ["1[0]\n01", "bad-cell"],
    ["4\n101\n010\n111", "header-mismatch"],
    ["[[1, 0], [0, 1]", "bad-list"],
    ["[[1, 0], 1, [0, 1]]", "bad-list"],
    ["01/10\n10/01", "several-boards"],
  ])("%j gives %s", (text, expected) => {
    expect(read("lights", text)).toBe(expected);
  });

  test("it tells which symbol it took as lit, unless that is plain", () => {
    expect(readBoard("lights", "#.\n.#")).toMatchObject({
      value: { symbols: [".", "#"], notes: [{ code: "read-as-lit", symbol: "#" }] },
    });
    expect(readBoard("lights", "10\n01")).toHaveProperty("value.notes", []);
  });
});

describe("Flood It", () => {
  test.each([
    ["123\n321", "1 2 3"],
    ["8 9 10\n10 9 8", "8 9 10"],
    ["BGR\nRGB", "B G R"],
    ["Bgr\nRgb", "B g r"],
    ["🟥🟦🟩\n🟩🟦🟥", "🟥 🟦 🟩"],
    ["Blue, Brown, Mint Green\nmint green, brown, BLUE", "Blue Brown Mint Green"],
    [
      "[['Blue', 'Brown', 'Mint Green'], [\"Mint Green\", 'Brown', 'Blue']]",
      "Blue Brown Mint Green",
    ],
    ["col1,col2,col3\nblau,grün,rot\nrot,grün,blau", "blau grün rot"],
    ["#0000ff #00ff00 #ff0000\n#ff0000 #00ff00 #0000ff", "#0000ff #00ff00 #ff0000"],
    ["# a sample\n#\n2 3 3\n1 2 3 3 2 1\n\n4", "1 2 3"],
    ["2 3 3\n123\n321\n4", "1 2 3"],
    ["2 3 3\nB G R\nR G B", "B G R"],
    ["Day\n123\n321", "1 2 3"],
    ["My board, 3/4\n123/321", "1 2 3"],
    ["A\tB\tC\n1\t2\t3\n3\t2\t1", "1 2 3"],
    ["  1 2 3\n1 1 2 3\n2 3 2 1", "1 2 3"],
    ["+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 3 | 2 | 1 |\n+---+---+---+", "1 2 3"],
    ['["BGR", "RGB"]', "B G R"],
  ])("%j", (text, symbols) => {
    expect(read("flood", text)).toBe("012/210");
    const result = readBoard("flood", text);
    expect(result.ok && result.value.symbols.join(" ")).toBe(symbols);
  });

  test.each([
    ["135/531", "135/531"],
    ["1221", "12/21"],
    ["1 2 3\n3[1]2", "012/201;start=2,2"],
    ["[1]2\n2 1", "01/10"],
    ["12[3]\n321", "012/210;start=1,3"],
    ["1,[2]\n2,1", "01/10;start=1,2"],
    ["1 2 3\n3 1 2\n2 2 1", "012/201/110"],
    ["blue\ngray\nblue", "0/1/0"],
    ["red blue blue red", "10/01"],
    ["2\n1 2\n2 1\n0", "01/10"],
    ["RGB\nYYPP", "ragged"],
    ["RGB\nGBR\nYY", "ragged"],
    ["[1]2\n2[1]", "two-starts"],
    ["2 2\n1 2\n2 1", "header-or-row"],
    ["board\n01201\n12012", "header-or-row"],
    ["Board\nrgbgr\nbbgrr", "21012/00122"],
    ["red,blue\nblue,**red**", "bad-cell"],
    ["bBg\ngbB", "unclear-case"],
    ["010101", "not-square"],
    ["1 3\n2 NA", "bad-cell"],
    ["1 012\n2 120", "012/120"],
    ["\n \n,,,\n", "empty"],
    ["PK\x03\x04", "not-text"],
  ])("%j gives %s", (text, expected) => {
    expect(read("flood", text)).toBe(expected);
  });

  test("it tells of a skipped title", () => {
    expect(readBoard("flood", "Day 3\n12\n21")).toMatchObject({
      value: { notes: [{ code: "skipped", what: "title", text: "Day 3", line: 1 }] },
    });
  });
});

test("bytes that are not UTF-8 are refused in a cell, and do no harm in a title", () => {
  const latin = (text) => Buffer.from(text, "latin1");
  const { error } = readBoard("flood", latin("rot;blau\r\nrot;grün\r\n"));
  expect(word(error)).toMatch(/^Line 2: .* Save it as UTF-8\.$/);
  expect(read("lights", latin("*··\n·*·"))).toBe("not-utf8");
  expect(read("flood", latin("Rätsel für heute\n123\n321"))).toBe("012/210");
  expect(read("flood", latin("Rätsel für heute\n123\n32\n111"))).toBe("ragged");
  expect(read("flood", Buffer.from("12\n21", "utf16le"))).toBe("not-text");
});

test.each([
  ["flood", "R G B\n G B R;tiles=hexagons", "210/102;tiles=hexagons"],
  ["flood", "[[1,2],[2,1]]\n;tiles=triangles;sideways", "01/10;tiles=triangles;sideways"],
  ["flood", "R G B R;tiles=ring", "2102/;tiles=ring"],
  ["flood", "0120;tiles=ring", "0120/;tiles=ring"],
  ["flood", "Try this\n135/531;tiles=hexagons", "135/531;tiles=hexagons"],
  ["flood", "RG\nGR;tiles=stars", "bad-tiling"],
  ["lights", "* . *\n. . *;tiles=triangles", "101/001;tiles=triangles"],
  [
    "flood",
    '{"game":"flood","width":2,"height":1,"cells":[0,1],"tiles":"hexagons"}',
    "01/;tiles=hexagons",
  ],
  [
    "lights",
    '{"game":"lights","width":3,"height":1,"cells":[0,1,1],"tiles":"ring"}',
    "011/;tiles=ring",
  ],
  ["flood", "tiles: hexagons\n123\n321", "setting"],
  ["flood", '{"grid":[[1,2],[2,1]],"tiles":"hexagons"}', "setting"],
  ["flood", "12\n21\n\n11\n21;tiles=hexagons", "setting"],
  ["lights", "1101;tiles=ring\n1001;tiles=ring", "several-boards"],
  ["lights", "##.\n#..;wrap", "setting"],
  ["lights", "110\n100;on", "setting"],
  ["lights", "off;on\non;on", "01/11"],
  ["lights", "Level 3\n1101;wrap", "11/01;wrap"],
  ["flood", "1 2 3\n3 1 2;start=2,2", "setting"],
  ["quilt", "red blue\nred blue;goal=b", "setting"],
  ["quilt", "RGB/GBR;goal=R", "setting"],
  ["lights", "110/100; wrap\n111/101;on", "stray-line"],
  ["lights", "110/100/001 easy\n111/101/000", "stray-line"],
  ["flood", "Easy one 120/201/012\n111/101;tiles=hexagons", "stray-line"],
  ["lights", "Daily 2027/01/04\n111/101/000", "111/101/000"],
])("a tiling, a rule or a board is never lost: %s %j gives %s", (game, text, expected) => {
  expect(read(game, text)).toBe(expected);
});

test.each([
  ["flood", 101, "too-large"],
  ["quilt", 23, "too-many-regions"],
])("a %s board in JSON of side %i is refused as %s", (game, side, code) => {
  const cells = Array.from({ length: side * side }, (_, cell) => cell % 2);
  expect(read(game, JSON.stringify({ game, width: side, height: side, cells }))).toBe(code);
});

test.each([
  ["Title\n\n101\n01\n110", "Line 4: Row 2 has 2 cells; the others have 3."],
  ["🟨⬛⬛\n🟨🟨🟥", /^Line 2, column 3: .* 🟥, is at row 2, column 3\.$/],
  ["10101", "5 cells do not make a square. Put / between rows."],
  [
    "OX\nXO",
    "Either X or O could mean lit. Say which symbol is lit, or write 1 for lit and 0 for off.",
  ],
  ["", "No board found."],
])("the refusal of %j gives the place and the cause", (text, message) => {
  const result = readBoard("lights", text);
  expect(!result.ok && word(result.error)).toMatch(message);
});

describe("limits", () => {
  const grid = (width: number, height: number) => `${"1 ".repeat(width)}\n`.repeat(height);

  test("100x100 and 36 colors are read, and no more", () => {
    expect(readBoard("lights", grid(100, 100)).ok).toBe(true);
    expect(read("lights", grid(101, 2))).toBe("too-large");
    expect(read("lights", grid(2, 101))).toBe("too-large");
    expect(read("lights", "1".repeat(101 ** 2))).toBe("too-large");
    const row = (count: number) => `[[${range(count)}]]`;
    expect(readBoard("flood", row(36)).ok).toBe(true);
    expect(read("flood", row(37))).toBe("too-many-colors");
  });

  test("more than 1 MB is refused", () => {
    expect(read("flood", " ".repeat(2 ** 20 + 1))).toBe("too-long");
    expect(read("flood", new Uint8Array(2 ** 20 + 1))).toBe("too-long");
  });

  // Reading any of these in quadratic time would outlast the test's timeout.
  test.each([
    "1",
    "1 ",
    "a,",
    "[",
    "[[]",
    "( ",
    '"',
    "'x",
    "1/",
    "-|",
    "--|",
    "가",
    "`",
    " ",
    "\n",
    "a\n",
    "# ",
    "{",
  ])("1 MB of %j is refused", (unit) => {
    const text = unit.repeat(Math.floor(2 ** 20 / unit.length) - 4);
    expect(readBoard("flood", `1${text}!!`).ok).toBe(false);
  });

  test("brackets nested 100,000 deep are refused", () => {
    expect(read("lights", `${"[".repeat(100_000)}1${"]".repeat(100_000)}`)).toBe("bad-list");
  });
});
