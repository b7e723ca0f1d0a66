import { type Site, usualSite } from "../../../site/html/puzzle-pages.ts";
import { MAX_COLORS, MAX_REGIONS } from "../limits.ts";
import t from "../words/en/pages.ts";
import { named } from "./named.ts";

const emblem = `<path fill="#4bb5a8" d="M2 2h20v20H2z"/><path fill="#f5bccb" d="M12 2 2 12l10 10 10-10z"/><path fill="#6a4793" d="m12 7-5 5 5 5 5-5z"/>`;

export const site: Site = {
  ...usualSite("quilt", { ...t, emblem, guide: t.guide(MAX_REGIONS, MAX_COLORS) }),
  named,
};
