import type { Review, ReviewedMove } from "../../../core/coach.ts";
import { sceneOf } from "../../../core/scene.ts";
import { refutedAt } from "../../../ui/coach/reason.ts";
import { stepThrough, verdictOf } from "../../../ui/coach/steps.ts";
import { chip, nameOf } from "../../../ui/colors/colors.ts";
import { button, fill, h, set, setEnabled, svg } from "../../../ui/dom.ts";
import type { Guidance } from "../../../ui/face.ts";
import { type FloodBoard, flood } from "../rules.ts";
import text from "../words/en/coach.ts";
import { floodReason, twoLines } from "./reason.ts";
import { retry } from "./retry.ts";
import { createFloodView } from "./view.ts";

const t = text.review;

function comment(reviewed: ReviewedMove): string {
  const others = reviewed.best.filter((color) => color !== reviewed.move).map(nameOf);
  if (others.length === 0) return "";
  return (reviewed.cost === 0 ? t.alsoBest : t.instead)(others);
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

/** Draws a review that can be stepped through beside a best line, and sums it up in words. */
export function floodReview(
  body: HTMLElement,
  start: FloodBoard,
  review: Review,
  signal: AbortSignal,
  isLettered?: boolean,
): string {
  const { par, moves } = review;
  const played = moves.map(({ move }) => move);
  const slips = [...moves.keys()].filter((index) => moves[index]!.cost);
  const isProven = par !== undefined && moves.every(({ cost }) => cost !== undefined);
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
  const again = button("button", () => tryAgain(at()), t.retry);
  const label = (reviewed: ReviewedMove, index: number) =>
    `${t.step(index + 1, nameOf(reviewed.move))} ${t.verdicts[verdictOf(reviewed)]}`;
  const { around, go, at } = stepThrough(body, moves, {
    look: ({ move }) => chip(move),
    label,
    show(reviewed, at) {
      const why = explain(at);
      for (const { name, line, view, caption } of lines) {
        const marks = line === played ? why?.marks : undefined;
        view.show(sceneOf(flood, start, line.slice(0, at + 1)), marks);
        fill(caption, name, at < line.length && chip(line[at]!));
      }
      set(needle, { d: `M${at + 0.5} 0V${slips.length}` });
      again.classList.toggle("primary", !!reviewed.cost);
      setEnabled(again, reviewed.line !== undefined);
      return [
        h("b", {}, `${label(reviewed, at)}.`),
        ` ${comment(reviewed)} `,
        ...(why?.words ?? []),
      ];
    },
  });
  const figures = lines.map(({ caption, view }) => h("figure", {}, caption, view.board));
  const slipChart = isProven && slips.length > 0 && chart(par, moves, needle);
  const overview = h("div", "review", slipChart, ...around(figures, again));

  function explain(index: number): Guidance | undefined {
    const { board } = sceneOf(flood, start, played.slice(0, index + 1));
    const refuted = refutedAt(review, index, board);
    if (refuted) return floodReason(refuted);
    const { move, cost, line } = moves[index]!;
    const finish = moves[index + 1]?.line;
    return cost && line && finish ? twoLines([move, ...finish], line) : undefined;
  }

  function tryAgain(index: number): void {
    const nextSlip = slips.find((slip) => slip > index);
    const onBack = () => {
      fill(body, overview);
      go(index);
      again.focus();
    };
    const onNext = nextSlip === undefined ? undefined : () => tryAgain(nextSlip);
    const position = sceneOf(flood, start, played.slice(0, index)).board;
    retry(body, {
      position,
      number: index + 1,
      reviewed: moves[index]!,
      onBack,
      onNext,
      signal,
      isLettered,
    });
  }

  fill(body, overview);
  go();
  if (!isProven) return t.unproven;
  return slips.length ? t.slipped(slips.length, par) : t.perfect(par);
}
