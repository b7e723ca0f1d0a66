// The kinds whose layout is more than a rule for each press, as what they are at every size.
import { MAX_SIDE, place, range, type Size } from "../../../core/grid.ts";
import type { Layout } from "../../../core/tiling.ts";
import { refit } from "../../../ui/solver/board/cells.ts";
import type { Sides } from "../../../ui/solver/kit.ts";
import { maskCells } from "../masks.ts";
import { PRESETS } from "../presets.ts";
import { isLamp, type LightsBoard, switchesOf } from "../rules.ts";
import { fromText } from "../text.ts";
import { darkBoard, variantOf, withRules } from "../variant.ts";
import { MOST_SHAPED, resized, tidied } from "./edits.ts";

interface Kind {
  /** The shortest and the longest side at which its rule makes sense. */
  readonly sides: Sides;
  /** Its holes, wiring and goal. */
  at(size: Size): LightsBoard;
}

export const boardOf = (text: string): LightsBoard =>
  (fromText(text) as { value: LightsBoard }).value;

const cellsOf = ({ width, height }: Size) => range(width * height);

/** Whether a cell is in the first or last row, and whether in the first or last column. */
function edgesOf(size: Size, cell: number): [isEndRow: boolean, isEndColumn: boolean] {
  const [row, column] = place(size, cell);
  return [row === 1 || row === size.height, column === 1 || column === size.width];
}

const isOnRim = (size: Size, cell: number) => edgesOf(size, cell).includes(true);

/** A corner flips its block of four, an edge cell its part of that edge, and any other a cross. */
function merlinShape(size: Size, cell: number): number[] {
  const [isEndRow, isEndColumn] = edgesOf(size, cell);
  const edge = isEndRow ? "111" : isEndColumn ? "1.1.1" : "cross";
  const press = isEndRow && isEndColumn ? "square" : edge;
  return maskCells(size, cell, press).toSorted((a, b) => a - b);
}

const torches: Kind = {
  sides: { min: 3, max: MAX_SIDE },
  at: (size) => ({
    ...darkBoard(size),
    cells: cellsOf(size).map((cell) => (isOnRim(size, cell) ? 0 : 2)),
  }),
};

const merlin: Kind = {
  sides: { min: 3, max: Math.floor(Math.sqrt(MOST_SHAPED)) },
  at: (size) =>
    withRules(darkBoard(size), {
      shapes: cellsOf(size).map((cell) => merlinShape(size, cell)),
      goal: cellsOf(size).map((cell) => Number(isOnRim(size, cell))),
    }),
};

/** Wiring to start from, in which each lever has a lamp, and each lamp a lever. */
const levers: Kind = {
  sides: { min: 1, max: 20 },
  at(size) {
    const wired = switchesOf(resized(boardOf(PRESETS.levers), size))!.filter(
      ({ length }) => length,
    );
    const rest = cellsOf(size).filter((cell) => !wired.flat().includes(cell));
    return withRules(darkBoard(size), { switches: [...wired, ...rest.map((cell) => [cell])] });
  },
};

function wiringOf(board: LightsBoard): string {
  const { press, shapes, switches } = variantOf(board);
  const holes = cellsOf(board).filter((cell) => !isLamp(board, cell));
  return JSON.stringify([board.tiles, holes, press, shapes, switches]);
}

/** A board tells its own kind, so a link keeps it, and a change of wiring ends it. */
function knownKind(board: LightsBoard): Kind | undefined {
  const { width, height } = board;
  const sides = [width, height];
  return [torches, merlin, levers].find(
    ({ sides: { min, max }, at }) =>
      sides.every((side) => side >= min && side <= max) &&
      wiringOf(at({ width, height })) === wiringOf(board),
  );
}

/** Shapes would be over their limit on a larger board. */
export function sidesOf(board: LightsBoard): Sides | undefined {
  const max = Math.floor(MOST_SHAPED / Math.max(board.width, board.height));
  return (
    knownKind(board)?.sides ??
    (variantOf(board).shapes && {
      min: 1,
      max: Math.min(MAX_SIDE, Math.max(max, board.width, board.height)),
    })
  );
}

/** Keeps the lamps that fit, and what its kind is at the new size. */
export function resizedAsKind(board: LightsBoard, size: Layout): LightsBoard {
  const kind = !size.tiles && knownKind(board);
  if (!kind) return resized(board, size);
  const layout = kind.at({ width: size.width, height: size.height });
  const { states } = board;
  const cells = refit(board.cells, board, size, 0).map((state, cell) =>
    isLamp(layout, cell) ? state % states : states,
  );
  const { shapes, switches, goal } = variantOf(layout);
  const hasItsGoal = `${board.goal}` === `${kind.at(board).goal}`;
  return tidied(
    withRules(
      { ...resized(board, size), cells },
      {
        ...(shapes && { shapes }),
        ...(switches && { switches }),
        ...(goal && hasItsGoal && { goal }),
      },
    ),
  );
}
