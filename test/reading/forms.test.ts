// Texts as people save, type and paste them. Each gives its boards, or a refusal for its cause.
import { describe, expect, test } from "vitest";
import type { GameId } from "../../src/puzzles/board.ts";
import { shareFragment, toText } from "../../src/puzzles/board-text.ts";
import { dailyFlood } from "../../src/puzzles/flood/deal.ts";
import { describe as word } from "../../src/puzzles/messages.ts";
import { type ReadOptions, readBoard, readBoards } from "../../src/puzzles/readers.ts";

/** The board texts, or the code of the refusal. */
function read(game: GameId, input: string | Uint8Array, options?: ReadOptions): string {
  const result = readBoards(game, input, options);
  return result.ok ? result.value.map(({ board }) => toText(board)).join(" ") : result.error.code;
}

const A = "110\n100\n001";
const B = "010\n111\n010";
const WIDE = "1100\n1000\n0011";

describe("one Lights Out board", () => {
  test.each([
    "> 110\n> 100\n> 001",
    ">110\n>100\n>001",
    "On Monday, Kim wrote:\n> > 1 1 0\n> >\n> > 1 0 0\n> > 0 0 1\n\nAny idea?",
    "- 110\n- 100\n- 001",
    "- xx-\n- x--\n- --x",
    "* 1 1 0\n* 1 0 0\n* 0 0 1",
    "• 1,1,0\n• 1,0,0\n• 0,0,1",
    "# 110\n# 100\n# 001",
    "1. 110\n2. 100\n3. 001",
    "1) 1 1 0\n2) 1 0 0\n3) 0 0 1",
    "0: 110\n1: 100\n2: 001",
    "1:110\n2:100\n3:001",
    "Row 1: 1 1 0\nRow 2: 1 0 0\nRow 3: 0 0 1",
    "row 1 110\nrow 2 100\nrow 3 001",
    "1 1 1 0\n2 1 0 0\n3 0 0 1",
    "0 1 1 0\n1 1 0 0\n2 0 0 1",
    "A * * .\nB * . .\nC . . *",
    "1\t110\n2\t100\n3\t001",
    "1 2 3\n1 1 0\n1 0 0\n0 0 1",
    "0,1,2\n1,1,0\n1,0,0\n0,0,1",
    "c1,c2,c3\n1,1,0\n1,0,0\n0,0,1",
    "left,middle,right\n1,1,0\n1,0,0\n0,0,1",
    "Unnamed: 0,0,1,2\n0,1,1,0\n1,1,0,0\n2,0,0,1",
    '"","V1","V2","V3"\n"1",1,1,0\n"2",1,0,0\n"3",0,0,1',
    "     [,1] [,2] [,3]\n[1,]    1    1    0\n[2,]    1    0    0\n[3,]    0    0    1",
    "3 * * .\n2 * . .\n1 . . *\n  a b c",
    "  ABC\n1 ##.\n2 #..\n3 ..#",
    "   | A B C\n---+------\n 1 | 1 1 0\n 2 | 1 0 0\n 3 | 0 0 1",
    "+---+---+---+\n| 1 | 1 | 0 |\n+---+---+---+\n| 1 | 0 | 0 |\n+---+---+---+\n| 0 | 0 | 1 |\n+---+---+---+",
    "+---+---+---+\n| # | # | . |\n| # | . | . |\n| . | . | # |\n+---+---+---+",
    "+---+---+---+\n| X | X |   |\n+---+---+---+\n| X |   |   |\n+---+---+---+\n|   |   | X |\n+---+---+---+",
    "+---+\n|**.|\n|*..|\n|..*|\n+---+",
    "┌───────┐\n│ 1 1 0 │\n│ 1 0 0 │\n│ 0 0 1 │\n└───────┘",
    "╔═╦═╦═╗\n║1║1║0║\n╠═╬═╬═╣\n║1║0║0║\n╠═╬═╬═╣\n║0║0║1║\n╚═╩═╩═╝",
    "1 | 1 | 0\n---------\n1 | 0 | 0\n---------\n0 | 0 | 1",
    "---\n110\n100\n001\n---",
    "| | | |\n|-|-|-|\n|1|1|0|\n|1|0|0|\n|0|0|1|",
    "| | | |\n|---|---|---|\n|x|x| |\n|x| | |\n| | |x|",
    "1-1-0\n1-0-0\n0-0-1",
    "1 - 1 - 0\n1 - 0 - 0\n0 - 0 - 1",
    "on-on-off\non-off-off\noff-off-on",
    "1/1/0\n1/0/0\n0/0/1",
    "[x][x][ ]\n[x][ ][ ]\n[ ][ ][x]",
    "[1] [1] [0]\n[1] [0] [0]\n[0] [0] [1]",
    "\\begin{bmatrix}\n1 & 1 & 0 \\\\\n1 & 0 & 0 \\\\\n0 & 0 & 1\n\\end{bmatrix}",
    "1.000000000000000000e+00 1.0e+00 0.0e+00\n1.0e+00 0.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00",
    "1. 1. 0.\n1. 0. 0.\n0. 0. 1.",
    '"110",\n"100",\n"001"',
    "'110'\n'100'\n'001'",
    '"110\\n100\\n001"',
    'board = """\n110\n100\n001\n"""',
    "110 // top\n100\n001 # the last row",
    "int b[3][3] = {{1,1,0},{1,0,0},{0,0,1}};",
    "array([[1, 1, 0],\n       [1, 0, 0],\n       [0, 0, 1]], dtype=uint8)",
    "[(1, 1, 0), (1, 0, 0), (0, 0, 1)]",
    "(1, 1, 0)\n(1, 0, 0)\n(0, 0, 1)",
    "[110]\n[100]\n[001]",
    "[1, 1, 0,\n 1, 0, 0,\n 0, 0, 1]",
    "A = [1 1 0\n     1 0 0\n     0 0 1];",
    "grid:\n  - [1, 1, 0]\n  - [1, 0, 0]\n  - [0, 0, 1]",
    'String[] rows = {"110", "100", "001"};',
    "P1\n# a picture\n3 3\n1 1 0\n1 0 0\n0 0 1",
    "2027-01-10\n110\n100\n001",
    "오늘의 퍼즐\n110\n100\n001",
    "110\n100\n001\nThanks for any help!",
    "Board: 110/100/001",
    "Level 1 (easy)\n110\n100\n001",
    "1\n110\n100\n001",
    "1\n3\n110\n100\n001",
    "3 3\n110\n100\n001\n0 0",
    "3,3,\n1,1,0\n1,0,0\n0,0,1",
    "110\n\n100\n001",
    "x,x,\nx,,\n,,x",
    "1\t1\t\n1\t\t\n\t\t1",
    ",A,B,C\n1,x,x,\n2,x,,\n3,,,x",
    '{"name":"one","size":3,"grid":[[1,1,0],[1,0,0],[0,0,1]],"solution":[[0,0,1]]}',
    '{"width":3,"height":3,"cells":[1,1,0,1,0,0,0,0,1]}',
    "{'grid': [[True, True, False], [True, False, False], [False, False, True]]}",
    "{\n  game: 'lights',\n  width: 3,\n  height: 3,\n  cells: [\n    1, 1, 0, 1, 0,\n    0, 0, 0, 1\n  ]\n}",
    "Try this: https://example.org/ko/lights-out/solver/#board=110/100/001 (3x3)",
    "<https://example.org/lights-out/#board=110%2F100%2F001>",
  ])("%j", (text) => {
    expect(read("lights", text)).toBe("110/100/001");
  });

  test.each([
    [",,,,\n,1,1,,\n,1,1,,\n,,,,\n,,,,", "00000/01100/01100/00000/00000"],
    ["Level 2;;\n;x;\n;;\n;;", "010/000/000"],
    ["\t\t\n\t1\t\n\t\t\n", "000/010/000"],
    ["Level 2;;\n;;\n;x;\nx;;\n;;", "header-or-row"],
    ["1,1,\n1,1,", "110/110"],
    [",,\n,1\n,,", "ragged"],
    ["0,0,\n0,0,", "00/00"],
    ["-+-\n---", "010/000"],
    ["Level 3\n+ + -\n- - -\n- + -", "110/000/010"],
    ["[[1,0],[],[0,1]]", "bad-list"],
    ["// 11/10;wrap\n01/10;on", "01/10;on"],
    ["x-x\nx-x", "101/101"],
    ["* . .\n* . .", "100/100"],
    ["* *\n   \n* *", "blank-cell"],
    ["**\n **\n  **", "blank-cell"],
    ["1100\n1000\n\n0011\n0001", "1100/1000/0011/0001"],
    ["[1,0,0,1,1,0,0,0,\n 1,0,0,1,1,0,0,1]", "10011000/10011001"],
    ['{"width":8,"height":2,"cells":[1,0,0,1,1,0,0,0,1,0,0,1,1,0,0,1]}', "10011000/10011001"],
    ["Size: 8x2\n1001100010011001", "setting"],
    ["Board: 110\n100\n001", "ragged"],
    ["110 <- top row\n100\n001", "ragged"],
    ["1 01\n100\n001", "ragged"],
    ["1. 110\n2. 100\n4. 001", "stray-line"],
    ["110\n100\nsomething lost\n001", "stray-line"],
    ["110 010\n100 111\n001 010", "stray-line"],
    ["0 1 0\n1 0 1\n2 1 1", "extra-symbols"],
    [`0 = on, 1 = off\n${A}`, "setting"],
    [`wrap: true\n${A}`, "setting"],
    [`${A}\nGoal:\n${B}`, "setting"],
    ['{"grid":[[1,0],[0,1]],"wrap":true}', "setting"],
    ["(0,0) (0,1) (1,0) (1,2)", "coordinates"],
    ["(0, 0)\n(0, 1)\n(1, 1)", "coordinates"],
    ["[(0, 0), (0, 1), (1, 2)]", "coordinates"],
    ["[(0, 0), (0, 1), (1, 1)]", "coordinates"],
    ["[[0,0],[0,1],[3,2]]", "coordinates"],
    ["row,col\n0,0\n0,1\n1,1", "coordinates"],
    ["5 5\n1 2\n3 4\n2 2", "coordinates"],
    ["1,1 2,3 4,4", "coordinates"],
    ["A1 B2 C3 C4", "coordinates"],
    ['[{"row":0,"col":1},{"row":2,"col":2}]', "coordinates"],
    ['{"game":"lights","width":2,"height":2,"cells":[1,0,1]}', "bad-field"],
    ['{"game":"lights","width":2,"height":1,"cells":[1,0],"wraps":true}', "bad-field"],
    ['{"game":"flood","width":2,"height":1,"cells":[1,0]}', "wrong-game"],
  ])("%j gives %s", (text, expected) => {
    expect(read("lights", text)).toBe(expected);
  });

  test.each([
    ["OOX\nOXX", { lit: "O" }, "110/100"],
    ["OOX\nOXX", { lit: "x" }, "001/011"],
    ["bbw\nbww", { lit: "b" }, "110/100"],
    ["xxX\nxXX", { lit: "X" }, "001/011"],
    ["⬜⬜⬛\n⬜⬛⬛", { lit: "⬜\ufe0f" }, "110/100"],
    ["001/011", { lit: "0" }, "110/100"],
    ["##\n##", { lit: "O" }, "00/00"],
    ["##\n##", { lit: "#" }, "11/11"],
    ["O_X\nOXX", { lit: "O" }, "1_0/100"],
    ["OX\nXO", { lit: "#" }, "lit-absent"],
    ["0 1 2\n2 _ 0", { states: 3 }, "012/2_0;states=3"],
    ["012/210", { states: 3 }, "012/210;states=3"],
    ["0120", { states: 4 }, "01/20;states=4"],
    ["0 0\n0 1", { states: 3 }, "00/01;states=3"],
    ["2 3\n0 1 2\n2 1 0", { states: 3 }, "012/210;states=3"],
    ["012/210;states=3", { states: 3 }, "012/210;states=3"],
    ["012/210;goal=same", { states: 3 }, "012/210;states=3;goal=same"],
    ["013\n210", { states: 3 }, "bad-cell"],
    ["012/210;states=4", { states: 3 }, "bad-suffix"],
  ])("%j with %j gives %s", (text, options, expected) => {
    expect(read("lights", text, options)).toBe(expected);
  });
});

