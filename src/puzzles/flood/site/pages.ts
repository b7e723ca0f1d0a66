import pages from "#text/pages";
import play from "#text/play";
import { type Site, usualSite } from "../../../site/html/puzzle-pages.ts";
import paths from "../paths.ts";
import name from "../words/en/name.ts";
import t from "../words/en/pages.ts";
import { guide } from "./guide.ts";

const usual = usualSite("flood", { ...t, guide: guide() });
const [daily, ...others] = usual.pages;

/** Classic has the puzzle's own address, and the daily moves aside. */
export const site: Site = {
  ...usual,
  links: usual.links.toSpliced(-2, 0, { mode: "classic", path: paths.game, name: play.classic }),
  pages: [
    { ...daily!, path: paths.game, mode: "classic", description: t.classic },
    { ...daily!, title: pages.titles.daily(name) },
    ...others,
  ],
};
