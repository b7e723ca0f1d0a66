import { type Site, usualSite } from "../../../site/html/puzzle-pages.ts";
import t from "../words/en/pages.ts";
import { guide } from "./guide.ts";
import { namedSolvers } from "./named.ts";

const emblem = `<path fill="#393e4c" d="M2 2h20v20H2z"/><path stroke="#ffc840" stroke-width="5" stroke-linecap="round" d="M12 6v0M6 12v0m6 0v0m6 0v0m-6 6v0"/>`;

export const site: Site = {
  ...usualSite("lights", { ...t, emblem, guide: guide() }),
  named: namedSolvers(),
};
