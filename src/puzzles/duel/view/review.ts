// A finished game's value, move by move: a graph that also takes the board back to any move.
import { nameOf } from "../../../ui/colors/colors.ts";
import { button, fill, h, set, setVariables, svg } from "../../../ui/dom.ts";
import { retry } from "../../../ui/retry.ts";
import { EXACT_LIMIT } from "../play/session.ts";
import type { DuelReview } from "../review.ts";
import { otherPlayer } from "../rules.ts";
import { signed } from "../signed.ts";
import t from "../words/en/result.ts";
import type { Game } from "./types.ts";
import { playerName } from "./words.ts";

type Moves = readonly number[];

/** Seconds, on a board whose value has not been proven. */
const GUESS_LIMIT = 15;
/** The graph always spans this much each way, so that a small slip looks small. */
const LEAST_SPAN = 6;

function drawGraph(values: Moves, mark: number | undefined): HTMLElement {
  const last = Math.max(1, values.length - 1);
  const span = Math.max(LEAST_SPAN, ...values.map(Math.abs)) * 1.15;
  const line = `M${values.map((value, step) => `${step} ${-value}`).join("L")}`;
  const box = { viewBox: `0 ${-span} ${last} ${2 * span}`, preserveAspectRatio: "none" };
  const dot = mark !== undefined && h("span", "mark");
  if (dot) setVariables(dot, { x: (mark + 1) / last, y: 0.5 - values[mark + 1]! / span / 2 });
  const paths = [
    svg("path", { class: "area", d: `${line}V0H0Z` }),
    svg("path", { class: "even", d: `M0 0H${last}` }),
    svg("path", { class: "line", d: line }),
  ];
  return h("div", { class: "plot", "aria-hidden": true }, svg("svg", box, ...paths), dot);
}

/** The move to try again: the one that turned the game, if it is ours, or else our costliest. */
function slipOf({ match }: Game, { moves, turningMove }: DuelReview): number | undefined {
  const costs = moves.map(({ player, cost }) =>
    match.opponent === "device" || player === match.side ? cost : 0,
  );
  if (turningMove !== undefined && costs[turningMove]) return turningMove;
  const most = Math.max(0, ...costs);
  return most > 0 ? costs.indexOf(most) : undefined;
}

function drawReview(
  game: Game,
  played: Moves,
  review: DuelReview,
  onRetry: (moves: Moves) => void,
) {
  const { match } = game;
  const { moves, turningMove } = review;
  const values = review.values.map((value) => (match.side === 1 ? value : 0 - value));
  const slip = slipOf(game, review);
  const key = turningMove ?? slip;
  const own = playerName(match, match.side);

  function describe(index: number): string {
    const { player, color, cost } = moves[index]!;
    return t.move(index + 1, playerName(match, player), nameOf(color), cost);
  }

  const lead = turningMove === undefined ? t.costliest : t.turned;
  const summary = key === undefined ? t.flawless : `${lead} ${describe(key)}`;
  const note = h("p", "note", summary);
  const max = played.length;
  const slider = h("input", { type: "range", max, value: max, "aria-label": t.graph });
  slider.oninput = () => {
    const step = slider.valueAsNumber;
    const words = `${step ? describe(step - 1) : t.start} ${t.value(own, signed(values[step]!))}`;
    game.showStep(played.slice(0, step));
    set(slider, { "aria-valuetext": words });
    fill(note, step === max ? summary : words);
  };
  const sides = [own, playerName(match, otherPlayer(match.side))].map((name) =>
    h("small", { "aria-hidden": true }, name),
  );
  return [
    h("div", "graph", drawGraph(values, key), ...sides, slider),
    note,
    slip !== undefined && button("button", () => onRetry(played.slice(0, slip)), t.retry(slip + 1)),
  ];
}

export function createReview(
  game: Game,
  moves: Moves,
  signal: AbortSignal,
  onRetry: (moves: Moves) => void,
): HTMLElement {
  const element = h("div", "duel-review", h("p", "note", t.reviewing));

  async function review(): Promise<void> {
    const timeLimit = game.snapshot().value === undefined ? GUESS_LIMIT : EXACT_LIMIT;
    const ask = () =>
      game.services.solver("review", game.match.start, { moves, signal, timeLimit });
    const { proven } = await retry(ask);
    if (proven) fill(element, ...drawReview(game, moves, proven, onRetry));
    else fill(element, h("p", "note", t.unproven));
  }

  if (moves.length > 0) review();
  else fill(element);
  return element;
}
