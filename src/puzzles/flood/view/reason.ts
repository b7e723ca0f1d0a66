import type { Line } from "../../../core/coach.ts";
import { showReason } from "../../../ui/coach/reason.ts";
import { chip } from "../../../ui/colors/colors.ts";
import { h } from "../../../ui/dom.ts";
import type { Guidance, Refuted } from "../../../ui/face.ts";
import { type FloodBoard, flood, WALL } from "../rules.ts";
import t from "../words/en/coach.ts";

export function floodReason(refuted: Refuted<FloodBoard>): Guidance {
  const { cells } = refuted.board;
  const flooded = new Set(flood.settled(refuted.board));
  const outside = [...cells.keys()].filter((cell) => cells[cell] !== WALL && !flooded.has(cell));
  return showReason(refuted, t.reason, outside);
}

/** Where no reason is short: the best line that starts with a slip, over one that does not. */
export function twoLines(withSlip: Line, without: Line): Guidance {
  const row = (name: string, line: Line) => [
    h("span", {}, name),
    h("span", {}, ...line.map((color) => chip(color))),
  ];
  const { lead, yours, best } = t.review.lines;
  const lines = h("span", "lines", ...row(yours, withSlip), ...row(best, without));
  return { words: [lead(withSlip.length, without.length), lines] };
}
