// Changes to a board, each of which leaves its rules whole.

import { range, type Size } from "../../../core/grid.ts";
import type { Layout } from "../../../core/tiling.ts";
import { movedCell, refit, withCell } from "../../../ui/solver/board/cells.ts";
import { maskCells } from "../masks.ts";
import {
  cellOf,
  effectOf,
  isLamp,
  type LightsBoard,
  lampsOf,
  movesOf,
  OFF,
  switchesOf,
} from "../rules.ts";
import { MAX_SWITCHES } from "../text.ts";
import { type Variant, variantOf, withRules } from "../variant.ts";
import type { PressKind } from "../view/legend.ts";

/** Without the locks, goals and wires of cells that are holes. */
export function tidied(board: LightsBoard): LightsBoard {
  const { locked, goal, switches } = variantOf(board);
  const onLamps = (values: readonly number[]) =>
    values.map((value, cell) => (isLamp(board, cell) ? value : 0));
  const locks = locked && onLamps(locked);
  return withRules(board, {
    locked: locks?.includes(1) ? locks : undefined,
    goal: typeof goal === "object" ? onLamps(goal) : goal,
    switches: switches?.map((links) => links.filter((link) => isLamp(board, cellOf(link)))),
  });
}

export function withStates(board: LightsBoard, states: number): LightsBoard {
  const cells = board.cells.map((state, cell) => (isLamp(board, cell) ? state % states : states));
  const { goal } = board;
  const kept =
    goal === "same"
      ? goal
      : typeof goal === "number"
        ? goal % states
        : goal.map((state) => state % states);
  const litOnly = states === 2 && variantOf(board).litOnly;
  return withRules({ ...board, cells }, { states, litOnly, goal: kept });
}

const sorted = (cells: readonly number[]) => cells.toSorted((a, b) => cellOf(a) - cellOf(b));

/** The same steps at another size, but for those of cells that are gone. */
const movedLinks = (links: readonly number[], from: Size, to: Size): number[] =>
  links.flatMap((link) => {
    const cell = movedCell(cellOf(link), from, to);
    return cell < 0 ? [] : link < 0 ? ~cell : cell;
  });

/**
 * What a cell of `to` moves, if it moved `cells` in `from`. A cell that `isNew` joins its neighbors
 * by the cross.
 */
function carried(
  from: Size,
  to: Layout,
  cell: number,
  cells: readonly number[],
  isNew: (cell: number) => boolean,
): number[] {
  const kept = movedLinks(cells, from, to);
  const cross = maskCells(to, cell);
  return sorted([...kept, ...cross.filter((other) => isNew(cell) || isNew(other))]);
}

/** Where each lamp has a switch of its own, as turning cubes do, the two come and go together. */
function switchesFor(next: LightsBoard, board: LightsBoard): Variant["switches"] {
  const switches = switchesOf(board);
  const lamps = switches ? lampsOf(board) : [];
  const isOwn =
    switches?.length === lamps.length && lamps.every((lamp, at) => switches[at]!.includes(lamp));
  if (!isOwn) return switches?.map((links) => movedLinks(links, board, next));
  const oldSwitch = (cell: number) => switches[lamps.indexOf(movedCell(cell, next, board))];
  const isNew = (cell: number) => !oldSwitch(cell);
  return lampsOf(next).map((lamp) => carried(board, next, lamp, oldSwitch(lamp) ?? [], isNew));
}

/** Sets a lamp's state, or makes a hole of it, or a lamp of a hole. */
export function withLamp(board: LightsBoard, cell: number, state: number): LightsBoard {
  const next = withCell(board, cell, state);
  if (isLamp(next, cell) === isLamp(board, cell)) return next;
  return tidied(withRules(next, { switches: switchesFor(next, board) }));
}

/** A press of another shape, and edges that wrap, go with squares only. */
export function resized(board: LightsBoard, layout: Layout): LightsBoard {
  const { width, height, tiles, sideways } = layout;
  const size = { width, height, tiles, sideways };
  const { goal, locked, shapes } = variantOf(board);
  const next = { ...board, ...size, cells: refit(board.cells, board, size, OFF) };
  const isNew = (cell: number) => movedCell(cell, size, board) < 0;
  return tidied(
    withRules(next, {
      ...(tiles && { press: undefined, wrap: false }),
      goal: typeof goal === "object" ? refit(goal, board, size, OFF) : goal,
      locked: locked && refit(locked, board, size, 0),
      shapes:
        shapes && !tiles && width * height <= MOST_SHAPED
          ? refit(shapes, board, size, []).map((cells, cell) =>
              carried(board, size, cell, cells, isNew),
            )
          : undefined,
      switches: switchesFor(next, board),
    }),
  );
}

/** Past this many cells, the text of their shapes would be over its limit. */
export const MOST_SHAPED = 2000;

/** Wiring begins as what the presses did before, which is seldom far from what is wanted. */
export function withPress(board: LightsBoard, kind: PressKind): LightsBoard {
  const bare = withRules(board, { press: undefined, shapes: undefined, switches: undefined });
  const once = (cells: readonly number[]) => sorted([...new Set(cells)]);
  if (kind === "switches") {
    const lists = movesOf(board)
      .slice(0, MAX_SWITCHES)
      .map((move) => once(effectOf(board, move)));
    const switches = lists.filter((cells) => cells.length > 0);
    return withRules(board, { switches: switches.length ? switches : [[]] });
  }
  if (kind !== "shapes") return withRules(bare, { press: kind === "mask" ? "010.111.010" : kind });
  const { press, wrap } = variantOf(board);
  const shapes = range(board.cells.length).map((cell) => once(maskCells(board, cell, press, wrap)));
  return withRules(bare, { shapes, wrap: false });
}

/** How far a list steps a lamp in all. */
export const stepsIn = (links: readonly number[], lamp: number): number =>
  links.filter((link) => link === lamp).length - links.filter((link) => link === ~lamp).length;

/** A lamp is stepped once more that way, until it would come full circle, and then not at all. */
export function rewired(
  board: LightsBoard,
  links: readonly number[],
  lamp: number,
  way = 1,
): number[] {
  const steps = stepsIn(links, lamp) + way;
  const times = Math.abs(steps) % (switchesOf(board) ? board.states : 2);
  const others = links.filter((link) => cellOf(link) !== lamp);
  return sorted([...others, ...Array(times).fill(steps < 0 ? ~lamp : lamp)]);
}
