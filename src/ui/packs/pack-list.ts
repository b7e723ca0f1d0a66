import words from "#text/levels";
import t from "#text/packs";
import type { AnyBoard } from "../../core/puzzle.ts";
import { forgetPack, keepPack, keptPacks } from "../../player/levels/packs.ts";
import { progressOn } from "../../player/levels/progress.ts";
import type { LevelMatch } from "../../player/modes/level.ts";
import type { Services } from "../../player/play/match.ts";
import type { Pack } from "../../reading/links/pack.ts";
import { h, iconButton } from "../dom.ts";
import type { Face } from "../face.ts";
import { CLOSE, PENCIL } from "../icons.ts";
import { thumbnail } from "../levels/thumbnail.ts";
import { fragmentOf } from "../modes/level.ts";
import { fillRows, offerBack } from "../undoable-rows.ts";

/** The packs that have been made or opened on this device. It is hidden while there are none. */
export function packList(face: Face, services: Services, onEdit: (pack: Pack<AnyBoard>) => void) {
  const { saves } = services;
  const list = h("ul", "rows");
  const element = h("section", "sheet pack-list", h("h2", {}, t.kept), list);

  /** One pack, to open, edit or remove. A removal can be taken back. */
  function rowOf(levels: readonly LevelMatch[]): HTMLElement {
    const pack = levels[0]!.pack!;
    const boards = levels.map(({ start }) => start);
    const title = pack.title || words.untitled;
    const solved = levels.filter((level) => progressOn(saves, level).stars).length;
    const label = h(
      "span",
      {},
      h("bdi", {}, title),
      h("small", {}, t.solved(solved, levels.length)),
    );

    function remove(): void {
      forgetPack(saves, face.puzzle, pack);
      offerBack(row, t.forgot, () => {
        keepPack(services, face.puzzle, pack.code!);
        show();
      });
    }
    const row = h(
      "li",
      {},
      h("a", { href: fragmentOf(pack) }, thumbnail(face, boards[0]!), label),
      iconButton("round once", () => onEdit({ title: pack.title!, boards }), PENCIL, t.edit(title)),
      iconButton("round", remove, CLOSE, t.forget(title)),
    );
    return row;
  }

  function show(): void {
    fillRows(list, keptPacks(saves, face.puzzle).map(rowOf));
    element.hidden = !list.hasChildNodes();
  }
  show();
  return { element, show };
}
