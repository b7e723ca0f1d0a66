import t from "#text/solvers";
import { fill } from "../../ui/dom.ts";
import { find, main, startShell } from "../shell.ts";
import "../styles/solvers.css";

/** Spaces and marks are dropped, so that "links awakening" and "xl25" find their games. */
const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const box = find<HTMLInputElement>("[type=search]");
const cards = [...main.querySelectorAll("li")];

function filter(): void {
  // Every card is a solver for a puzzle, so those words rule none out.
  const words = box.value.replace(t.idleWords, " ").split(/\s+/).map(bare).filter(Boolean);
  for (const card of cards) {
    const text = bare(`${card.textContent} ${card.dataset.keywords}`);
    card.hidden = !words.every((word) => text.includes(word));
  }
  const found = cards.filter(({ hidden }) => !hidden).length;
  fill(find(".solvers [role=status]"), words.length > 0 && t.found(found));
}

startShell();
box.oninput = filter;
// Back brings the typed words again, with no event of their own.
addEventListener("pageshow", filter);
