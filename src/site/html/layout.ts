import t from "#text/pages";
import settings from "#text/settings";
import { dailyPath, gameName } from "../../puzzles/names.ts";
import { CHART, SHEET, SLIDERS } from "../../ui/icons.ts";
import { BOOT_SCRIPT } from "./boot.ts";

export const LOGO = `<path fill="#2f63dc" d="M4 1h16a3 3 0 0 1 3 3v4a3 3 0 0 1-3 3h-7a2 2 0 0 0-2 2v7a3 3 0 0 1-3 3H4a3 3 0 0 1-3-3V4a3 3 0 0 1 3-3z"/><circle cx="18" cy="18" r="5" fill="#f9b929"/>`;

type Game = Readonly<Record<"game" | "emblem", string>>;

export type Tab = Readonly<Record<"mode" | "path" | "name", string>>;

/** In `body`, a link that starts with `~/` is from the language's home page. */
export interface Page {
  readonly path: string;
  /** `home` is site/pages/home.ts, and `NAME-game` is puzzles/NAME/site/game.page.ts. */
  readonly script: string;
  readonly title: string;
  readonly description: string;
  readonly body: string;
  readonly game?: string;
  readonly tabs?: readonly Tab[];
  /** What the puzzle's script is to start. */
  readonly kind?: "game" | "levels" | "course";
  /** The mode that the page opens in, which is also its tab. */
  readonly mode?: string;
  /** Which of the named solvers it is. */
  readonly named?: string;
}

export interface Language {
  readonly code: string;
  readonly name: string;
  /** Where its pages and scripts go within the site. */
  readonly folder: string;
}

export interface Placement {
  readonly language: Language;
  readonly other: Language;
  /** From the page to the site's root. */
  readonly root: string;
  /** Where the site is published, for link previews and search engines. It may be empty. */
  readonly siteUrl: string;
  readonly build: string;
  readonly bootHash: string;
  /** Paths from the site's root. The first script is the entry. */
  readonly scripts: readonly string[];
  readonly styles: readonly string[];
}

export const icon = (path: string): string =>
  `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;

/** Where a page's script puts its game or solver. */
export const table = (content: string): string =>
  `<div class="table">${content}<noscript><p>${t.needsScripts}</p></noscript></div>`;

const labelled = (label: string): string => `class="round" aria-label="${label}" title="${label}"`;

export const emblemOf = ({ emblem }: Game): string =>
  `<svg class="emblem" viewBox="2 2 20 20" aria-hidden="true">${emblem}</svg>`;

const gameLink = (other: Game): string =>
  `<a href="~/${dailyPath(other.game)}">${emblemOf(other)}<span>${gameName(other.game)}</span></a>`;

function header({ game, kind, mode, tabs, named }: Page, games: readonly Game[]): string {
  const others = tabs && games.filter((other) => other.game !== game).map(gameLink);
  const name = game && !named ? gameName(game) : "Fewest";
  const links = tabs?.map(
    (tab) =>
      `<a href="~/${tab.path}" data-mode="${tab.mode}"${tab.mode === mode ? ' aria-current="page"' : ""}>${tab.name}</a>`,
  );
  return `<header class="header">
<a href="~/" ${labelled(t.home)}><svg class="logo" viewBox="0 0 24 24" aria-hidden="true">${LOGO}</svg></a>
${kind === "game" ? `<h1 class="name">${name}</h1>` : `<p class="name">${name}</p>`}
${links ? `<nav class="tabs" aria-label="${t.modes}">${links.join("")}</nav>` : ""}
${others?.length ? `<nav class="games" aria-label="${t.games}">${others.join("")}</nav>` : ""}
<div class="tools"><a href="~/record/${game ? `#${game}` : ""}" ${labelled(t.record)}>${icon(CHART)}</a>
<button id="settings" ${labelled(t.settings)}>${icon(SLIDERS)}</button>
<button id="cover" ${labelled(settings.cover)}>${icon(SHEET)}</button></div></header>`;
}

/** Which address is the page's own, and where its twin is. These must be absolute. */
function addresses({ path }: Page, { language, other, siteUrl }: Placement): string {
  if (!siteUrl) return "";
  if (path === "404.html") return `<meta name="robots" content="noindex">\n`;
  const own = siteUrl + language.folder + path;
  const alternates = [language, other, { code: "x-default", folder: "" }].map(
    ({ code, folder }) =>
      `<link rel="alternate" hreflang="${code}" href="${siteUrl}${folder}${path}">\n`,
  );
  return `<meta property="og:url" content="${own}">
<link rel="canonical" href="${own}">
${alternates.join("")}`;
}

/** The one layout from which every page is made. */
export function layout(page: Page, placement: Placement, games: readonly Game[]): string {
  const { language, other, root, siteUrl, build, bootHash, styles } = placement;
  const [entry, ...imports] = placement.scripts;
  const home = root + language.folder;
  const twin = root + other.folder + page.path;
  const title = page.title ? `${page.title} · Fewest` : `Fewest · ${t.tagline}`;
  const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '${bootHash}'; worker-src 'self' blob:; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'`;
  const state = (["game", "kind", "mode", "named"] as const).map((key) =>
    page[key] ? ` data-${key}="${page[key]}"` : "",
  );
  return `<!doctype html>
<html lang="${language.code}" data-root="${root}" data-home="${home}" data-${other.code}="${twin}" data-build="${build}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${page.description}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${page.description}">
<meta property="og:image" content="${siteUrl || root}preview.png">
${addresses(page, placement)}<meta name="twitter:card" content="summary_large_image">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="#f8f6f1" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#13151b" media="(prefers-color-scheme: dark)">
<script>${BOOT_SCRIPT}</script>
<link rel="icon" href="${root}icon.svg">
<link rel="apple-touch-icon" href="${root}icon-192.png">
<link rel="manifest" href="${home}manifest.webmanifest">
${styles.map((file) => `<link rel="stylesheet" href="${root}${file}">`).join("\n")}
<script type="module" src="${root}${entry}"></script>
${imports.map((file) => `<link rel="modulepreload" href="${root}${file}">`).join("\n")}
</head>
<body>
<a class="skip button" href="#main">${page.kind ? t.skip.game : t.skip.content}</a>
${header(page, games)}
<p id="outdated" class="outdated" hidden>${t.outdated}</p>
<main id="main" tabindex="-1"${state.join("")}>${page.body}</main>
<footer class="footer"><p>${t.privacy} ${t.translationNote}</p>
<a href="${twin}" hreflang="${other.code}" lang="${other.code}">${other.name}</a></footer>
</body>
</html>
`.replaceAll('href="~/', `href="${home}`);
}

export function manifest({ code, folder }: Language): string {
  const root = folder ? "../" : "./";
  const icons = [192, 512].flatMap((side) =>
    ["any", "maskable"].map((purpose) => ({
      src: `${root}icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose,
    })),
  );
  const look = {
    display: "standalone",
    background_color: "#f8f6f1",
    theme_color: "#f8f6f1",
    icons,
  };
  const names = { name: "Fewest", short_name: "Fewest", description: t.tagline, lang: code };
  return JSON.stringify({ ...names, start_url: "./", scope: root, ...look });
}