describe("one Flood It board", () => {
  test.each([
    "1-2-3\n2-2-1\n3-1-1",
    "1:2:3\n2:2:1\n3:1:1",
    "1.2.3\n2.2.1\n3.1.1",
    "8-9-10\n9-9-8\n10-8-8",
    "B – G – R\nG – G – B\nR – B – B",
    "blue-green-red\ngreen-green-blue\nred-blue-blue",
    "1 B G R\n2 G G B\n3 R B B",
    "7,B,G,R\n8,G,G,B\n9,R,B,B",
    "1 BGR\n2 GGB\n3 RBB",
    "1. blue, green, red\n2. green, green, blue\n3. red, blue, blue",
    "1,blue,green,red\n2,green,green,blue\n3,red,blue,blue",
    "A 1 2 3\nB 2 2 1\nC 3 1 1",
    "1 🟥🟦🟩\n2 🟦🟦🟥\n3 🟩🟥🟥",
    "1 2 3\nB G R\nG G B\nR B B",
    "A,B,C\nblue,green,red\ngreen,green,blue\nred,blue,blue",
    "Column 1,Column 2,Column 3\nblue,green,red\ngreen,green,blue\nred,blue,blue",
    "row,1,2,3\n1,1,2,3\n2,2,2,1\n3,3,1,1",
    "- B G R\n- G G B\n- R B B",
    "1  1 2 3\n2  2 2 1\n3  3 1 1",
    "BGR\nGGB\nRBB\nEND",
    "123\n221\n311\nFlood 12/25",
    "> 123\n> 221\n> 311",
    "*123\n*221\n*311",
    "┌─┬─┬─┐\n│1│2│3│\n│2│2│1│\n│3│1│1│\n└─┴─┴─┘",
    "=====\n1 2 3\n2 2 1\n3 1 1\n=====",
    "“BGR”\n“GGB”\n“RBB”",
    "PUZZLE\nBGR\nGGB\nRBB",
    "문제\nbgr\nggb\nrbb",
    "1️⃣2️⃣3️⃣\n2️⃣2️⃣1️⃣\n3️⃣1️⃣1️⃣",
    "3 3\n0 0\n0 1 2\n1 1 0\n2 0 0",
    "노랑 빨강 파랑\n빨강 빨강 노랑\n파랑 노랑 노랑",
    '[["ash","fog","sky"],["fog","fog","ash"],["sky","ash","ash"]]',
    "Game ID: 3x3:012110200,6",
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\r\nVERSION :1:1\r\nGAME    :5:Flood\r\nPARAMS  :7:9x9c3m0\r\nCPARAMS :7:3x3c3m0\r\nDESC    :11:012110200,6\r\n",
    '{"board":{"game":"flood","width":3,"height":3,"cells":[0,1,2,1,1,0,2,0,0],"start":0,"colors":3},"par":4}',
  ])("%j", (text) => {
    expect(read("flood", text)).toBe("012/110/200");
  });

  test.each([
    ["R G _\n_ G R", "10_/_01"],
    ["_1\n12", "start-on-wall"],
    ["[[1,2,3],[3,[1],2]]", "012/201;start=2,2"],
    ["2 2\n21/32", "10/21"],
    ["XO.\n.OX", "210/012"],
    ['[["c1","c2"],["c2","c2"]]', "01/11"],
    ["Board\nB,O,A,R,D\nD,R,A,B,B", "13042/24011"],
    ["#.#\n#.#", "010/010"],
    ["1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3", "0123/1230/2301/3012"],
    ["1 1 2 2 1\n2 2 1 1 1\n3 1 1 2 2\n4 2 2 1 2", "labels-or-cells"],
    ["0,1,2,3\n1,1,0,0\n0,1,0,1\n1,1,1,0", "header-or-row"],
    ["one,two\nred,blue\nblue,red", "header-or-row"],
    ["LEVEL\nRGBGR\nBBGRR", "header-or-row"],
    ["abc\n012\n120", "header-or-row"],
    ["p q r\n1 2 3\n2 2 1", "bad-cell"],
    ["1 R G\n2 G R\n4 R R", "bad-cell"],
    ["#####\n#123#\n#221#\n#####", "bad-cell"],
    ["1-2-3\n2 2-1", "stray-line"],
    ["c1 c2\nc3 c4\nc3 c4", "01/23/23"],
    ["red,blue,notes\nblue,blue,done\nred,red,done", "bad-cell"],
    ["My board\nred;switches=1 and more", "not-square"],
    ["1*2*3\n2*2*1", "bad-cell"],
    ["▪ 1 2 3\n▪ 2 2 1", "bad-cell"],
    ["1 1 2 3\n2 2 2 1\n3 3 1 1", "labels-or-cells"],
    ["1 2 3   3 2 1\n2 2 1   1 1 2", "one-or-several"],
    ["RGBYR\nGGRYY\nBRRGB\nLEVEL", "stray-line"],
    ["12.\n2.1", "bad-cell"],
    ["??,??\n??,??", "bad-cell"],
    ["RGB GBR\nBBR RGG", "header-or-row"],
    ["what now\nplease help", "header-or-row"],
    ["0,0,1\n0,1,2\n0,2,2\n1,0,3\n1,1,1\n1,2,1", "coordinates"],
    ["3 3\n1 1\n0 1 2\n1 1 0\n2 0 0", "setting"],
    ["start: 2,2\n123\n221", "setting"],
    ["https://example.org/lights-out/#board=110/001", "wrong-game"],
    ["https://example.org/flood-it/#share=1.abc.MDEvMTA", "damaged-link"],
    [
      "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :3:Net\nCPARAMS :3:2x2\nDESC    :4:1234",
      "other-save",
    ],
    [
      "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Flood\nCPARAMS :3:2x2\nDESC    :7:0110,1",
      "bad-save",
    ],
  ])("%j gives %s", (text, expected) => {
    expect(read("flood", text)).toBe(expected);
  });

  test("the start may be given, also where the corner is a wall", () => {
    expect(read("flood", "_1_/121/_1_", { start: "center" })).toBe("_1_/121/_1_;start=2,2");
    expect(read("flood", "_ 1\n[1] 2", { start: [2, 2] })).toBe("_0/01;start=2,2");
    expect(read("flood", "2x1:01,1", { start: [1, 2] })).toBe("01/;start=1,2");
  });

  test("Fewest's own links are read", () => {
    const board = dailyFlood("2027-01-10");
    const text = `Fewest Flood It: 23 moves\nhttps://example.org/flood-it/${shareFragment(board)}`;
    expect(read("flood", text)).toBe(toText(board));
    expect(read("flood", "https://example.org/flood-it/daily/#date=2027-01-10")).toBe(
      toText(board),
    );
  });

  test.each([
    ["code page 949", [0xbb, 0xa1, 0xc6, 0xc4, 10, 0xc6, 0xc4, 0xbb, 0xa1]],
    ["Shift JIS", [0x90, 0xd4, 44, 0x90, 0xc2, 10, 0x90, 0xc2, 44, 0x90, 0xd4]],
    ["code page 1251", [0xea, 0xf1, 10, 0xf1, 0xea]],
  ])("%s is refused with a request for UTF-8", (_, bytes) => {
    expect(readBoard("flood", new Uint8Array(bytes))).toMatchObject({
      error: { code: "not-utf8", line: 1 },
    });
  });
});

