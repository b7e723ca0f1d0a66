import { digits } from "../../core/grid.ts";
import type { Lesson } from "../../core/lesson.ts";
import type { LightsBoard } from "./rules.ts";
import { lightsBoard, type Variant } from "./variant.ts";

const board = (text: string, variant?: Variant) => lightsBoard(digits(text), variant);
const locked = (text: string, locks: string) => board(text, { locked: digits(locks).cells });

const FIRST: readonly Lesson<LightsBoard>[] = [
  // Three separate crosses, a press each: 3 squares in a corner, 4 on an edge, 5 inside.
  { id: "cross", board: board("11000/10001/01011/11101/01000"), par: 3 },
  // The top left was pressed by mistake: pressing it again cancels that, and one cross is left.
  { id: "twice", board: board("000/001/011"), given: [0], par: 2 },
  // The left and right squares of the middle row clear it in either order; their crosses overlap.
  { id: "order", board: board("101/101/101"), par: 2 },
  // Pressing under each lit square, from the top row down, clears this board and nothing is shorter.
  { id: "chase", board: board("01000/11110/01110/00001/00001"), par: 3, hasTutor: true },
  // Bottom row 1 3 4 calls for square 5 of the top row; that and a chase of 8 presses is par.
  { id: "bottom-row", board: board("00000/00000/00000/00000/10110"), par: 9, hasTutor: true },
  // The 9 marked squares clear it, but are 9 of a quiet pattern's 12: its other 3 do the same.
  {
    id: "quiet",
    board: board("00000/00000/00000/10101/10101"),
    shown: [0, 2, 4, 5, 7, 9, 15, 17, 19],
    par: 3,
  },
];

/** The methods that chapters of levels yield to. */
const METHODS: readonly Lesson<LightsBoard>[] = [
  { id: "one-lamp", board: locked("010/110/001", "111/000/000"), ringed: [1], par: 2 },
  { id: "two-lamps", board: locked("110/010/001", "000/111/000"), ringed: [1, 2], par: 3 },
  { id: "three-lamps", board: locked("011/100/011", "101/000/101"), ringed: [0, 4, 7], par: 2 },
  { id: "counting", board: locked("1101/0101/0000", "0000/1001/0000"), ringed: [0, 3], par: 2 },
  { id: "suppose", board: board("1101"), ringed: [0], par: 2 },
  { id: "mirror", board: board("1001/1111/1001"), par: 2 },
  { id: "steps", board: board("110/102/022", { states: 3 }), par: 3 },
  { id: "light-first", board: board("111/010/111", { litOnly: true }), par: 3 },
];

export const LIGHTS_LESSONS: readonly Lesson<LightsBoard>[] = [
  ...FIRST,
  ...METHODS.map((lesson) => ({ ...lesson, course: "methods" })),
];
