import type { Review, ReviewedMove } from "../../../core/coach.ts";
import { sceneOf } from "../../../core/scene.ts";
import { stepThrough } from "../../../ui/coach/steps.ts";
import { button, fill, h, set, setEnabled, svg } from "../../../ui/dom.ts";
import { type FloodBoard, flood } from "../rules.ts";
import text from "../words/en/coach.ts";
import { chip, nameOf } from "./colors.ts";
import { retry } from "./retry.ts";
import { createFloodView } from "./view.ts";

const t = text.review;

function verdictOf({ cost }: ReviewedMove): keyof typeof t.verdicts {
  return cost === undefined ? "unknown" : cost > 0 ? "cost" : "best";
}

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
  { par, moves }: Review,
  signal: AbortSignal,
): string {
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
  ].map((side) => ({ ...side, view: createFloodView(start), caption: h("figcaption") }));
  const steps = moves.map((reviewed, index) => {
    const step = button(verdictOf(reviewed), () => go(index), chip(reviewed.move));
    const label = `${t.step(index + 1, nameOf(reviewed.move))} ${t.verdicts[verdictOf(reviewed)]}`;
    set(step, { "aria-label": label });
    return step;
  });
  const needle = svg("path", { class: "needle" });
  const note = h("p", { class: "note", role: "status" });
  const { previous, next, go, at } = stepThrough(body, steps, show);
  const again = button("button", () => tryAgain(at()), t.retry);
  const overview = h(
    "div",
    "review",
    isProven && slips.length > 0 && chart(par, moves, needle),
    h("div", "steps", ...steps),
    h("div", "pair", ...lines.map(({ caption, view }) => h("figure", {}, caption, view.board))),
    note,
    h("div", "actions", previous, again, next),
  );

  function show(at: number): void {
    const reviewed = moves[at]!;
    for (const { name, line, view, caption } of lines) {
      view.show(sceneOf(flood, start, line.slice(0, at + 1)));
      fill(caption, name, at < line.length && chip(line[at]!));
    }
    set(needle, { d: `M${at + 0.5} 0V${slips.length}` });
    fill(note, h("b", {}, `${steps[at]!.getAttribute("aria-label")}.`), ` ${comment(reviewed)}`);
    again.classList.toggle("primary", !!reviewed.cost);
    setEnabled(again, reviewed.line !== undefined);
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
    retry(body, { position, number: index + 1, reviewed: moves[index]!, onBack, onNext, signal });
  }

  fill(body, overview);
  go(slips[0] ?? 0);
  if (!isProven) return t.unproven;
  return slips.length ? t.slipped(slips.length, par) : t.perfect(par);
}
