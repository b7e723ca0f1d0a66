// Checks a board object that the library was given, and names the field that is wrong.
import {
  BOARD_FIELDS,
  checkFields,
  checkLayout,
  checkList,
  checkType,
  checkWhole,
} from "../../core/check.ts";
import { fromObject, type LightsObject } from "./object.ts";
import { cellOf, type Effects, LIT } from "./rules.ts";
import { clashIn, dialProblem, MAX_STATES, MAX_SWITCHES, MAX_WIRES, pressProblem } from "./text.ts";

/** The field that holds each suffix's rule. */
const FIELDS = {
  wrap: "wrap",
  on: "allOn",
  "lit-only": "litOnly",
  states: "states",
  press: "press",
  shapes: "shapes",
  goal: "goal",
  locked: "locked",
  switches: "switches",
  "two-way": "twoWay",
  stops: "stops",
  tiles: "tiles",
} as const;
type Suffix = keyof typeof FIELDS;

const SUFFIXES = Object.keys(FIELDS) as Suffix[];
/** Two states and squares are the defaults, and contradict nothing. */
const isSet = (value: unknown) => !!value && value !== 2 && value !== "squares";
const KNOWN = [...new Set([...BOARD_FIELDS, ...Object.values(FIELDS)])];

export function checkLights(board: LightsObject): void {
  checkFields("A Lights Out board", board, KNOWN);
  checkLayout(board);
  const { cells, states = 2, press, goal, locked, shapes, switches } = board;
  const area = board.width * board.height;
  checkType("board.wrap", board.wrap, "boolean");
  checkType("board.allOn", board.allOn, "boolean");
  checkType("board.litOnly", board.litOnly, "boolean");
  checkType("board.twoWay", board.twoWay, "boolean");
  checkType("board.stops", board.stops, "boolean");
  checkWhole("board.states", states, 2, MAX_STATES);
  checkList("board.cells", cells, states, area);
  if (press !== undefined && (typeof press !== "string" || pressProblem(press))) {
    throw new RangeError(
      "board.press must be x, square, knight, line, around, or a mask with odd sides.",
    );
  }
  if (Array.isArray(goal)) checkList("board.goal", goal, states - 1, area);
  else if (goal !== undefined && goal !== "same") checkWhole("board.goal", goal, 0, states - 1);
  if (locked !== undefined) checkList("board.locked", locked, 1, area);
  if (shapes !== undefined) checkShapes(shapes, area);
  if (switches !== undefined) checkSwitches(switches, cells, states);

  // As in board text, `goal: 0` contradicts `allOn`.
  const isRule = (name: Suffix) =>
    name === "goal" ? goal !== undefined && goal !== LIT : isSet(board[FIELDS[name]]);
  const clash = clashIn(SUFFIXES.filter(isRule));
  const fields = clash?.suffixes.map((name) => `board.${FIELDS[name as Suffix]}`);
  if (fields) throw new RangeError(`${fields.join(" and ")} contradict each other.`);
  if (board.stops || board.twoWay) checkDials(board);
}

function checkDials(board: LightsObject): void {
  const problem = dialProblem(fromObject(board), board);
  if (!problem) return;
  throw new RangeError(
    problem.code === "needs-switches"
      ? `board.${FIELDS[problem.suffix]} needs board.switches.`
      : `board.stops allows up to ${problem.lamps} lamps of ${problem.states} states: more have too many positions to search.`,
  );
}

function checkShapes(shapes: Effects, area: number): void {
  if (!Array.isArray(shapes) || shapes.length !== area)
    throw new RangeError("board.shapes needs a shape for each cell.");
  for (const shape of shapes) {
    checkList("Each of board.shapes", shape, area - 1);
    if (new Set(shape).size < shape.length) throw new RangeError("board.shapes repeats a cell.");
  }
}

function checkSwitches(switches: Effects, cells: readonly number[], hole: number): void {
  if (!Array.isArray(switches)) throw new RangeError("board.switches must be a list of lists.");
  checkWhole("board.switches.length", switches.length, 1, MAX_SWITCHES);
  for (const list of switches as Effects) {
    if (!Array.isArray(list)) throw new RangeError("board.switches must be a list of lists.");
    for (const link of list) {
      checkWhole("Each cell in board.switches", link, -cells.length, cells.length - 1);
    }
    checkWhole("The length of each of board.switches", list.length, 1, MAX_WIRES);
    if (list.some((link) => cells[cellOf(link)] === hole))
      throw new RangeError("board.switches names a hole.");
  }
}
