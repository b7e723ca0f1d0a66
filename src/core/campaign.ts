/** A board as its text, and its proven par. */
type Level = readonly [board: string, par: number];

/** Levels that share one idea. */
interface Chapter {
  /** In English. The text catalogs translate it. */
  readonly name: string;
  /** The ID of the lesson that teaches its method. */
  readonly lesson?: string | undefined;
  /** Whether the map also offers it just after the first chapter. */
  readonly isFeatured?: boolean | undefined;
  readonly levels: readonly Level[];
}

/** Levels are numbered from 1 across all chapters. A released one keeps its board and its number. */
export type Campaign = readonly Chapter[];
