// All that the solver page holds: the board in hand, the ones before it, and where they came from.
import type { Note } from "../formats/problems.ts";
import type { ReadOptions } from "../formats/read.ts";
import type { Board } from "../games/board.ts";
import type { Frame } from "../pictures/frame.ts";
import type { Color } from "../pictures/pixels.ts";
import type { Store } from "./store.ts";

/** A board in the editor. It may break the rules, as a half-made one does. */
export interface Draft<B extends Board = Board> {
  readonly board: B;
  /** For each value of a cell, the symbol that it was typed as. */
  readonly symbols?: readonly string[] | undefined;
  /** For each value of a cell, its color in the picture. */
  readonly colors?: readonly Color[] | undefined;
  /** While it is being checked against its picture. The frame is in shares of the picture's sides. */
  readonly sight?: Sight | undefined;
  /** While it is just as a text gave it. */
  readonly typed?: Typed | undefined;
}

interface Sight {
  readonly picture: number;
  readonly frame: Frame;
  readonly doubts: readonly number[];
  readonly startsElsewhere?: boolean | undefined;
}

/** Which of a text's boards this is, and what the reader said of it. */
interface Typed {
  readonly index: number;
  readonly count: number;
  readonly title: string | undefined;
  readonly notes: readonly Note[];
  readonly options: ReadOptions;
}

/** A solution, and how many of its moves have been made. */
export interface Route {
  readonly moves: readonly number[];
  readonly step: number;
}

/** What outlasts a reload. */
interface Papers {
  /** The page's fragment, by which a reload is told from another link. */
  address: string;
  text: string;
  /** Whether that text was refused, so that the board in hand is not its board. */
  isRefused: boolean;
  picture: { readonly id: number; readonly url: string } | undefined;
  route: Route | undefined;
  drafts: Draft[];
  at: number;
}

export interface Desk extends Omit<Papers, "drafts" | "at"> {
  draft(): Draft;
  /** Edits of one `gesture` in a row, such as a drag, are undone together. */
  edit(draft: Draft, gesture?: unknown): void;
  /** By -1 to undo, and by 1 to redo. */
  canGo(by: number): boolean;
  go(by: number): void;
  save(): void;
}

const MOST_DRAFTS = 200;
/** Keeps a save of the largest boards well within what a browser allows. */
const MOST_CELLS = 200_000;

const isWhole = ({ drafts, at, text }: Papers) =>
  typeof text === "string" &&
  !!drafts[at] &&
  drafts.every(({ board }) => board.cells.length === board.width * board.height);

/** Takes up what `store` holds, if anything, or else begins with `first`. */
export function openDesk(store: Store, first: Draft): Desk {
  const key = `solver:${first.board.game}`;
  const fresh = { address: "", text: "", isRefused: false, picture: undefined, route: undefined };
  let { drafts, at, ...rest } = store.read(key, isWhole) ?? { ...fresh, drafts: [first], at: 0 };
  let lastGesture: unknown;

  const desk: Desk = {
    ...rest,
    draft: () => drafts[at]!,
    edit(draft, gesture) {
      const kept = drafts.slice(0, gesture !== undefined && gesture === lastGesture ? at : at + 1);
      let cells = 0;
      drafts = [...kept, draft]
        .slice(-MOST_DRAFTS)
        .reverse()
        .filter(({ board }) => {
          cells += board.cells.length;
          return cells <= MOST_CELLS;
        })
        .reverse();
      at = drafts.length - 1;
      lastGesture = gesture;
    },
    canGo: (by) => !!drafts[at + by],
    go(by) {
      if (desk.canGo(by)) at += by;
      lastGesture = undefined;
    },
    save() {
      const { address, text, isRefused, picture, route } = desk;
      const papers: Papers = { address, text, isRefused, picture, route, drafts, at };
      // The boards matter more than their source, if there is no room for both.
      if (!store.write(key, papers)) store.write(key, { ...papers, text: "", picture: undefined });
    },
  };
  return desk;
}
