import { BOARD_FIELDS, checkFields, checkList, checkType, checkWhole } from "../../core/check.ts";
import { isLamp, type LightsBoard, statesOf } from "./rules.ts";
import { clashIn, MAX_STATES, MAX_SWITCHES, MAX_WIRES, pressProblem } from "./text.ts";

/** The field that holds a suffix's rule, where the names differ. */
const FIELDS: Record<string, string> = { on: "allOn", "lit-only": "litOnly" };

const FLAGS = ["wrap", "allOn", "litOnly"] as const;
const RULES = [...FLAGS, "states", "press", "shapes", "goal", "locked", "switches"];

export function checkLights(board: LightsBoard): void {
  checkFields("A Lights Out board", board, [...BOARD_FIELDS, ...RULES]);
  for (const flag of FLAGS) checkType(`board.${flag}`, board[flag], "boolean");
  const { states, press, goal, locked } = board;
  const area = board.width * board.height;
  if (states !== undefined) checkWhole("board.states", states, 2, MAX_STATES);
  const top = statesOf(board) - 1;
  checkList("board.cells", board.cells, top + 1, area);
  if (press !== undefined && (typeof press !== "string" || pressProblem(press))) {
    throw new RangeError(
      "board.press must be x, square, knight, line, around, or a mask with odd sides.",
    );
  }
  if (Array.isArray(goal)) checkList("board.goal", goal, top, area);
  else if (goal !== undefined && goal !== "same") checkWhole("board.goal", goal, 0, top);
  if (locked !== undefined) checkList("board.locked", locked, 1, area);
  checkShapes(board);
  checkSwitches(board);
  checkTogether(board);
}

function checkShapes({ shapes, cells }: LightsBoard): void {
  if (shapes === undefined) return;
  if (!Array.isArray(shapes) || shapes.length !== cells.length)
    throw new RangeError("board.shapes needs a shape for each cell.");
  for (const shape of shapes) {
    checkList("Each of board.shapes", shape, cells.length - 1);
    if (new Set(shape).size < shape.length)
      throw new RangeError("One of board.shapes repeats a cell.");
  }
}

function checkSwitches(board: LightsBoard): void {
  const { switches } = board;
  if (switches === undefined) return;
  if (!Array.isArray(switches)) throw new RangeError("board.switches must be a list of lists.");
  checkWhole("board.switches.length", switches.length, 1, MAX_SWITCHES);
  for (const cells of switches as number[][]) {
    checkList("Each of board.switches", cells, board.cells.length - 1);
    checkWhole("The length of each of board.switches", cells.length, 1, MAX_WIRES);
    if (!cells.every((cell) => isLamp(board, cell)))
      throw new RangeError("One of board.switches names a hole.");
  }
}

function checkTogether(board: LightsBoard): void {
  const { wrap, allOn, press, goal, shapes, locked, litOnly, switches } = board;
  const rules = {
    ...{ wrap, on: allOn, press, shapes, locked, "lit-only": litOnly, switches },
    states: statesOf(board) > 2,
    goal: goal !== undefined && goal !== 1,
  };
  const clash = clashIn(Object.entries(rules).flatMap(([name, rule]) => (rule ? [name] : [])));
  if (!clash) return;
  const fields = clash.suffixes.map((name) => `board.${FIELDS[name] ?? name}`);
  throw new RangeError(`${fields.join(" and ")} contradict each other.`);
}
