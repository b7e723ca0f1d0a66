// What any page may know of every puzzle: its name, and where its pages are.
import { byPuzzle } from "./folders.ts";

interface Paths {
  /** The folder of all its pages. Its own page opens any board. */
  readonly game: string;
  readonly daily: string;
  /** It is listed after the others, which go by ID. */
  readonly isLast?: boolean;
}

const NAMES = byPuzzle<string>(
  import.meta.glob("./*/words/en/name.ts", { eager: true, import: "default" }),
);

export const PATHS = byPuzzle<Paths>(
  import.meta.glob("./*/paths.ts", { eager: true, import: "default" }),
);

/** Every ID, in the order in which the site lists them. */
export const LISTED = Object.keys(PATHS).sort((a, b) => +!!PATHS[a]!.isLast - +!!PATHS[b]!.isLast);

export const gameName = (game: string): string => NAMES[game]!;
export const gamePath = (game: string): string => PATHS[game]!.game;
export const dailyPath = (game: string): string => PATHS[game]!.daily;
export const levelsPath = (game: string): string => `${gamePath(game)}levels/`;
