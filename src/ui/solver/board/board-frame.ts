import t from "#text/solver";
import type { View } from "../../boards/view.ts";
import { fill, h, hasFocus, set } from "../../dom.ts";
import { listenForKeys } from "../../play/keys.ts";

const NOTE_MS = 4000;

/** Holds the board that is being edited, with its keys, its doubts and a note about the last tap. */
export function createBoardFrame() {
  const pane = h("div", "canvas");
  const note = h("p", { class: "spoken", role: "status" });
  const tileAt = (cell: number) => pane.querySelector<HTMLElement>(`[data-cell="${cell}"]`)!;
  const hideNote = () => set(note, { class: "spoken" });
  let life = new AbortController();
  let timer = 0;

  return {
    element: h("div", "canvas-holder", pane, note),
    pane,
    tileAt,
    hideNote,
    /** For screen readers alone. */
    say: (words: string) => fill(note, words),
    /** Why a tap did nothing. */
    showNote(words: string): void {
      fill(note, words);
      note.className = "canvas-note";
      clearTimeout(timer);
      timer = window.setTimeout(hideNote, NOTE_MS);
    },
    /** The focus stays on its cell. */
    setView(view: Omit<View, "show">): void {
      const focused = hasFocus(pane) && (document.activeElement as HTMLElement).dataset.cell;
      life.abort();
      life = new AbortController();
      fill(pane, view.board);
      listenForKeys({ root: pane, view, signal: life.signal });
      if (focused) tileAt(Number(focused))?.focus({ preventScroll: true });
    },
    markDoubts(doubts: readonly number[]): void {
      for (const tile of pane.querySelectorAll("[data-doubt]")) {
        set(tile, { "data-doubt": undefined, "aria-description": undefined });
      }
      const tiles = pane.querySelectorAll("[data-cell]");
      for (const cell of doubts)
        set(tiles[cell]!, { "data-doubt": true, "aria-description": t.doubt });
    },
  };
}
