import t from "#text/play";
import { range } from "../../core/grid.ts";
import { CLASSIC_TERMS } from "../../player/run.ts";
import type { Snapshot } from "../../player/session.ts";
import { type Child, h, set, spoken, update } from "../dom.ts";

const { limit, points, mistakes: strikes } = CLASSIC_TERMS;

/** Classic scores points; everything else scores moves. */
export function scoreOf({ match, run, status }: Snapshot): number {
  if (match.mode !== "classic") return run.moves.length;
  return status === "won" ? points : 0;
}

function stat(name: string, value: Child[], kind = ""): HTMLElement {
  return h("div", kind, h("dt", {}, name), h("dd", {}, ...value));
}

function shown(text: string, kind = ""): HTMLElement {
  return h("span", { class: kind, "aria-hidden": true }, text);
}

function figure(value: number | undefined): Child[] {
  return value === undefined ? [shown("–", "faint"), spoken(t.none)] : [t.format.number(value)];
}

function classicStats(snapshot: Snapshot): HTMLElement[] {
  const { moves, mistakes } = snapshot.run;
  const isOver = moves.length > limit;
  const over = isOver && spoken(`, ${t.overLimit}`);
  const pips = range(strikes).map((index) => shown("", index < mistakes ? "pip struck" : "pip"));
  return [
    stat(t.moves, [`${moves.length}`, h("small", {}, `/${limit}`), over], isOver ? "over" : ""),
    stat(t.mistakes, [...pips, spoken(t.outOf(mistakes, strikes))]),
    stat(t.score, figure(scoreOf(snapshot))),
  ];
}

function parStats({ run, par, range: bounds }: Snapshot): HTMLElement[] {
  const isRange = par === undefined && bounds?.least;
  const isOver = run.moves.length > (bounds?.most ?? Infinity);
  return [
    stat(t.moves, figure(run.moves.length), isOver ? "over" : ""),
    stat(t.par, isRange ? [`${bounds.least}–${bounds.most}`] : figure(par)),
  ];
}

/** Shows the numbers to the player in `list`, and to other programs on `root`. */
export function showScores(root: HTMLElement, list: HTMLElement, snapshot: Snapshot): void {
  const { match, run, status, par } = snapshot;
  const isClassic = match.mode === "classic";
  const best = isClassic ? snapshot.best && points : snapshot.best;
  const mark = match.rival ? stat(t.rival, figure(match.rival.length)) : stat(t.best, figure(best));
  update(list, [...(isClassic ? classicStats : parStats)(snapshot), mark]);
  set(root, {
    "data-status": status,
    "data-moves": run.moves.length,
    "data-score": scoreOf(snapshot),
    "data-best": best ?? "",
    "data-par": par ?? "",
    "data-mistakes": isClassic ? run.mistakes : undefined,
  });
}
