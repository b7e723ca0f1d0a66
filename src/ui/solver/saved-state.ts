// What outlasts a reload: the address holds the board, and the tab's storage the rest.

import type { Store } from "../../player/storage/store.ts";
import { toText } from "../../puzzles/board-text.ts";
import { readText } from "./actions.ts";
import { openLink } from "./address.ts";
import type { Kit } from "./kit.ts";
import { draftOf, pictureOf, type Route, type State } from "./state.ts";

interface Saved extends Pick<State, "drafts" | "at" | "refusal" | "picture" | "brush" | "answer"> {
  /** The page's fragment, by which a reload is told from another link. */
  readonly address: string;
}

/** Format 2 kept the library's board objects, one text for all drafts, and a picture's frame as an upright box. */
interface SavedInFormat2 extends Saved {
  readonly text: string;
  readonly isRefused: boolean;
  readonly route?: Route;
}

export function save(store: Store, key: string, state: State, address: string): void {
  const { drafts, at, refusal, brush, answer } = state;
  const saved: Saved = {
    address,
    drafts,
    at,
    refusal: refusal?.problem === "reading" ? { of: "file", problem: "interrupted" } : refusal,
    picture: pictureOf(state),
    brush,
    answer: answer && { board: answer.board, phase: "starting", route: answer.route },
  };
  if (store.write(key, saved)) return;
  // The boards matter more than their sources, if there is no room for both.
  store.write(key, {
    ...saved,
    drafts: drafts.map((draft) => ({ ...draft, text: undefined, typed: undefined })),
    refusal: saved.refusal && { ...saved.refusal, text: "" },
    picture: undefined,
  });
}

const isWhole = ({ drafts, at }: Saved) =>
  !!drafts[at] && drafts.every(({ board }) => board.cells.length === board.width * board.height);

function fromFormat2(kit: Kit, { drafts: old, at, text, isRefused, route }: SavedInFormat2): State {
  const drafts = old.map(({ board: object, symbols, colors, typed }, index) => {
    const board = kit.fromObject?.(object) ?? object;
    return index === at && typed ? { board, symbols, text, typed } : { board, symbols, colors };
  });
  const board = toText(drafts[at]!.board);
  const state: State = { drafts, at, answer: { board, phase: "starting", route } };
  return isRefused ? readText(kit, text)(state) : state;
}

/** The state in which a page opens at `fragment`. */
export function restore(kit: Kit, store: Store, key: string, fragment: string): State {
  const sample = { board: kit.sample() };
  const saved = store.read<Saved | SavedInFormat2>(key, isWhole);
  if (!saved) {
    const linked = openLink(kit, fragment)({ drafts: [sample], at: 0 });
    return { ...linked, drafts: [draftOf(linked)], at: 0 };
  }
  const state = "text" in saved ? fromFormat2(kit, saved) : saved;
  if (saved.address === fragment) return state;
  const isOldLink = state.refusal?.of === "link";
  return openLink(kit, fragment)(isOldLink ? { ...state, refusal: undefined } : state);
}
