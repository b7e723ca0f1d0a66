// Every page, in the language that the build loads this in.
import t from "#text/pages";
import solvers from "#text/solvers";
import * as sites from "../../puzzles/all-pages.ts";
import { gameName, gamePath, LISTED } from "../../puzzles/names.ts";
import type { Page } from "./layout.ts";
import type { Site } from "./puzzle-pages.ts";
import { listPage, namedPage } from "./solvers.ts";

export { LOGO, layout, manifest } from "./layout.ts";

const SITES = LISTED.flatMap((id) => Object.values(sites).filter(({ game }) => game === id));

function card({ game, blurb, links }: Site): string {
  const [first, second, ...others] = links;
  const href = `~/${first!.path}`;
  const more = others.map(({ path, name }) => `<a href="~/${path}">${name}</a>`);
  return `<section class="card" id="${game}">
<a class="miniature" href="${href}" tabindex="-1" aria-hidden="true"></a>
<div><h2><a href="${href}">${gameName(game)}</a></h2><p>${blurb}</p><p class="today"></p></div>
<div class="actions"><a class="button primary" href="${href}">${first!.name}</a>
<a class="button" href="~/${second!.path}">${second!.name}</a></div>
<p class="more">${more.join(" ")}</p></section>`;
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
      description: t.pitch,
      body: `<div class="hero"><h1>${t.hero}</h1><p>${t.pitch}</p></div>
<div class="cards">${SITES.map(card).join("")}</div>
<a class="stuck" href="~/solvers/"><b>${solvers.heading}</b> <span>${solvers.invitation}</span></a>
<section id="unfinished" hidden><h2>${t.unfinished}</h2><ul class="rows"></ul></section>`,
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
      body: `<div class="record"><h1 class="heading">${t.record}</h1>${records.join("")}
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
