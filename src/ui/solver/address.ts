// The board in hand as the page's fragment, and back.
import { boardFragment } from "../../puzzles/board-text.ts";
import { readLink } from "../../puzzles/readers.ts";
import { open, refuse } from "./actions.ts";
import type { Kit } from "./kit.ts";
import { type Action, type Draft, draftOf } from "./state.ts";

/** Typed letters go with the board, since ours would give them other meanings: G is Gold. */
export function addressOf({ board, symbols = [] }: Draft): string {
  const hasLetters = symbols.some(
    (symbol, id) => /[a-z]/i.test(symbol) && symbol !== id.toString(36),
  );
  return boardFragment(board) + (hasLetters ? `&symbols=${symbols.map(encodeURIComponent)}` : "");
}

/** A fragment that is not ours, such as a heading's, changes nothing. */
export const openLink =
  (kit: Kit, fragment: string): Action =>
  (state) => {
    const link = readLink(draftOf(state).board.game, fragment);
    if (!link.ok) return refuse({ of: "link", problem: link.error })(state);
    const [board] = link.value;
    if (!board) {
      const isOurs = /^#(board|level|pack|share)\b/.test(fragment);
      return isOurs ? refuse({ of: "link", problem: { code: "damaged-link" } })(state) : state;
    }
    const draft = kit.fromLink(board, new URLSearchParams(fragment).get("symbols")?.split(","));
    const isInHand = addressOf(draft) === addressOf(draftOf(state));
    return isInHand ? { ...state, refusal: undefined } : open(draft)(state);
  };
