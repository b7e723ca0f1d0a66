// Why a position has no solution, as a question about what the player entered.

import { button, fill, h } from "../../../ui/dom.ts";
import type { FixOptions } from "../../../ui/solver/kit.ts";
import { capital } from "../../../ui/text/format.ts";
import type { LightsBoard } from "../rules.ts";
import type { Slip } from "../solve/slips.ts";
import t from "../words/en/named.ts";
import { type Form, recognize } from "./forms.ts";
import { controlName, pieceName } from "./names.ts";
import type { Skin } from "./skins/skin.ts";

const MOST_SHOWN = 5;

function inWords(skin: Skin, slip: Slip): string {
  const { board, cell } = slip;
  const piece = pieceName(skin, board, cell);
  if (slip.kind === "state")
    return t.slips.state(piece, skin.words.state(slip.state, board.states));
  return t.slips[slip.kind](controlName(skin, board, slip.control), piece, slip.way < 0);
}

export function likelySlips(
  form: Form,
  board: LightsBoard,
  { solver, signal, onFix }: FixOptions<LightsBoard>,
): HTMLElement {
  const lead = h("p", {}, t.mistaken);
  const list = h("ul", "slips");
  solver("repair", board, { signal }).then((repair) => {
    const rows = (repair?.slips ?? []).flatMap((slip) => {
      // A slip counts only if the game could be as it says.
      const mended = recognize([form], slip.board)?.board;
      if (!mended) return [];
      const fix = button("button", () => onFix(mended), t.fix);
      return [h("li", {}, h("span", {}, capital(inWords(form.skin, slip))), fix)];
    });
    lead.append(` ${rows.length > 0 ? t.likeliest : t.manySlips}`);
    fill(list, ...rows.slice(0, MOST_SHOWN));
  });
  return h("div", "stack", lead, list);
}
