import { fill, h } from "../dom.ts";

const NOTE_MS = 4000;

/** What a tap on the board did. It is for screen readers, unless it says why nothing happened. */
export function createCanvasNote() {
  const element = h("p", { class: "spoken", role: "status" });
  let timer = 0;

  function hide(): void {
    element.className = "spoken";
  }

  return {
    element,
    hide,
    say: (words: string) => fill(element, words),
    show(words: string): void {
      fill(element, words);
      element.className = "canvas-note";
      clearTimeout(timer);
      timer = window.setTimeout(hide, NOTE_MS);
    },
  };
}
