import { countsOf } from "../../../core/counts.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import { button, type Child, fill, h } from "../../../ui/dom.ts";
import type { Refuting } from "../../../ui/solver/kit.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { type LightsBoard, switched } from "../rules.ts";
import { wordsFor } from "../view/names.ts";
import words from "../words/en/solver.ts";
import { createPad } from "./pad.ts";

const PLACES_LISTED = 4;

/** Some lamps, each as often as it is listed. */
function figure(board: LightsBoard, caption: string, cells: readonly number[]): HTMLElement {
  const counts = countsOf(cells);
  const pad = createPad();
  pad.show(board, caption, (cell) => {
    const count = counts.get(cell) ?? 0;
    return { count, words: words.counts(count), sign: count && board.states > 2 ? `${count}` : "" };
  });
  return pad.element;
}

/** The reason in words that a player can check, and then the least change that would mend it. */
export function refute(
  { board, colors }: Draft<LightsBoard>,
  proof: readonly number[],
  { solver, signal, onFix }: Refuting<LightsBoard>,
): Child[] {
  const misread = colors && h("p", {}, words.mayBeMisread);
  if (proof.length === 0) return [h("p", {}, words.whyLitOnly), misread];
  const states = board.states;
  const pads = h("div", "pads", figure(board, words.proof, proof));
  const mend = h("div", "stack");
  solver("repair", board, { signal }).then((fix) => {
    if (!fix?.cells.length) return;
    const { cells, isSmallest } = fix;
    const places =
      cells.length > PLACES_LISTED
        ? [wordsFor(board, words.repairMany(cells.length))]
        : cells.map((cell) => placeName(board, cell));
    pads.append(figure(board, words.fix, cells));
    const apply = button("button", () => onFix(switched(board, cells)), words.applyRepair);
    fill(mend, h("p", {}, words.repair(places, isSmallest)), apply);
  });
  return [misread, h("p", "faint", states > 2 ? words.whySum(states) : words.whyOdd), pads, mend];
}
