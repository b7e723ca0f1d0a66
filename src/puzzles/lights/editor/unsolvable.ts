import { countsOf } from "../../../core/counts.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import { button, type Child, fill, h } from "../../../ui/dom.ts";
import type { FixOptions } from "../../../ui/solver/kit.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { hasStops, type LightsBoard, switched, switchesOf } from "../rules.ts";
import type { Slip } from "../solve/slips.ts";
import { stateName, wordsFor } from "../view/names.ts";
import play from "../words/en/play.ts";
import words from "../words/en/solver.ts";
import { createPad } from "./pad.ts";

const PLACES_LISTED = 4;
const SLIPS_LISTED = 3;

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

function slipName(board: LightsBoard, slip: Slip): string {
  const lamp = switchesOf(board) ? play.lamp(slip.cell + 1) : placeName(board, slip.cell);
  if (slip.kind === "state") return words.slips.state(lamp, stateName(board, slip.state));
  const name = words.switch(slip.control + 1);
  return slip.kind === "extra"
    ? words.slips.extra(name, lamp)
    : words.slips.link(name, lamp, slip.way);
}

function reasonFor(board: LightsBoard, proof: readonly number[]): string {
  if (proof.length === 0) return hasStops(board) ? words.whyStops : words.whyLitOnly;
  return board.states > 2 ? words.whySum(board.states) : words.whyOdd;
}

/** The reason in words that a player can check, and then the least change that would mend it. */
export function explainUnsolvable(
  { board, colors }: Draft<LightsBoard>,
  proof: readonly number[],
  { solver, signal, onFix }: FixOptions<LightsBoard>,
): Child[] {
  const misread = colors && h("p", {}, words.mayBeMisread);
  const pads = h("div", "pads", figure(board, words.proof, proof));
  const mend = h("div", "stack");
  solver("repair", board, { signal }).then((fix) => {
    if (!fix) return;
    const { cells, isSmallest, slips } = fix;
    if (cells.length === 0) {
      const offers = slips
        .slice(0, SLIPS_LISTED)
        .map((slip) => button("button", () => onFix(slip.board), slipName(board, slip)));
      return fill(mend, offers.length > 0 && h("p", {}, words.slips.lead), ...offers);
    }
    const places =
      cells.length > PLACES_LISTED
        ? [wordsFor(board, words.repairMany(cells.length))]
        : cells.map((cell) => placeName(board, cell));
    pads.append(figure(board, words.fix, cells));
    const apply = button("button", () => onFix(switched(board, cells)), words.applyRepair);
    fill(mend, h("p", {}, words.repair(places, isSmallest)), apply);
  });
  return [misread, h("p", "faint", reasonFor(board, proof)), proof.length > 0 && pads, mend];
}
