import { h } from "./dom.ts";
/** On a page of levels, opens the one to play next, and is then replaced by that level's own URL. */
export const NEXT_LEVEL = "#next";

/** On a page of levels, opens the player's packs and the maker. */
export const PACKS = "#packs";

/** Resumes the last free board or deals one, and is then replaced by that board's own URL. */
export const FREE = "#free";

const under = (base: "home" | "root") => (path: string) =>
  new URL(document.documentElement.dataset[base] + path, location.href).href;

/** A URL within the site, in this page's language. */
export const siteUrl = under("home");

/** A URL within the site, which opens in its reader's language. */
export const sharedUrl = under("root");

/** The primary button of a result card, as a link to a place on the site. */
export const nextButton = (path: string, label: string): HTMLElement =>
  h("a", { class: "button primary", href: siteUrl(path) }, label);
