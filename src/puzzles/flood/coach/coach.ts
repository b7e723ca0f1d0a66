import type { Coaching } from "../../../core/coach.ts";
import { ORDERED_LINES } from "../../../core/coach.ts";
import { range } from "../../../core/grid.ts";
import { neighborsOf } from "../../../core/tiling.ts";
import { type FloodBoard, flood, WALL } from "../rules.ts";
import { refute } from "./refute.ts";

/** The first of these that is true of a move. `tiles` is how many tiles it takes in. */
export type FloodWhy =
  | { readonly kind: "wins" }
  /** It takes the last tiles of its color. */
  | { readonly kind: "last-of-color"; readonly tiles: number }
  /** It takes the corner opposite the start. */
  | { readonly kind: "far-corner"; readonly tiles: number }
  /** No other color takes more. */
  | { readonly kind: "most-tiles"; readonly tiles: number }
  /** Another color takes more, but this one gets a step nearer the farthest tiles. */
  | { readonly kind: "nearer"; readonly tiles: number }
  | { readonly kind: "takes"; readonly tiles: number };

/** What a color would take in, and how many of its tiles are not yet flooded. */
interface Offer {
  readonly color: number;
  readonly taken: readonly number[];
  readonly left: number;
}

function offers(board: FloodBoard): Offer[] {
  return flood.legalMoves(board).map((color) => ({
    color,
    taken: flood.affected(board, color),
    left: board.cells.filter((other) => other === color).length,
  }));
}

function isLast({ taken, left }: Offer): boolean {
  return left > 0 && taken.length === left;
}

/** The moves that the farthest tile is away, were every move to take all that the region touches. */
function farthest(board: FloodBoard): number {
  let ring = flood.settled(board);
  const walls = range(board.cells.length).filter((cell) => board.cells[cell] === WALL);
  const reached = new Set([...ring, ...walls]);
  let steps = 0;
  for (; reached.size < board.cells.length; steps++) {
    const next = new Set(ring.flatMap((cell) => neighborsOf(board)[cell]!));
    for (const cell of next) {
      if (reached.has(cell)) continue;
      for (const other of neighborsOf(board)[cell]!) {
        if (board.cells[other] === board.cells[cell]) next.add(other);
      }
    }
    ring = [...next].filter((cell) => !reached.has(cell));
    for (const cell of ring) reached.add(cell);
  }
  return steps;
}

/** Only a start in a corner has one. */
function farCorner({ width, cells, start, tiles }: FloodBoard): number | undefined {
  if (tiles === "ring") return undefined;
  const last = cells.length - 1;
  return [0, width - 1, last - width + 1, last].includes(start) ? last - start : undefined;
}

function explain(board: FloodBoard, offer: Offer, others: readonly Offer[]): FloodWhy {
  const after = flood.play(board, offer.color);
  const tiles = offer.taken.length;
  if (flood.isSolved(after)) return { kind: "wins" };
  if (isLast(offer)) return { kind: "last-of-color", tiles };
  if (offer.taken.includes(farCorner(board) ?? -1)) return { kind: "far-corner", tiles };
  if (others.every(({ taken }) => taken.length <= tiles)) return { kind: "most-tiles", tiles };
  return { kind: farthest(after) < farthest(board) ? "nearer" : "takes", tiles };
}

export const floodCoaching: Coaching<FloodBoard, FloodWhy> = {
  rules: flood,
  setback: 0,
  ...ORDERED_LINES,
  refute,

  choices(board, line) {
    const all = offers(board);
    // A color's last move must be made some time, and is never worse for being made now.
    const best = all.filter((offer) => isLast(offer) || offer.color === line[0]);
    // With only as many moves left as colors, every move must be such a last one.
    const hasSlack = line.length > all.filter(({ left }) => left > 0).length;
    const open = all.filter((offer) => hasSlack && offer.taken.length > 0 && !best.includes(offer));
    return { best: best.map(({ color }) => color), open: open.map(({ color }) => color) };
  },

  advise(board, line) {
    const move = line[0]!;
    const all = offers(board).sort((a, b) => b.taken.length - a.taken.length);
    const offer = all.find(({ color }) => color === move)!;
    const others = all.filter((other) => other !== offer);
    // The most tempting colors are the decoys. Two are given only if that still rules one out.
    const useful = others.filter(({ taken }) => taken.length > 0);
    const decoys = others.slice(0, useful.length > 2 ? 2 : 1);
    const nudge = [offer, ...decoys].map(({ color }) => color).sort((a, b) => a - b);
    return { move, nudge, why: explain(board, offer, others) };
  },
};
