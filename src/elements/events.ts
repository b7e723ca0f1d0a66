/** The `detail` of the `fewest-end` event, which an element sends when its game ends. */
export interface GameEnd {
  readonly status: "won" | "deadlocked";
  readonly moves: number;
  /** Points on Classic, and moves elsewhere. */
  readonly score: number;
  /** Null if it is not yet proven. */
  readonly par: number | null;
}

declare global {
  interface GlobalEventHandlersEventMap {
    "fewest-end": CustomEvent<GameEnd>;
  }
}
