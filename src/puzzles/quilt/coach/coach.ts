import type { Coaching } from "../../../core/coach.ts";
import { ORDERED_LINES } from "../../../core/coach.ts";
import { joinedBy, mapRegions, type Region } from "../regions.ts";
import { cellOfMove, colorOfMove, moveOf, type QuiltBoard, quilt } from "../rules.ts";
import { refute } from "./refute.ts";

/** The first of these that is true of a move. `regions` is how many its region joins. */
export type QuiltWhy =
  | { readonly kind: "wins" }
  /** Its region is the last of the color that it has. */
  | { readonly kind: "clears"; readonly color: number }
  /** No move joins more. */
  | { readonly kind: "joins-most"; readonly regions: number }
  | { readonly kind: "joins"; readonly regions: number }
  /** It joins nothing. */
  | { readonly kind: "recolors" };

interface Offer {
  readonly region: Region;
  readonly move: number;
  readonly joined: number;
}

/** Each region in each other color, by how many regions that joins, most first. */
function offers(board: QuiltBoard, regions: readonly Region[]): Offer[] {
  const all = regions.flatMap((region) =>
    board.colors
      .filter((color) => color !== region.color)
      .map((color) => ({
        region,
        move: moveOf(region.middle, color),
        joined: joinedBy(region, color).length,
      })),
  );
  return all.sort((a, b) => b.joined - a.joined);
}

function explain(board: QuiltBoard, offer: Offer, all: readonly Offer[]): QuiltWhy {
  const { region, move, joined } = offer;
  const after = quilt.play(board, move);
  if (quilt.isSolved(after)) return { kind: "wins" };
  if (!after.cells.includes(region.color)) return { kind: "clears", color: region.color };
  if (joined === 0) return { kind: "recolors" };
  return { kind: joined === all[0]!.joined ? "joins-most" : "joins", regions: joined };
}

export const quiltCoaching: Coaching<QuiltBoard, QuiltWhy> = {
  rules: quilt,
  // A move can make a board harder, and no bound on that is proven.
  setback: Infinity,
  ...ORDERED_LINES,
  refute,

  standIns(board) {
    const { at } = mapRegions(board);
    return (move) => moveOf(at[cellOfMove(move)]!.middle, colorOfMove(move));
  },

  choices: (board, line) => ({
    best: line.slice(0, 1),
    open: offers(board, mapRegions(board).all).map(({ move }) => move),
  }),

  advise(board, [first]) {
    const { all: regions, at } = mapRegions(board);
    const all = offers(board, regions);
    const move = moveOf(at[cellOfMove(first!)]!.middle, colorOfMove(first!));
    const offer = all.find((other) => other.move === move)!;
    // The most tempting other region is the decoy.
    const decoy = all.find(({ region }) => region !== offer.region);
    const nudge = decoy ? [move, decoy.move].sort((a, b) => a - b) : [move];
    return { move, nudge, why: explain(board, offer, all) };
  },
};

/** A page shows one best move, so it is spared a search for each of the hundreds of others. */
export const briefCoaching: typeof quiltCoaching = {
  ...quiltCoaching,
  choices: (_board, line) => ({ best: line.slice(0, 1), open: [] }),
};
