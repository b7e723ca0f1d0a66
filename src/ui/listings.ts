// Puzzles that are not played through a `Face` still show on the home and record pages.
import type { Day } from "../core/days.ts";
import type { Match } from "../player/play/match.ts";
import type { Saves } from "../player/storage/saves.ts";
import { byPuzzle } from "../puzzles/folders.ts";
import type { Face, ModeFace } from "./face.ts";
import type { Scoring } from "./result/scoring.ts";
import { load } from "./retry.ts";

/** What a list needs, to draw a game and lead to it. */
export interface Look {
  readonly face: Pick<Face, "puzzle" | "createView">;
  readonly modeFace: Pick<ModeFace, "mode" | "title" | "address">;
  /** Whose turn it is, in a game that may be waiting for someone else. */
  turn?(match: Match, moves: readonly number[]): string | false;
}

/** The words of the record that speak of moves, for a puzzle that is scored otherwise. */
export interface RecordWords {
  readonly chart: string;
  readonly best: string;
  /** A score in a narrow column. */
  figure(score: number): string;
}

export interface Listing extends Look {
  readonly scoring: Scoring;
  readonly words: RecordWords;
  /** A day's match, if it has been dealt on this device. */
  daily(saves: Saves, day: Day): Match | undefined;
  /** What its card shows until then. */
  readonly sample: Match;
}

const FOUND = byPuzzle(
  import.meta.glob<Listing>("../puzzles/*/view/listing.ts", { import: "listing" }),
);

export const hasListing = (puzzleId: string): boolean => puzzleId in FOUND;

/** They load after the page, so they add nothing to its weight. */
export const loadListings = (): Promise<Listing[]> =>
  Promise.all(Object.values(FOUND).map((start) => load(start)));
