import coach from "#text/coach";
import type { Review, ReviewedMove } from "../../../core/coach.ts";
import { sceneOf } from "../../../core/scene.ts";
import { refutedAt } from "../../../ui/coach/reason.ts";
import { isProven, stepThrough } from "../../../ui/coach/steps.ts";
import { chip, nameOf } from "../../../ui/colors/colors.ts";
import { fill, h, set, svg } from "../../../ui/dom.ts";
import type { Guidance, Reviewing } from "../../../ui/face.ts";
import { type FloodBoard, flood } from "../rules.ts";
import text from "../words/en/coach.ts";
import { floodReason, twoLines } from "./reason.ts";
import { createFloodView } from "./view.ts";

const t = text.review;

function comment(reviewed: ReviewedMove): string {
  const others = reviewed.best.filter((color) => color !== reviewed.move).map(nameOf);
  if (others.length === 0) return "";
  return (reviewed.cost === 0 ? t.alsoBest : coach.review.instead)(others);
}

/** The shortest possible finish after each move: level while moves are best, a step up at a slip. */
function chart(par: number, moves: readonly ReviewedMove[], needle: SVGElement): HTMLElement {
  const slips = moves.filter(({ cost }) => cost).length;
  const steps = moves.map(({ cost }) => (cost ? `h.5v${-cost}h.5` : "h1")).join("");
  const frame = { viewBox: `0 0 ${moves.length} ${slips}`, preserveAspectRatio: "none" };
  const line = `M0 ${slips}${steps}`;
  return h(
    "div",
    { class: "slips", role: "img", "aria-label": t.chart(par, par + slips) },
    h("span", {}, h("span", {}, `${par + slips}`), h("span", {}, `${par}`)),
    svg(
      "svg",
      frame,
      svg("path", { class: "area", d: `${line}V${slips}z` }),
      needle,
      svg("path", { d: line }),
    ),
  );
}

/** Steps through a run beside a best line. */
export function floodReview(start: FloodBoard, review: Review, reviewing: Reviewing): string {
  const { par, moves } = review;
  const { moves: played, isLettered } = reviewing;
  const slips = moves.filter(({ cost }) => cost).length;
  // The best line follows the player's own for as long as that is best.
  const parting = moves.findIndex(({ cost }) => cost !== 0);
  const rest = parting < 0 ? [] : moves[parting]!.line;
  const bestLine = rest && [...(parting < 0 ? played : played.slice(0, parting)), ...rest];

  const lines = [
    { name: t.yours, line: played },
    ...(bestLine ? [{ name: t.bestLine, line: bestLine }] : []),
  ].map((side) => ({
    ...side,
    view: createFloodView(start, { isLettered }),
    caption: h("figcaption"),
  }));
  const needle = svg("path", { class: "needle" });

  function explain(index: number): Guidance | undefined {
    const { board } = sceneOf(flood, start, played.slice(0, index + 1));
    const refuted = refutedAt(review, index, board);
    if (refuted) return floodReason(refuted);
    const { move, cost, line } = moves[index]!;
    const finish = moves[index + 1]?.line;
    return cost && line && finish ? twoLines([move, ...finish], line) : undefined;
  }

  return stepThrough(start, review, reviewing, {
    chart: isProven(review) && slips > 0 && chart(par!, moves, needle),
    figures: lines.map(({ caption, view }) => h("figure", {}, caption, view.board)),
    look: (color) => chip(color),
    show(reviewed, at) {
      const why = explain(at);
      for (const { name, line, view, caption } of lines) {
        const marks = line === played ? why?.marks : undefined;
        view.show(sceneOf(flood, start, line.slice(0, at + 1)), marks);
        fill(caption, name, at < line.length && chip(line[at]!));
      }
      set(needle, { d: `M${at + 0.5} 0V${slips}` });
      return [`${comment(reviewed)} `, ...(why?.words ?? [])];
    },
  });
}
