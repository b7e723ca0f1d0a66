import t from "#text/play";
import { type Day, dayAt } from "../core/days.ts";
import type { Services } from "../player/play/match.ts";
import { browserSaves } from "../player/storage/browser-saves.ts";
import { changeSettings, settingsOf } from "../player/storage/saves.ts";
import { set, setText } from "../ui/dom.ts";
import { isDarkForced } from "../ui/forced-dark.ts";
import { countdown } from "../ui/modes/daily.ts";
import { guardDoubleTaps } from "../ui/play/taps.ts";
import { load, RECOVERED } from "../ui/retry.ts";
import { sharedUrl } from "../ui/routes.ts";
import { listenForBossKey, showCover } from "../ui/shell/boss.ts";
import { showNotice } from "../ui/shell/notice.ts";
import { createSolver } from "../worker/client.ts";

const page = document.documentElement;

export const find = <E extends HTMLElement>(selector: string): E => page.querySelector(selector)!;

export const main = find("main");

export const services: Services = {
  saves: browserSaves((trouble) => showNotice(main, t.trouble[trouble])),
  solver: createSolver(
    () => new Worker(new URL("../worker/worker.ts", import.meta.url), { type: "module" }),
  ),
  now: () => Date.now(),
};

const { saves } = services;

const isForced = isDarkForced();

function applySettings(): void {
  const { theme, letters } = settingsOf(saves);
  set(page, { "data-theme": isForced ? "dark" : theme, "data-letters": letters });
}

/** The page takes up a change of settings or name as it would another tab's. */
const announceChange = () => dispatchEvent(new StorageEvent("storage"));

/** One notice, however many tries fail, and only until the trouble is over. */
function reportFailedLoads(): void {
  let notice: HTMLElement | undefined;
  addEventListener("vite:preloadError", () => {
    notice ??= showNotice(main, t.trouble["not-loaded"]);
  });
  for (const type of ["online", RECOVERED]) {
    addEventListener(type, () => {
      notice?.remove();
      notice = undefined;
    });
  }
}

/** Keeps countdowns running, and tells of each midnight with the day that it ended. */
export function watchClock(onNewDay: (ended: Day) => void): void {
  const { now } = services;
  let today = dayAt(now());
  function tick(): void {
    for (const timer of main.querySelectorAll("[role=timer]")) setText(timer, countdown(now()));
    const last = today;
    today = dayAt(now());
    if (today !== last) onNewDay(last);
  }
  document.addEventListener("visibilitychange", tick);
  setInterval(tick, 1000);
}

export function markTab(mode: string): void {
  for (const tab of page.querySelectorAll<HTMLElement>(".tabs a")) {
    set(tab, { "aria-current": tab.dataset.mode === mode ? "page" : undefined });
  }
}

/** Wires what every page has: the header's buttons, the boss key and the offline copy. */
export function startShell(): void {
  const isFramed = window !== top;
  applySettings();
  guardDoubleTaps(document);
  if (page.classList.toggle("forced-dark", isForced))
    load(() => import("../ui/styles/forced-dark.ts"));
  addEventListener("storage", applySettings);
  reportFailedLoads();
  listenForBossKey(() => !isFramed && settingsOf(saves).bossKey);
  find("#cover").onclick = showCover;
  find("#settings").onclick = async () =>
    (await import("../ui/shell/settings.ts")).openSettings(saves, announceChange);

  // Following it would replace the fragment, which may hold a board.
  find(".skip").onclick = (event) => {
    event.preventDefault();
    (main.querySelector<HTMLElement>(".board[tabindex], .tile[tabindex='0']") ?? main).focus();
  };
  const otherLanguage = find<HTMLAnchorElement>("a[hreflang]");
  otherLanguage.onclick = () => {
    changeSettings(saves, { language: otherLanguage.hreflang });
    otherLanguage.hash = location.hash;
  };

  const keepOffline = () => navigator.serviceWorker?.register(sharedUrl("sw.js")).catch(() => {});
  if (!isFramed) addEventListener("load", () => setTimeout(keepOffline));
}
