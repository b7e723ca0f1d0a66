import pages from "#text/pages";
import { place } from "../../../core/grid.ts";
import { dailyPage, type Site, solverPage } from "../../../site/html/puzzle-pages.ts";
import paths from "../paths.ts";
import { IDLE_LIMIT } from "../rules.ts";
import { SAMPLE } from "../sample.ts";
import t from "../words/en/pages.ts";

const HUES = ["#2f63dc", "#f7765f", "#fcd34f", "#45c7b9", "#68339f", "#5b971b"];

function drawSample(): string {
  const { width, height, cells } = SAMPLE;
  const tiles = cells.map((color, cell) => {
    const [row, column] = place(SAMPLE, cell);
    return `<path d="M${column - 1} ${row - 1}h1v1h-1z" fill="${HUES[color]}"/>`;
  });
  return `<svg viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">${tiles.join("")}</svg>`;
}

const game = "duel";
const tabs = [
  { mode: "daily", path: paths.daily, name: pages.tabs.daily },
  ...Object.entries(t.tabs).map(([mode, name]) => ({ mode, path: `${paths.game}#${mode}`, name })),
  { mode: "solver", path: `${paths.game}solver/`, name: pages.tabs.solver },
];

export const site: Site = {
  game,
  blurb: t.blurb,
  emblem: `<path fill="#f7765f" d="M2 2h20v20H2z"/><path fill="#68339f" d="M2 2h5v5h5v10h5v5H2z"/>`,
  tabs,
  named: [
    {
      ...t.filler,
      name: "filler",
      script: "duel-solver",
      group: "games",
      keywords: "filler gamepigeon game pigeon imessage duel two player 필러 게임피전 대결",
      picture: drawSample(),
    },
  ],
  pages: [
    dailyPage(game, tabs, t.description, t.guide(IDLE_LIMIT)),
    solverPage(game, tabs, t.solver),
  ],
};
