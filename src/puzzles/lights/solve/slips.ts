// The single mistakes that a person can make in copying a board.
import { range } from "../../../core/grid.ts";
import { cellOf, hasStops, type LightsBoard, lampsOf, switchesOf } from "../rules.ts";
import { withRules } from "../variant.ts";

/** What is wrong at `cell`, and the board with that put right. */
export type Slip = { readonly cell: number; readonly board: LightsBoard } & (
  | { readonly kind: "state"; readonly state: number }
  /** A link of the switch `control`. `way` is how it should step, or for an extra one, how it does. */
  | {
      readonly kind: "reversed" | "missing" | "extra";
      readonly control: number;
      readonly way: 1 | -1;
    }
);

function* wrongStates(board: LightsBoard, distance: number): Generator<Slip> {
  const { states, cells } = board;
  for (const cell of lampsOf(board)) {
    for (const state of range(states)) {
      const apart = Math.abs(state - cells[cell]!);
      if ((hasStops(board) ? apart : Math.min(apart, states - apart)) !== distance) continue;
      yield { kind: "state", cell, state, board: { ...board, cells: cells.with(cell, state) } };
    }
  }
}

function* wrongLinks(board: LightsBoard, kind: "reversed" | "missing" | "extra"): Generator<Slip> {
  const switches = switchesOf(board) ?? [];
  const hasBackward = board.states > 2 || hasStops(board);
  for (const [control, links] of switches.entries()) {
    const slip = (link: number, corrected: readonly number[]): Slip => ({
      kind,
      control,
      cell: cellOf(link),
      way: link < 0 ? -1 : 1,
      board: withRules(board, { switches: switches.with(control, corrected) }),
    });
    for (const link of new Set(links)) {
      const reversed = links.map((other) => (other === link ? ~link : other));
      if (kind === "reversed" && hasBackward) yield slip(~link, reversed);
      if (kind === "extra" && links.length > 1)
        yield slip(link, links.toSpliced(links.indexOf(link), 1));
    }
    if (kind !== "missing") continue;
    for (const cell of lampsOf(board)) {
      if (links.includes(cell) || links.includes(~cell)) continue;
      for (const link of hasBackward ? [cell, ~cell] : [cell]) yield slip(link, [...links, link]);
    }
  }
}

/** Every slip, the kinds that are easiest to make first. */
export function* possibleSlips(board: LightsBoard): Generator<Slip> {
  yield* wrongStates(board, 1);
  for (const kind of ["reversed", "missing", "extra"] as const) yield* wrongLinks(board, kind);
  for (let distance = 2; distance < board.states; distance++) yield* wrongStates(board, distance);
}
