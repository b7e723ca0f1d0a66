import { expect, test } from "vitest";
import { range } from "../../../core/grid.ts";
import { seeded } from "../../../core/random.ts";
import { PRESETS } from "../presets.ts";
import { fromText, toText } from "../text.ts";
import { resized, tidied, withLamp, withPress, withStates } from "./edits.ts";
import { resizedAsKind } from "./kinds.ts";

const SQUARES_ONLY = ["knight", "line", "mask", "shapes"];
const withGoal = (board, goal) => ({ ...board, goal });
const boardOf = (text) => fromText(text).value;

test("no run of edits makes rules that contradict each other, or a text for another board", () => {
  const random = seeded("edits");
  const pick = (items) => items[random(items.length)];
  const edits = [
    (board) => resized(board, { width: 2 + random(4), height: 1 + random(5) }),
    (board) =>
      resizedAsKind(board, {
        ...board,
        sideways: random(2) > 0,
        tiles: pick([undefined, "triangles", "hexagons"]),
      }),
    (board) => resizedAsKind(board, { width: 3 + random(5), height: 1, tiles: "ring" }),
    (board) => withStates(board, 2 + random(8)),
    (board) => withPress(board, pick(["cross", "switches", ...(board.tiles ? [] : SQUARES_ONLY)])),
    (board) => withGoal(board, pick(["same", random(board.states)])),
    (board) =>
      tidied(
        withGoal(
          board,
          board.cells.map(() => random(board.states)),
        ),
      ),
    (board) => withLamp(board, random(board.cells.length), random(board.states + 1)),
    (board) => resizedAsKind(board, { width: 3 + random(3), height: 3 + random(3) }),
  ];
  for (const text of Object.values(PRESETS)) {
    let board = boardOf(text);
    for (const _ of range(200)) {
      board = pick(edits)(board);
      // A switch that has lost its lamps is the one fault left for the player to mend.
      if (
        board.controls.switches?.length === 0 ||
        board.controls.switches?.some(({ length }) => length === 0)
      )
        continue;
      expect(fromText(toText(board)), toText(board)).toEqual({ ok: true, value: board });
    }
  }
});

test("a wider board keeps each lamp's goal, lock and wires", () => {
  const wider = (text) => toText(resized(boardOf(text), { width: 3, height: 2 }));
  expect(wider("10/01;goal=01.10;locked=00.01")).toBe("100/010;goal=010.100;locked=000.010");
  expect(wider("10/01;switches=1.4,3")).toBe("100/010;switches=1.5,4");
});

const sized = (text, width, height) => toText(resizedAsKind(boardOf(text), { width, height }));

test("each cube turns itself and its neighbors, at every length and from every length", () => {
  const cubes = (length) => {
    const lists = range(length).map((at) =>
      [at, at + 1, at + 2].filter((cube) => cube >= 1 && cube <= length),
    );
    return `${"0".repeat(length)}/;states=4;goal=same;switches=${lists.map((list) => list.join("."))}`;
  };
  expect(cubes(5)).toBe(PRESETS.cubes);
  for (const from of range(8)) {
    for (const to of range(8)) expect(sized(cubes(from + 1), to + 1, 1)).toBe(cubes(to + 1));
  }
});

test("a cube that goes takes its switch with it, rewired or not, and brings it back", () => {
  expect(sized("0000/;switches=1.3,1.2,3.4,2.3.4", 3, 1)).toBe("000/;switches=1.3,1.2,3");
  const holed = withLamp(boardOf("000/;switches=1.2,1.2.3,2.3"), 2, 2);
  expect(toText(holed)).toBe("00_/;switches=1.2,1.2");
  expect(toText(withLamp(holed, 2, 0))).toBe("000/;switches=1.2,1.2.3,2.3");
});

test("torches stay a ring, Merlin stays Merlin, and levers leave no lamp unwired", () => {
  expect(sized(PRESETS.torches, 4, 4)).toBe("1110/1__0/1__0/0000;on");
  expect(sized("1110/1__0/1__0/0000;on", 3, 3)).toBe("111/1_0/100;on");
  const merlin = boardOf(sized(PRESETS.merlin, 4, 3));
  expect(merlin.goal.join("")).toBe("111110011111");
  expect([2, 3, 6, 7].map((cell) => merlin.controls.press[cell].join(" "))).toEqual([
    "1 2 3",
    "2 3 6 7",
    "2 5 6 7 10",
    "3 7 11",
  ]);
  expect(sized(toText(merlin), 3, 3)).toBe(PRESETS.merlin);
  for (const width of [1, 2, 3, 5, 6]) {
    const { switches } = boardOf(sized(PRESETS.levers, width, 2)).controls;
    expect(new Set(switches.flat()).size).toBe(width * 2);
  }
});
