import t from "#text/play";
import { button, type Child, h, icon, set } from "../dom.ts";
import { CLOSE } from "../icons.ts";

/** An error that the player must see. It lies over the page, so nothing shifts, until dismissed. */
export function showNotice(parent: Element, ...message: Child[]): HTMLElement {
  const close = button("round", () => notice.remove(), icon(CLOSE));
  set(close, { "aria-label": t.close });
  const notice = h("div", "notice", h("p", { role: "alert" }, ...message), close);
  parent.append(notice);
  return notice;
}
