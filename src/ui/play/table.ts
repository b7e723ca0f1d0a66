import type { Session, Snapshot } from "../../player/session.ts";
import type { Solver } from "../../worker/client.ts";
import type { Marks } from "../boards/view.ts";
import type { Child } from "../dom.ts";

/** What a game in play lends to the parts that load later: the coach and the comparison. */
export interface Table {
  /** Outside the game root, for dialogs and second boards. */
  readonly aside: HTMLElement;
  readonly act: Session["act"];
  readonly solver: Solver;
  /** Aborted as soon as the position changes or the game goes away. */
  position(): AbortSignal;
  /** Shows and announces a message, and marks moves, until the position changes. */
  advise(marks: Marks, ...message: Child[]): void;
  /** Adds to the message, without announcing the rest of it again. */
  append(...message: Child[]): void;
  snapshot(): Snapshot;
}
