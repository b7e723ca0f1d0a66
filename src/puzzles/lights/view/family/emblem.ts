// Pictures of a rule.
import { digits } from "../../../../core/grid.ts";
import { maskCells } from "../../masks.ts";
import { PRESETS, type PresetId } from "../../presets.ts";
import { goalAt, isLamp, LIT, type LightsBoard } from "../../rules.ts";
import { fromText } from "../../text.ts";
import { variantOf } from "../../variant.ts";
import { createMap } from "./map.ts";

const SAMPLE_SIDE = 5;

function plate(map: SVGElement): SVGElement {
  map.classList.add("plate");
  return map;
}

/** What one press reaches: from the center, or from a corner where that shows the edges wrap. */
export function pressPlate(board: LightsBoard): SVGElement {
  const { press = "cross", wrap } = variantOf(board);
  const mask = /\d/.test(press) ? press.split(".") : [""];
  const width = Math.max(SAMPLE_SIDE, mask[0]!.length);
  const height = board.height === 1 && mask.length === 1 ? 1 : Math.max(SAMPLE_SIDE, mask.length);
  const sample = { ...board, width, height };
  const pressed = wrap && press !== "line" ? 0 : (width * height) >> 1;
  const reached = new Set(maskCells(sample, pressed, press, wrap));
  const center = reached.has(pressed) ? LIT : "pressed";
  return plate(
    createMap(sample, (cell) => (cell === pressed ? center : reached.has(cell) ? "reached" : 0)),
  );
}

export function goalPlate(board: LightsBoard): SVGElement {
  return plate(createMap(board, (cell) => (isLamp(board, cell) ? goalAt(board, cell) : undefined)));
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

export function emblemOf(id: PresetId): SVGElement {
  const sample = SAMPLES[id] && digits(SAMPLES[id]);
  if (sample) return plate(createMap(sample, (cell) => sample.cells[cell]));
  const read = fromText(PRESETS[id]);
  return pressPlate((read as Extract<typeof read, { ok: true }>).value);
}
