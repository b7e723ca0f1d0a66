import t from "#text/link-form";
import { button, h } from "../dom.ts";
import { copyOrShow } from "../result/share.ts";
import "./app-note.css";

/** Only Apple's browsers have `standalone`, and theirs are the apps whose storage is apart. */
function isApartFromApp(): boolean {
  const { standalone, userAgent } = navigator as Navigator & { standalone?: boolean };
  return standalone === undefined ? /iPhone|iPad/.test(userAgent) : !standalone;
}

/** Says how to take the link that opened this page to the installed app, where that is needed. */
export function appNote(link: string): HTMLElement | undefined {
  if (!isApartFromApp()) return undefined;
  const status = h("div", { role: "status" });
  const copy = button("link", () => copyOrShow(link, status, t.copied), t.copy);
  return h("div", "app-note", h("p", "faint", t.inApp, " ", copy), status);
}
