// Pictures of a rule.
import { digits } from "../../../core/grid.ts";
import type { Size, Tiling } from "../../../core/tiling.ts";
import { maskCells } from "../masks.ts";
import { PRESETS, type PresetId } from "../presets.ts";
import { goalAt, isLamp, LIT, type LightsBoard } from "../rules.ts";
import { fromText } from "../text.ts";
import { variantOf } from "../variant.ts";
import presetWords from "../words/en/presets.ts";
import { miniature } from "./miniature.ts";

const SAMPLE_SIDE = 5;

/** Just enough of each tiling to hold a press. */
const PATCHES: Partial<Record<Tiling, Size>> = {
  triangles: { width: 5, height: 3 },
  hexagons: { width: 3, height: 3 },
  ring: { width: 8, height: 1 },
};

function plate(...drawn: Parameters<typeof miniature>): SVGElement {
  const element = miniature(...drawn);
  element.classList.add("plate");
  return element;
}

/** What one press reaches: from the center, or from a corner where that shows the edges wrap. */
export function pressIcon(board: LightsBoard): SVGElement {
  const { press = "cross", wrap } = variantOf(board);
  const mask = /\d/.test(press) ? press.split(".") : [""];
  const width = Math.max(SAMPLE_SIDE, mask[0]!.length);
  const height = board.height === 1 && mask.length === 1 ? 1 : Math.max(SAMPLE_SIDE, mask.length);
  const sample = { ...board, width, height, ...PATCHES[board.tiles ?? "squares"] };
  const pressed = wrap && press !== "line" ? 0 : (sample.width * sample.height) >> 1;
  const reached = new Set(maskCells(sample, pressed, press, wrap));
  const center = reached.has(pressed) ? LIT : "pressed";
  return plate(sample, (cell) => (cell === pressed ? center : reached.has(cell) ? "reached" : 0));
}

export function goalIcon(board: LightsBoard): SVGElement {
  return plate(board, (cell) => (isLamp(board, cell) ? goalAt(board, cell) : undefined));
}

/** For the presets whose press does not tell them apart. */
const SAMPLES: Partial<Record<PresetId, string>> = {
  three: "120/012/201",
  litOnly: "000/010/000",
  flipGame: "111/111/111",
  merlin: "111/101/111",
  cubes: "01/32",
  torches: "0110/1001/1001/0110",
  levers: "1010/0110/0011/1001",
};

function iconOf(id: PresetId): SVGElement {
  const sample = SAMPLES[id] && digits(SAMPLES[id]);
  if (sample) return plate(sample, (cell) => sample.cells[cell]);
  const read = fromText(PRESETS[id]);
  return pressIcon((read as Extract<typeof read, { ok: true }>).value);
}

export function reasonedIcon(): SVGElement {
  const sample = digits("010/001/100");
  return plate(sample, (cell) => (cell === 4 ? "pressed" : sample.cells[cell]));
}

/** Each preset, as a list of them shows it. */
export const presetChoices = () =>
  (Object.keys(PRESETS) as PresetId[]).map((kind) => ({
    ...presetWords[kind],
    kind,
    icon: iconOf(kind),
  }));
