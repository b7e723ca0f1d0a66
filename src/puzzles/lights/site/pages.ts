import { type Site, usualSite } from "../../../site/html/puzzle-pages.ts";
import t from "../words/en/pages.ts";
import { guide } from "./guide.ts";
import { namedSolvers } from "./named.ts";

export const site: Site = {
  ...usualSite("lights", { ...t, guide: guide() }),
  named: namedSolvers(),
};
