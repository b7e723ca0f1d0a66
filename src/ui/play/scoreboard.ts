import t from "#text/play";
import type { Snapshot } from "../../player/play/session.ts";
import { type Child, h, set, spoken, update } from "../dom.ts";
import type { ModeFace } from "../face.ts";

export function stat(name: Child, value: Child[], kind = ""): HTMLElement {
  return h("div", kind, h("dt", {}, name), h("dd", {}, ...value));
}

export function unspoken(text: string, kind: string): HTMLElement {
  return h("span", { class: kind, "aria-hidden": true }, text);
}

export function figure(value: number | undefined): Child[] {
  return value === undefined ? [unspoken("–", "faint"), spoken(t.none)] : [t.format.number(value)];
}

function parStats({ run, par, range }: Snapshot): HTMLElement[] {
  const isRange = par === undefined && range?.least;
  const isOver = run.moves.length > (range?.most ?? Infinity);
  return [
    stat(t.moves, figure(run.moves.length), isOver ? "over" : ""),
    stat(t.par, isRange ? [`${range.least}–${range.most}`] : figure(par)),
  ];
}

export function scoreOf({ match, run, status }: Snapshot): number {
  return match.mode.score(run.moves.length, status === "won");
}

/** Shows the numbers to the player in `list`, and to other programs on `root`. */
export function showScores(
  root: HTMLElement,
  list: HTMLElement,
  modeFace: ModeFace,
  snapshot: Snapshot,
): void {
  const { match, run, status, par, friends } = snapshot;
  const best = snapshot.best && match.mode.score(snapshot.best.moves, true);
  const [leader] = best === undefined ? friends : [];
  const mark = leader
    ? stat(leader.name || t.friend, figure(match.mode.score(leader.route.length, true)), "leader")
    : stat(t.best, figure(best));
  update(list, [...(modeFace.stats ?? parStats)(snapshot), mark]);
  set(root, {
    "data-status": status,
    "data-moves": run.moves.length,
    "data-score": scoreOf(snapshot),
    "data-best": best ?? "",
    "data-par": par ?? "",
    ...modeFace.attributes?.(snapshot),
  });
}
