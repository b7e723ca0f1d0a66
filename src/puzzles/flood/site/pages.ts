import pages from "#text/pages";
import play from "#text/play";
import { type Site, usualSite } from "../../../site/html/puzzle-pages.ts";
import paths from "../paths.ts";
import name from "../words/en/name.ts";
import t from "../words/en/pages.ts";
import { guide } from "./guide.ts";

const emblem = `<path fill="#f7765f" d="M2 2h20v20H2z"/><path fill="#fcd34f" d="M15 9h7v13H9v-7h6z"/><path fill="#2f63dc" d="M2 2h13v7H9v6H2z"/>`;

const usual = usualSite("flood", { ...t, emblem, guide: guide() });
const [daily, ...others] = usual.pages;
const tabs = usual.tabs.toSpliced(-2, 0, { mode: "classic", path: paths.game, name: play.classic });

/** Classic has the puzzle's own address, and the daily moves aside. */
export const site: Site = {
  ...usual,
  tabs,
  pages: [
    { ...daily!, path: paths.game, mode: "classic", description: t.classic },
    { ...daily!, title: pages.titles.daily(name) },
    ...others,
  ].map((page) => ({ ...page, tabs })),
};
