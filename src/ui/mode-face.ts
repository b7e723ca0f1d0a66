import type { Mode } from "../player/modes/mode.ts";
import type { Match } from "../player/play/match.ts";
import type { Services, Snapshot } from "../player/play/session.ts";
import type { Marks } from "./boards/view.ts";
import type { Child } from "./dom.ts";
import type { Face } from "./face.ts";

/** What the site lends to a game. An embedded game has none of it. */
export interface Site extends Services {
  readonly face: Face;
  /** Whether keys also act while the focus is outside the game. */
  isPageWide(): boolean;
  newBoard(): void;
  chooseBoard(): void;
}

/** How a finished run went, in words. */
export interface Outcome {
  readonly title: string;
  readonly detail: string;
  readonly stars?: number | undefined;
}

/** How a mode looks and speaks. What it leaves out is as in a game of moves against par. */
export interface ModeFace<M extends Match = Match> {
  readonly mode: Mode<M>;
  /** Tells this match from the puzzle's others, in a list or a shared message. */
  title(match: M): string;
  /** The page that opens the match, from the site's home, and the fragment to open it with. */
  address(match: M): readonly [path: string, fragment: string];
  /** The line above the game. */
  caption(snapshot: Snapshot<M>, site: Site): Child[];
  /** The one natural step after a win. */
  next(snapshot: Snapshot<M>, site: Site): Child;
  readonly hasNewBoard?: boolean;
  /** Whether a win goes without Share and standings. */
  readonly isPrivate?: boolean;
  readonly isLettered?: boolean;
  /** The moves allowed, if that is a rule. */
  readonly limit?: number;
  /** What the message line says during play, in place of the puzzle's goal. */
  prompt?(snapshot: Snapshot<M>): Child;
  marks?(snapshot: Snapshot<M>): Marks;
  /** The figures above the board, in place of moves and par. */
  stats?(snapshot: Snapshot<M>): HTMLElement[];
  /** A last word on a score, such as "no hints". */
  note?(snapshot: Snapshot<M>): string | false;
  outcome?(snapshot: Snapshot<M>): Partial<Outcome>;
}
