// Every page, in the language that the build loads this in.
import t from "#text/pages";
import play from "#text/play";
import solvers from "#text/solvers";
import * as sites from "../../puzzles/all-pages.ts";
import { gameName, gamePath, LISTED } from "../../puzzles/names.ts";
import { FORWARD } from "../../ui/icons.ts";
import { emblemOf, icon, layout, type Page, type Placement } from "./layout.ts";
import type { Site } from "./puzzle-pages.ts";
import { listPage, namedPage } from "./solvers.ts";

export { LOGO, manifest } from "./layout.ts";

const SITES = LISTED.flatMap((id) => Object.values(sites).filter(({ game }) => game === id));

export const htmlOf = (page: Page, placement: Placement): string => layout(page, placement, SITES);

/** Its first button covers the whole card. */
function card(site: Site): string {
  const { game, blurb, tabs } = site;
  const [daily, other] = tabs;
  return `<section class="card" id="${game}"><div class="preview">${emblemOf(site)}</div>
<h3>${gameName(game)}</h3><p class="today"></p><p class="blurb">${blurb}</p>
<div class="actions"><a class="button primary" href="~/${daily!.path}">${t.play}<span class="spoken"> ${gameName(game)}</span></a>
<a class="button" href="~/${other!.path}">${other!.name}</a></div></section>`;
}

const solverLink = ({ game }: Site) =>
  `<a class="button" href="~/${gamePath(game)}solver/">${t.titles.solver(gameName(game))}</a>`;

export function allPages(): Page[] {
  const records = LISTED.map(
    (game) => `<section id="${game}"><h2>${gameName(game)}</h2><div></div></section>`,
  );
  return [
    {
      path: "",
      script: "home",
      title: "",
      description: `${play.format.list(LISTED.map(gameName))}. ${t.pitch}`,
      body: `<div class="home"><div class="hero"><h1>${t.hero}</h1><p>${t.pitch}</p></div>
<div class="cards-head"><h2>${t.today}</h2><p class="day-turn"></p></div>
<div class="cards">${SITES.map(card).join("")}</div>
<div class="below"><section id="unfinished" hidden><h2>${t.unfinished}</h2><ul class="rows"></ul>
<button class="button">${t.more}</button></section>
<div class="elsewhere"><a class="stuck" href="~/solvers/"><b>${solvers.heading}</b> <span>${solvers.invitation}</span>${icon(FORWARD)}</a></div></div></div>`,
    },
    ...SITES.flatMap(({ pages }) => pages),
    listPage(
      SITES.flatMap(({ named = [] }) => named),
      SITES.map(solverLink),
    ),
    ...SITES.flatMap(({ game, named = [] }) => named.map((solver) => namedPage(game, solver))),
    {
      path: "record/",
      script: "record",
      title: t.record,
      description: t.descriptions.record,
      body: `<div class="record"><header><h1>${t.record}</h1><p class="day-turn faint"></p></header>${records.join("")}
<section id="backup"><h2>${t.backup}</h2><p class="faint">${t.backupNote}</p></section></div>`,
    },
  ];
}

export function notFoundPage(): Page {
  const links = SITES.map(
    ({ game }) => `<a class="button" href="~/${gamePath(game)}">${gameName(game)}</a>`,
  );
  return {
    path: "404.html",
    script: "plain",
    title: t.notFound,
    description: t.pitch,
    body: `<div class="lost"><h1>${t.notFound}</h1><p class="faint">${t.notFoundDetail}</p>
<p class="actions">${links.join("")}</p></div>`,
  };
}
