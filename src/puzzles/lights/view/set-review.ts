import { sceneOf } from "../../../core/scene.ts";
import type { Marks } from "../../../ui/boards/view.ts";
import { fill, h } from "../../../ui/dom.ts";
import type { SetComparison } from "../coach/sets.ts";
import { LIT, type LightsBoard, lights, OFF } from "../rules.ts";
import t from "../words/en/coach.ts";
import { wordsFor } from "./names.ts";
import { createLightsView } from "./view.ts";

/** Draws the player's set of tiles beside the nearest shortest one, and sums it up in words. */
export function setReview(
  body: HTMLElement,
  start: LightsBoard,
  moves: readonly number[],
  { pressed, shortest, cancelled, quiet, isProven }: SetComparison,
): string {
  // The sets are what matter here, and they read best with the lamps off.
  const unlit = sceneOf(lights, {
    ...start,
    goal: OFF,
    cells: start.cells.map((lamp) => (lamp === LIT ? OFF : lamp)),
  });
  function figure(caption: string, marks: Marks): HTMLElement {
    const view = createLightsView(unlit.board);
    view.show(unlit, marks);
    return h("figure", {}, h("figcaption", {}, wordsFor(start, caption)), view.board);
  }
  const wasted = moves.length - pressed.length;
  const saved = pressed.length - shortest.length;
  const held = quiet.filter((cell) => pressed.includes(cell)).length;
  fill(
    body,
    h(
      "div",
      "pair",
      figure(t.sets.yours(pressed.length), { chosen: pressed, cancelled }),
      figure((isProven ? t.sets.shortest : t.sets.shortestKnown)(shortest.length), {
        chosen: shortest,
      }),
    ),
    wasted > 0 && h("p", "faint", wordsFor(start, t.sets.legend)),
    saved > 0 &&
      h(
        "div",
        "pair",
        figure(t.sets.quiet, { chosen: quiet }),
        h("p", {}, t.sets.shorten(held, quiet.length, saved)),
      ),
  );
  if (wasted === 0 && saved === 0) return isProven ? t.sets.perfect : t.sets.noneShorter;
  return [wasted && t.sets.cancelled(wasted), saved && t.sets.longer(saved)]
    .filter(Boolean)
    .join(" ");
}
