// The wiring that a player teaches: how far each control moves each piece.
import { range } from "../../../core/grid.ts";
import {
  controlCount,
  effectOf,
  isLocked,
  type LightsBoard,
  stepsOf,
  switchesOf,
} from "../rules.ts";
import { withRules } from "../variant.ts";

/**
 * What a link can be.
 * - `toggled`: there or not.
 * - `signed`: with its control or against it. A control always moves its own piece.
 * - `counted`: any number of steps, either way.
 * - `paced`: there or not, and each piece has its own steps, whichever control moves it.
 */
export type LinkKind = "toggled" | "signed" | "counted" | "paced";

/** By control, then by cell. Backward is negative. */
export type Links = readonly (readonly number[])[];

export function linksOf(board: LightsBoard): Links {
  return range(controlCount(board)).map((control) => {
    if (switchesOf(board)) {
      const steps = stepsOf(board, control);
      return board.cells.map((_, cell) => steps.get(cell) ?? 0);
    }
    const moved = isLocked(board, control) ? [] : effectOf(board, control);
    return board.cells.map((_, cell) => moved.filter((each) => each === cell).length);
  });
}

export function withLinks(board: LightsBoard, links: Links): LightsBoard {
  const switches = links.map((row) => {
    const list = row.flatMap((steps, cell) =>
      range(Math.abs(steps)).map(() => (steps < 0 ? ~cell : cell)),
    );
    // As in `wired`: a control that does nothing goes a step forward and back.
    return list.length > 0 ? list : [0, ~0];
  });
  return withRules(board, { switches });
}

export function withLink(board: LightsBoard, control: number, cell: number, steps: number) {
  const links = linksOf(board);
  return withLinks(board, links.with(control, links[control]!.with(cell, steps % board.states)));
}

/** 0 for a piece that no control moves. */
export const paceOf = (links: Links, cell: number): number =>
  links.find((row) => row[cell])?.[cell] ?? 0;

export const withPace = (board: LightsBoard, cell: number, pace: number): LightsBoard =>
  withLinks(
    board,
    linksOf(board).map((row) => (row[cell] ? row.with(cell, pace) : row)),
  );

/** Whether a page with that kind of link can show these. */
export function areOfKind(links: Links, kind: LinkKind, states: number): boolean {
  const isRight = (steps: number, control: number, cell: number) =>
    ({
      toggled: steps === 0 || steps === 1,
      signed: control === cell ? steps === 1 : Math.abs(steps) <= 1,
      counted: true,
      paced: steps === 0 || (steps === paceOf(links, cell) && Math.abs(steps) < states),
    })[kind];
  return links.every((row, control) => row.every((steps, cell) => isRight(steps, control, cell)));
}
