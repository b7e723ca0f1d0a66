import { layoutOf } from "../../../core/tiling.ts";
import { STEPS } from "../../../ui/boards/cursor.ts";
import { createTiles } from "../../../ui/boards/tiles.ts";
import { fill, h, set, setText } from "../../../ui/dom.ts";
import { isLamp, type LightsBoard } from "../rules.ts";

/** A cell of a pad: a count, which fills it unless it is 0, and what that means. */
interface Key {
  readonly count: number;
  readonly words: string;
  /** Shown in place of the count. */
  readonly sign?: string | undefined;
}

export interface Pad {
  readonly element: HTMLElement;
  show(board: LightsBoard, caption: string, keyOf: (cell: number) => Key): void;
}

/** A small grid of its own, for a goal, a shape or a switch's lamps. With no `onTap`, a picture. */
export function createPad(onTap?: (cell: number) => void): Pad {
  const title = h("figcaption");
  const frame = h("div");
  let grid: ReturnType<typeof createTiles> | undefined;
  let shape = "";
  frame.onkeydown = (event) => {
    const command = STEPS[event.key] && grid!.commandFor(event.key);
    if (!command) return;
    event.preventDefault();
    command();
  };
  return {
    element: h("figure", "pad", title, frame),
    show(size, caption, keyOf) {
      if (shape !== JSON.stringify(layoutOf(size))) {
        shape = JSON.stringify(layoutOf(size));
        grid = createTiles(
          size,
          "keys",
          onTap && ((cell) => grid!.tiles[cell]!.ariaDisabled === "true" || onTap(cell)),
        );
        fill(frame, grid.board);
      }
      const { board, tiles, names } = grid!;
      setText(title, caption);
      set(board, { "aria-label": caption });
      for (const [cell, tile] of tiles.entries()) {
        const key = isLamp(size, cell) ? keyOf(cell) : undefined;
        set(tile, {
          "data-cell": undefined,
          "data-count": key?.count,
          "aria-label": [names[cell], key?.words].filter(Boolean).join(", "),
          "aria-disabled": onTap && !key,
        });
        setText(tile, key?.sign ?? (key && key.count > 1 ? `${key.count}` : ""));
      }
    },
  };
}
