import pages from "#text/pages";
import { CAPTION, type Site, spoken, table } from "../../../site/html/puzzle-pages.ts";
import paths from "../paths.ts";
import { IDLE_LIMIT } from "../rules.ts";
import name from "../words/en/name.ts";
import t from "../words/en/pages.ts";

const game = "duel";
const solver = `${paths.game}solver/`;
const tabs = [
  { mode: "daily", path: paths.daily, name: pages.tabs.daily },
  ...Object.entries(t.tabs).map(([mode, name]) => ({ mode, path: `${paths.game}#${mode}`, name })),
  { mode: "solver", path: solver, name: pages.tabs.solver },
];

export const site: Site = {
  game,
  blurb: t.blurb,
  links: tabs,
  pages: [
    {
      game,
      tabs,
      mode: "daily",
      path: paths.game,
      script: "duel-game",
      kind: "game",
      title: name,
      description: t.description,
      body: `${table(CAPTION)}<article class="guide">${t.guide(IDLE_LIMIT)}</article>`,
    },
    {
      game,
      tabs,
      mode: "solver",
      path: solver,
      script: "duel-solver",
      title: pages.titles.solver(name),
      description: t.solver,
      body: table(spoken(pages.titles.solver(name))),
    },
  ],
};
