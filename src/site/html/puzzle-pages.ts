import levels from "#text/levels";
import t from "#text/pages";
import { dailyPath, gameName, gamePath, levelsPath } from "../../puzzles/names.ts";
import { FREE } from "../../ui/routes.ts";
import { type Page, type Tab, table } from "./layout.ts";
import type { NamedSolver } from "./solvers.ts";

/** A puzzle's share of the site. */
export interface Site {
  readonly game: string;
  readonly blurb: string;
  /** The shapes of its icon, in a square of 24. It weighs on every page. */
  readonly emblem: string;
  /** The first two, of which the first is the daily, are also on its card on the home page. */
  readonly tabs: readonly Tab[];
  readonly pages: readonly Page[];
  /** The puzzles of other games that it solves. */
  readonly named?: readonly NamedSolver[];
}

const CAPTION = `<div class="caption"></div>`;
const spoken = (title: string) => `<h1 class="spoken">${title}</h1>`;

/** What every page under one of a puzzle's tabs has. */
const onTab = (game: string, tabs: readonly Tab[], mode: string) => ({
  game,
  tabs,
  mode,
  path: tabs.find((tab) => tab.mode === mode)!.path,
  script: `${game}-game`,
});

export const dailyPage = (
  game: string,
  tabs: readonly Tab[],
  description: string,
  guide: string,
): Page => ({
  ...onTab(game, tabs, "daily"),
  kind: "game",
  title: gameName(game),
  description,
  body: `${table(CAPTION)}<article class="guide">${guide}</article>`,
});

export function solverPage(game: string, tabs: readonly Tab[], description: string): Page {
  const title = t.titles.solver(gameName(game));
  const script = `${game}-solver`;
  return { ...onTab(game, tabs, "solver"), script, title, description, body: table(spoken(title)) };
}

/** The pages of a puzzle that has a daily, which comes first, levels, lessons and a solver. */
export function usualSite(
  game: string,
  parts: Record<"blurb" | "emblem" | "daily" | "guide", string>,
): Site {
  const [name, path] = [gameName(game), gamePath(game)];
  const tabs = [
    { mode: "daily", path: dailyPath(game), name: t.tabs.daily },
    { mode: "level", path: levelsPath(game), name: levels.tab },
    { mode: "free", path: path + FREE, name: t.tabs.free },
    { mode: "lesson", path: `${path}learn/`, name: t.tabs.lesson },
    { mode: "solver", path: `${path}solver/`, name: t.tabs.solver },
  ];
  const pages: Page[] = [
    dailyPage(game, tabs, parts.daily, parts.guide),
    {
      ...onTab(game, tabs, "level"),
      kind: "levels",
      title: levels.title(name),
      description: levels.description(name),
      body: spoken(levels.title(name)) + table(CAPTION),
    },
    {
      ...onTab(game, tabs, "lesson"),
      kind: "course",
      title: t.titles.learn(name),
      description: t.descriptions.learn(name),
      body: table(spoken(t.titles.learn(name)) + CAPTION),
    },
    solverPage(game, tabs, t.descriptions.solver(name)),
  ];
  return { game, blurb: parts.blurb, emblem: parts.emblem, tabs, pages };
}
