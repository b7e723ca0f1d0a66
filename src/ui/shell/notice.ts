import t from "#text/play";
import { type Child, h, iconButton } from "../dom.ts";
import { CLOSE } from "../icons.ts";

/** An error that the player must see. It lies over the page, so nothing shifts, until dismissed. */
export function showNotice(parent: Element, ...message: Child[]): HTMLElement {
  const close = iconButton("round", () => notice.remove(), CLOSE, t.close);
  const notice = h("div", "notice", h("p", { role: "alert" }, ...message), close);
  parent.append(notice);
  return notice;
}