describe("several boards", () => {
  test.each([
    `${A}\n\n${B}`,
    `${A}\n---\n${B}`,
    `${A}\n\n${B}`.replaceAll("\n", "\n\n"),
    `2\n${A}\n${B}`,
    `3\n${A}\n\n${B}`,
    `2\n\n${A}\n\n${B}\n`,
    `2\n3\n${A}\n3\n${B}`,
    `3\n${A}\n3\n${B}\n0`,
    `3 3\n${A}\n\n3 3\n${B}\n0 0`,
    `3 3 2\n${A}\n4\n3 3 2\n${B}\n1`,
    `Level 1\n${A}\nLevel 2\n${B}`,
    `Level 100\n${A}\nLevel 101\n${B}`,
    `Case #1:\n${A}\n\nCase #2:\n${B}`,
    `1.\n${A}\n2.\n${B}`,
    `# first\n${A}\n# second\n${B}`,
    `simple\n${A}\nall_on\n${B}\nend`,
    `One:\n\`\`\`\n${A}\n\`\`\`\nAnd the other:\n\`\`\`\n${B}\n\`\`\``,
    "2\n110100001\n010111010",
    "1,1,0\n1,0,0\n0,0,1\n,,\n0,1,0\n1,1,1\n0,1,0",
    "110/100/001\n010/111/010",
    "1. 110/100/001\n2. 010/111/010",
    "2\n110/100/001\n010/111/010",
    "xx-|x--|--x|\n-x-|xxx|-x-|",
    "[[[1,1,0],[1,0,0],[0,0,1]],[[0,1,0],[1,1,1],[0,1,0]]]",
    "[[1,1,0],[1,0,0],[0,0,1]]\n[[0,1,0],[1,1,1],[0,1,0]]",
    '[["110","100","001"],["010","111","010"]]',
    '["110/100/001", "010/111/010"]',
    '{"board":"110/100/001","par":2}\n{"board":"010/111/010","par":1}',
    '{"levels":[\n{"id":1,"rows":["110","100","001"]},\n{"id":2,"rows":["010","111","010"]}\n]}',
    '{"easy":[[1,1,0],[1,0,0],[0,0,1]],"hard":[[0,1,0],[1,1,1],[0,1,0]]}',
    "  A B C\n1 1 1 0\n2 1 0 0\n3 0 0 1\n\n  A B C\n1 0 1 0\n2 1 1 1\n3 0 1 0",
    "https://example.org/lights-out/#board=110/100/001\n010/111/010",
  ])("%j", (text) => {
    expect(read("lights", text)).toBe("110/100/001 010/111/010");
  });

  test.each([
    [`2\n${WIDE}\n${WIDE}`, "1100/1000/0011 1100/1000/0011"],
    [`3 4\n${WIDE}\n3 3\n${B}`, "1100/1000/0011 010/111/010"],
    [`One\n${WIDE}\nTwo\n${WIDE}`, "1100/1000/0011 1100/1000/0011"],
    [`${WIDE}\n\n${B}`, "1100/1000/0011 010/111/010"],
    ["###\n###\n###\n\n#.#\n...\n..#", "111/111/111 101/000/001"],
    ["01/10;wrap\n11/10", "01/10;wrap 11/10"],
    [`${WIDE}\n\n${WIDE}`, "one-or-several"],
    [`${"10".repeat(12)}1\n${"01".repeat(12)}1`, "one-or-several"],
    ["110/100/\n001/010", "one-or-several"],
    [`4\n${A}\n\n${B}`, "count-mismatch"],
    [`${A}\n\n010\n11\n010`, "ragged"],
    [`3\n${A}\n3\n010\n111`, "header-mismatch"],
    [`${A}\n[[0,1],[1,1]]`, "stray-line"],
    [`${A}\n01/10;wrap`, "stray-line"],
  ])("%j gives %s", (text, expected) => {
    expect(read("lights", text)).toBe(expected);
  });

  test.each([
    ["2\n0 1\n1 1\n3\n0 2 2\n1 0 2\n1 1 0\n0", "01/11 022/102/110"],
    ["2\n01\n11\n2\n21\n12\n0", "01/11 10/01"],
    ["RG\nGG\n\nRB\nBR", "10/00 10/01"],
    ["12\n22\n\nRGB\nGGB\nBBR", "01/11 210/110/002"],
    ['[["RGB","GGB","BBR"],["RRB","GGG","BRR"]]', "210/110/002 220/111/022"],
    ["2x2:0111,1\n2x1:01,1", "01/11 01/"],
    [`${"01".repeat(60)}2\n${"10".repeat(60)}2`, expect.stringMatching(/^(\d{11}[/ ]){21}\d{11}$/)],
  ])("Flood It %j", (text, expected) => {
    expect(read("flood", text)).toEqual(expected);
  });

  test("each has its title, and tells what was skipped on the way to it", () => {
    const result = readBoards("lights", `2\nOne\n${A}\nTwo\n1. 010\n2. 111\n3. 010\nThe end`);
    expect(
      result.ok && result.value.map(({ title, notes }) => [title, ...notes.map(word)]),
    ).toEqual([
      ["One", 'Line 1: Skipped "2" as the number of boards.', 'Line 2: Skipped "One" as a title.'],
      [
        "Two",
        'Line 6: Skipped "Two" as a title, and 1 more like it.',
        'Line 7: Skipped "1 2 3" as labels.',
      ],
    ]);
  });
});
