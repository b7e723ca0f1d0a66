// Builds dist/site: for each language its scripts, pages and embed, then the offline copy's worker.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { build, type InlineConfig, type Rolldown, runnerImport } from "vite";
import { BOOT_SCRIPT } from "../src/site/html/boot.ts";
import type { Language, Page } from "../src/site/html/layout.ts";
import { checkFloor, TARGETS } from "./browser-floor.ts";
import { filesOfPuzzles } from "./puzzles.ts";
import { crawlerFiles, siteUrlOf } from "./sitemap.ts";

type Html = typeof import("../src/site/html/pages.ts");
type Output = Rolldown.RolldownOutput["output"];
type Files = Map<string, string | Uint8Array>;

const LANGUAGES: readonly Language[] = [
  { code: "en", name: "English", folder: "" },
  { code: "ko", name: "한국어", folder: "ko/" },
];
const SITE = "dist/site";
const PAGES = "src/site/pages";
const PUBLIC = "src/site/public";
const STYLES = "src/site/styles/site.css";
/** What every game page needs, Duel's too. */
const COMMON = [
  "site/shell",
  "ui/address",
  "ui/boards/(tiles|cursor)",
  "ui/modes/daily",
  "ui/play/keys",
  "player/play/keeping",
  "reading/links/address",
  "core/(bits|board-text|counts|puzzle)",
];
/**
 * Each takes along what it imports, unless an earlier one has. So a game page loads few files, which
 * compress a tenth better than many: what all share, play against par, colors, and its own puzzle.
 */
const GROUPS = [
  { name: "app", test: new RegExp(`src.(${COMMON.join("|").replaceAll("/", ".")})\\.ts`) },
  { name: "play", test: /src.site.puzzle-page\.ts/ },
  { name: "colors", test: /src.(ui.colors.(?!patches)|core.regions)/ },
  { name: "patches", test: /src.ui.colors.patches\.ts/ },
  { name: "center", test: /src.ui.boards.center\.ts/ },
  ...filesOfPuzzles("view", /^(face|game)\.ts$/).map(({ game }) => ({
    name: `${game}-face`,
    test: new RegExp(`src.puzzles.${game}.\\w+.(face|game)\\.ts`),
  })),
];
/** A list of what each later part imports would weigh on every game page. */
const NO_PRELOADS = { polyfill: false, resolveDependencies: () => [] };
/** Stands in the pages until the hash of all the files is known. */
const UNSTAMPED = "%BUILD%";

const sha256 = () => createHash("sha256");

/** Code imports its words in English, and each build swaps in those of its own language. */
function inLanguage({ code }: Language): InlineConfig {
  const alias = [
    { find: /^#text\/(.*)/, replacement: resolve(`src/ui/text/${code}/$1.ts`) },
    { find: /\/words\/en\//, replacement: `/words/${code}/` },
  ];
  return { configFile: false, logLevel: "warn", resolve: { alias } };
}

async function bundle(language: Language, config: InlineConfig): Promise<Output> {
  const result = await build({
    ...inLanguage(language),
    publicDir: false,
    base: "./",
    ...config,
    build: { write: false, target: TARGETS, modulePreload: NO_PRELOADS, ...config.build },
  });
  return ([result].flat()[0] as Rolldown.RolldownOutput).output;
}

/** One classic script, which works from another origin with no CORS header. */
async function script(language: Language, entry: string, define = {}): Promise<string> {
  const lib = { entry, formats: ["iife" as const], name: "fewest" };
  const [chunk] = await bundle(language, { define, build: { lib } });
  // Plain ASCII, since a host page may declare any encoding, or none.
  return chunk.code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A page's script and all that it needs at once, so that the browser fetches them together. */
function assetsOf(output: Output, name: string, folder: string) {
  const chunks = output.filter((file) => file.type === "chunk");
  const needed = new Set([chunks.find((chunk) => chunk.isEntry && chunk.name === name)!]);
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  const shared = output.find(({ fileName }) => /site-[\w-]+\.css$/.test(fileName))!.fileName;
  const own = [...needed].reverse().flatMap((chunk) => [...chunk.viteMetadata!.importedCss]);
  return {
    scripts: [...needed].map(({ fileName }) => folder + fileName),
    styles: [shared, ...own].map((fileName) => folder + fileName),
  };
}

async function addLanguage(files: Files, language: Language, siteUrl: string): Promise<void> {
  const { folder } = language;
  const bootHash = `sha256-${sha256().update(BOOT_SCRIPT).digest("base64")}`;
  const other = LANGUAGES.find((each) => each !== language)!;
  const html = await runnerImport<Html>(resolve("src/site/html/pages.ts"), inLanguage(language));
  const { allPages, notFoundPage, htmlOf, manifest, LOGO } = html.module;
  const input: Record<string, string> = { site: STYLES };
  for (const name of await readdir(PAGES)) input[name.replace(".ts", "")] = join(PAGES, name);
  for (const { game, name, path } of filesOfPuzzles("site", /\.page\.ts$/)) {
    input[`${game}-${name.replace(".page.ts", "")}`] = path;
  }
  const output = await bundle(language, {
    build: {
      rolldownOptions: {
        input,
        output: { codeSplitting: { groups: GROUPS } },
      },
    },
  });
  for (const file of output) {
    files.set(folder + file.fileName, file.type === "chunk" ? file.code : file.source);
  }
  const render = (page: Page, root: string) => {
    const assets = assetsOf(output, page.script, folder);
    return htmlOf(page, { language, other, root, siteUrl, bootHash, build: UNSTAMPED, ...assets });
  };
  for (const page of allPages()) {
    const path = folder + page.path;
    files.set(`${path}index.html`, render(page, path.replace(/[^/]+/g, "..") || "./"));
  }
  // It is served at any depth, so it alone cannot use relative links.
  const siteRoot = siteUrl ? new URL(siteUrl).pathname : "/";
  files.set(`${folder}404.html`, render(notFoundPage(), siteRoot));
  files.set(
    "icon.svg",
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${LOGO}</svg>`,
  );
  files.set(`${folder}manifest.webmanifest`, manifest(language));
  files.set(`${folder}embed.js`, await script(language, "src/elements/elements.ts"));
}

export async function buildSite(): Promise<void> {
  const siteUrl = siteUrlOf(process.env.SITE_URL);
  const files: Files = new Map();
  for (const name of await readdir(PUBLIC)) files.set(name, await readFile(join(PUBLIC, name)));
  for (const language of LANGUAGES) await addLanguage(files, language, siteUrl);
  checkFloor(files);

  const digest = sha256();
  for (const content of files.values()) digest.update(content);
  const stamp = digest.digest("hex").slice(0, 12);
  const offline = [...files.keys()]
    .filter((name) => !/(404\.html|embed\.js|preview\.png)$/.test(name))
    .map((name) => name.replace("index.html", ""));
  const define = { BUILD: JSON.stringify(stamp), FILES: JSON.stringify(offline) };
  files.set("sw.js", await script(LANGUAGES[0]!, "src/site/sw.ts", define));
  for (const [name, text] of crawlerFiles(siteUrl, [...files.keys()])) files.set(name, text);

  await rm(SITE, { recursive: true, force: true });
  for (const [name, content] of files) {
    await mkdir(dirname(join(SITE, name)), { recursive: true });
    const stamped = name.endsWith(".html") ? `${content}`.replace(UNSTAMPED, stamp) : content;
    await writeFile(join(SITE, name), stamped);
  }
}
