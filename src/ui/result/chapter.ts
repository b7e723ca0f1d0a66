import levels from "#text/levels";
import t from "#text/result";
import { range } from "../../core/grid.ts";
import { milestoneOf } from "../../player/levels/chapter.ts";
import type { LevelMatch } from "../../player/modes/level.ts";
import type { Snapshot } from "../../player/play/session.ts";
import { h, icon, setVariables } from "../dom.ts";
import { STAR } from "../icons.ts";
import { chapterOf } from "../modes/level.ts";
import type { Game } from "../play/types.ts";
import "./chapter.css";

const CONFETTI = { chapter: 18, perfect: 48 };

/** The news of a chapter that the latest move finished, or made perfect. */
export function chapterNews({ services }: Game, { match, status, lastAction }: Snapshot) {
  if (status !== "won" || !lastAction) return undefined;
  const level = match as LevelMatch;
  const milestone = milestoneOf(services.saves, level, lastAction.bestBefore);
  if (!milestone) return undefined;
  const { kind, stars } = milestone;
  const total = stars.reduce((sum, earned) => sum + earned);
  const title = t.milestones[kind](chapterOf(level).name);
  return { kind, stars, title, detail: levels.starsOf(total, 3 * stars.length) };
}

function numbered(element: HTMLElement, index: number): HTMLElement {
  setVariables(element, { index });
  return element;
}

/** A star for each level, as full as it was earned, and a burst of tiles. */
export function chapterBanner(news: NonNullable<ReturnType<typeof chapterNews>>): HTMLElement {
  const { kind, stars, title, detail } = news;
  const row = stars.map((earned, index) =>
    numbered(h("span", { "data-earned": earned }, icon(STAR)), index),
  );
  const confetti = range(CONFETTI[kind]).map((index) => numbered(h("i"), index));
  return h(
    "div",
    { class: "milestone", "data-milestone": kind },
    h("b", {}, title),
    h("div", { class: "levels", "aria-hidden": true }, ...row),
    h("small", {}, detail),
    h("div", "confetti", ...confetti),
  );
}
