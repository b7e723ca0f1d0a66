import play from "#text/play";
import { button, fill, h, hasFocus } from "./dom.ts";
import "./undoable-rows.css";

/** Turns a row into a note that its item is gone, and the offer to bring it back. */
export function offerBack(row: HTMLElement, note: string, bringBack: () => void): void {
  function accept(): void {
    row.classList.remove("removed");
    bringBack();
  }
  const offer = button("link", accept, play.bringBack);
  row.classList.add("removed");
  fill(row, h("span", { role: "status" }, note), offer);
  offer.focus();
}

/** Draws a list afresh. Each offer stays in its place, and so does the focus. */
export function fillRows(list: HTMLElement, rows: HTMLElement[]): void {
  const before = [...list.children];
  const focused = before.findIndex(hasFocus);
  const offers = before.filter((row) => row.classList.contains("removed"));
  const all: Element[] = [...rows];
  for (const offer of offers) all.splice(before.indexOf(offer), 0, offer);
  fill(list, ...all);
  all[focused]?.querySelector<HTMLElement>("a, button")?.focus({ preventScroll: true });
}
