// The view of a board under any rules. A game page loads it only for rules that are not the original's.
import { shiftToCenter } from "../../../ui/boards/center.ts";
import type { View, ViewOptions } from "../../../ui/boards/view.ts";
import { setVariables } from "../../../ui/dom.ts";
import { PRESETS, type PresetId } from "../presets.ts";
import { isLamp, isLocked, type LightsBoard } from "../rules.ts";
import { toText } from "../text.ts";
import presetWords from "../words/en/presets.ts";
import t from "../words/en/rules.ts";
import { createLampsView } from "./lamps.ts";
import { createLegend } from "./legend.ts";
import "./ruled.css";
import { createSwitches } from "./switches.ts";

export function createLightsView(start: LightsBoard, options?: ViewOptions): View<LightsBoard> {
  const view = createLampsView(start, options, { createSwitches, createLegend });
  // In the editor a missing lamp is still a place to tap.
  if (start.tiles === "hexagons" && !options?.onCell) {
    setVariables(view.board, { shift: shiftToCenter(start, (cell) => isLamp(start, cell)) });
  }
  return view;
}

/** Board text without the states of the lamps. */
const rulesIn = (text: string) => text.replace(/^[^;]*/, (rows) => rows.replace(/\d/g, "0"));

export function presetName(board: LightsBoard): string | undefined {
  const rules = rulesIn(toText(board));
  const id = (Object.keys(PRESETS) as PresetId[]).find((id) => rulesIn(PRESETS[id]) === rules);
  return id && presetWords[id].name;
}

/** Why a lamp takes no press. A switch that is blocked says so itself. */
export function whyNot(board: LightsBoard, cell: number): string | undefined {
  if (!isLamp(board, cell)) return undefined;
  return isLocked(board, cell) ? t.locked : t.unlit;
}
