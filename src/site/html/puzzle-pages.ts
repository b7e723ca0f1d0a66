import levels from "#text/levels";
import t from "#text/pages";
import { dailyPath, gameName, gamePath, levelsPath } from "../../puzzles/names.ts";
import { FREE } from "../../ui/routes.ts";
import type { Page, Tab } from "./layout.ts";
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

export const CAPTION = `<div class="caption"></div>`;
export const spoken = (title: string) => `<h1 class="spoken">${title}</h1>`;
export const table = (content: string) =>
  `<div class="table">${content}<noscript><p>${t.needsScripts}</p></noscript></div>`;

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
  const onTab = (mode: string, script = "game") => ({
    game,
    tabs,
    mode,
    path: tabs.find((tab) => tab.mode === mode)!.path,
    script: `${game}-${script}`,
  });
  const pages: Page[] = [
    {
      ...onTab("daily"),
      kind: "game",
      title: name,
      description: parts.daily,
      body: `${table(CAPTION)}<article class="guide">${parts.guide}</article>`,
    },
    {
      ...onTab("level"),
      kind: "levels",
      title: levels.title(name),
      description: levels.description(name),
      body: spoken(levels.title(name)) + table(CAPTION),
    },
    {
      ...onTab("lesson"),
      kind: "course",
      title: t.titles.learn(name),
      description: t.descriptions.learn(name),
      body: table(spoken(t.titles.learn(name)) + CAPTION),
    },
    {
      ...onTab("solver", "solver"),
      title: t.titles.solver(name),
      description: t.descriptions.solver(name),
      body: table(spoken(t.titles.solver(name))),
    },
  ];
  return { game, blurb: parts.blurb, emblem: parts.emblem, tabs, pages };
}
