import type { AnyBoard } from "../../core/puzzle.ts";
import type { Scene } from "../../core/scene.ts";

/** Moves to point out, by the kind of mark. `ringed` are cells, which a reason is about. */
export type Marks = Partial<
  Record<"hinted" | "nudged" | "chosen" | "cancelled" | "ringed", readonly number[] | undefined>
> & {
  /** Pencil marks and the like, by move. Whoever gives a `kind` also styles it. */
  readonly notes?: ReadonlyMap<number, { readonly kind: string; readonly label: string }>;
};

/** Draws what it is told, and reports what the player chose. It knows no rules. */
export interface View<B extends AnyBoard = AnyBoard> {
  readonly board: HTMLElement;
  /** What goes above the board, if its rule must stay on show. */
  readonly legend?: HTMLElement | undefined;
  /** What goes below the board, if the game needs more than its tiles. */
  readonly controls?: HTMLElement | undefined;
  /** A class for the layout, which tells how much height the controls need. */
  readonly shape?: string | undefined;
  /** A scene with no legal moves is frozen. */
  show(scene: Scene<B>, marks?: Marks): void;
  /** What a key does here, if anything. */
  commandFor(key: string, isHeld?: boolean): (() => void) | undefined;
  focus(): void;
  resetCursor(): void;
}

export interface ViewOptions {
  /** Makes the board playable. Without it or `onCell`, the board is a picture. */
  readonly onMove?: (move: number) => void;
  /** Makes each tile a button, for editing. */
  readonly onCell?: (cell: number) => void;
  /** Draws each tile apart, with its letter. */
  readonly isLettered?: boolean | undefined;
  /** Symbols by color ID, in place of the usual letters and names. */
  readonly symbols?: readonly string[] | undefined;
}
