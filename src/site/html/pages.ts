import type { ModeId } from "../../player/modes/mode.ts";
import type { GameId } from "../../puzzles/board.ts";
import { classicMatch } from "../../puzzles/flood/classic/mode.ts";
import { GAME_IDS } from "../../puzzles/puzzles.ts";
import { DAILY_PATH, FREE, GAME_PATH, levelsPath } from "../../ui/routes.ts";
import type { PageKind } from "../puzzle-page.ts";
import { GUIDES } from "./guides.ts";
import type { Language } from "./languages.ts";

/** In `body`, a link that starts with `~/` is from the language's home page. */
export interface Page {
  readonly path: string;
  /** The name of its script in ../pages. */
  readonly script: string;
  readonly title: string;
  readonly description: string;
  readonly body: string;
  readonly game?: GameId;
  /** What the puzzle's script is to start. */
  readonly kind?: PageKind;
  /** The mode that the page opens in, which is also its tab. */
  readonly mode?: ModeId | "solver";
}

type Tab = [mode: string, path: string, name: string];

/** The same for every puzzle. */
export function tabsOf(game: GameId, { tabs, levels }: Language): Tab[] {
  return [
    ["daily", DAILY_PATH[game], tabs.daily],
    ["level", levelsPath(game), levels.tab],
    ["free", GAME_PATH[game] + FREE, tabs.free],
    ["lesson", `${GAME_PATH[game]}learn/`, tabs.lesson],
    ["solver", `${GAME_PATH[game]}solver/`, tabs.solver],
  ];
}

const hasClassic = (game: GameId): boolean => game === classicMatch.puzzle.id;

function card(game: GameId, t: Language): string {
  const [daily, levels, ...others] = tabsOf(game, t);
  const href = `~/${daily![1]}`;
  if (hasClassic(game)) others.splice(-2, 0, ["classic", GAME_PATH[game], t.play.classic]);
  const links = others.map(([, path, name]) => `<a href="~/${path}">${name}</a>`);
  return `<section class="card" id="${game}">
<a class="miniature" href="${href}" tabindex="-1" aria-hidden="true"></a>
<div><h2><a href="${href}">${t.play.games[game]}</a></h2><p>${t.blurbs[game]}</p><p class="today"></p></div>
<div class="actions"><a class="button primary" href="${href}">${daily![2]}</a>
<a class="button" href="~/${levels![1]}">${levels![2]}</a></div>
<p class="more">${links.join(" ")}</p></section>`;
}

function puzzlePages(game: GameId, t: Language): Page[] {
  const name = t.play.games[game];
  const table = (content: string) =>
    `<div class="table">${content}<noscript><p>${t.needsScripts}</p></noscript></div>`;
  const caption = `<div class="caption"></div>`;
  const daily: Page = {
    path: DAILY_PATH[game],
    script: game,
    game,
    kind: "game",
    mode: "daily",
    title: hasClassic(game) ? t.titles.daily(name) : name,
    description: t.descriptions.daily[game],
    body: `${table(caption)}<article class="guide">${GUIDES[game](t)}</article>`,
  };
  const classic: Page = {
    ...daily,
    path: GAME_PATH[game],
    mode: "classic",
    title: name,
    description: t.descriptions.classic,
  };
  const levels: Page = {
    path: levelsPath(game),
    script: game,
    game,
    kind: "levels",
    mode: "level",
    title: t.levels.title(name),
    description: t.levels.description(name),
    body: `<h1 class="spoken">${t.levels.title(name)}</h1>${table(caption)}`,
  };
  const course: Page = {
    path: `${GAME_PATH[game]}learn/`,
    script: game,
    game,
    kind: "course",
    mode: "lesson",
    title: t.titles.learn(name),
    description: t.descriptions.learn(name),
    body: table(`<h1 class="spoken">${t.titles.learn(name)}</h1>${caption}`),
  };
  const solver: Page = {
    path: `${GAME_PATH[game]}solver/`,
    script: "solver",
    game,
    mode: "solver",
    title: t.titles.solver(name),
    description: t.descriptions.solver(name),
    body: table(`<h1 class="spoken">${t.titles.solver(name)}</h1>`),
  };
  return [...(hasClassic(game) ? [classic] : []), daily, levels, course, solver];
}

export function pagesOf(t: Language): Page[] {
  const records = GAME_IDS.map(
    (game) => `<section id="${game}"><h2>${t.play.games[game]}</h2><div></div></section>`,
  );
  return [
    {
      path: "",
      script: "home",
      title: "",
      description: t.pitch,
      body: `<div class="hero"><h1>${t.hero}</h1><p>${t.pitch}</p></div>
<div class="cards">${GAME_IDS.map((game) => card(game, t)).join("")}</div>
<section id="unfinished" hidden><h2>${t.unfinished}</h2><ul></ul></section>`,
    },
    ...GAME_IDS.flatMap((game) => puzzlePages(game, t)),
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

export function notFoundPage(t: Language): Page {
  const links = GAME_IDS.map(
    (game) => `<a class="button" href="~/${GAME_PATH[game]}">${t.play.games[game]}</a>`,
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
