import t from "#text/coach";
import { placeName } from "../boards/tiles.ts";
import { button, h } from "../dom.ts";
import type { Table } from "../play/table.ts";
import { review } from "./review.ts";

const fromOne = (columns: readonly number[]): number[] => columns.map((column) => column + 1);

/** Lights the next press of a chase on the player's own board. It counts as one hint. */
export async function tutor(table: Table, isOn: () => boolean): Promise<void> {
  const { match, run } = table.snapshot();
  const { start } = match;
  if (start.game !== "lights") return;
  const step = await table.solver("tutor", start, { moves: run.moves, signal: table.position() });
  if (!isOn()) return table.advise({});
  if (!step) return table.advise({}, t.failed);
  if (step.step === "done") {
    const canShorten = table.snapshot().par !== run.moves.length;
    const shorten = button("link", () => review(table), t.tutor.shorten);
    if (canShorten) table.append(h("b", {}, `${t.tutor.done} `), shorten);
    return;
  }
  if (run.hints === 0) table.act({ type: "hint" });
  const place = placeName(start, step.press);
  if (step.step === "chase") return table.advise({ hinted: [step.press] }, t.tutor.chase(place));
  const lastRow = start.cells.length - start.width;
  const marks = { hinted: [step.press], nudged: step.bottom.map((column) => lastRow + column) };
  const reading = t.tutor.top(fromOne(step.bottom), fromOne(step.top));
  table.advise(marks, h("b", {}, reading), ` ${t.tutor.press(place)}`);
}
