import { type Site, usualSite } from "../../../site/html/puzzle-pages.ts";
import { MAX_COLORS, MAX_REGIONS } from "../limits.ts";
import t from "../words/en/pages.ts";
import { named } from "./named.ts";

export const site: Site = {
  ...usualSite("quilt", { ...t, guide: t.guide(MAX_REGIONS, MAX_COLORS) }),
  named,
};
