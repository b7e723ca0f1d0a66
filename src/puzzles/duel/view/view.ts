import { range } from "../../../core/grid.ts";
import type { Scene } from "../../../core/scene.ts";
import { outline } from "../../../ui/boards/outline.ts";
import { createTiles } from "../../../ui/boards/tiles.ts";
import type { View, ViewOptions } from "../../../ui/boards/view.ts";
import { letterOf, NAMED_COLORS, nameOf, tint } from "../../../ui/colors/colors.ts";
import { createPalette } from "../../../ui/colors/palette.ts";
import { drawPatches, drawPreview, drawRegion } from "../../../ui/colors/patches.ts";
import { set, setText, svg } from "../../../ui/dom.ts";
import { type Duel, positionOf } from "../puzzle.ts";
import { cornerOf, FREE, PLAYERS, type Player, type Position, paintedCells } from "../rules.ts";
import t from "../words/en/play.ts";
import "./board.css";

/** Dots for the first player and stripes for the second, so that no owner rests on hue. */
const TEXTURES = { 1: "M6.25 6.25h0M18.75 18.75h0", 2: "M-1 26 26-1M-1 1 1-1M24 26l2-2" };

let textures = 0;

function drawTerritory(board: Duel, player: Player) {
  const region = drawRegion(board, cornerOf(board, player), false);
  const id = `texture-${++textures}`;
  const box = { id, patternUnits: "userSpaceOnUse", width: 25, height: 25 };
  const texture = svg("path", { fill: `url(#${id})` });
  const pattern = svg("pattern", box, svg("path", { d: TEXTURES[player] }));
  region.element.firstChild!.after(pattern, texture);
  set(region.element, { "data-player": player });
  return {
    element: region.element,
    show({ owners, colorOf }: Position, symbols: ViewOptions["symbols"]): void {
      const cells = range(owners.length).filter((cell) => owners[cell] === player);
      region.show(cells, colorOf[player], symbols?.[colorOf[player]] ?? `${player}`);
      set(texture, { d: outline(board, cells) });
    },
  };
}

interface Options extends ViewOptions {
  /** By color, in place of the usual names. */
  readonly colorNames?: readonly string[];
  readonly playerName?: (player: Player) => string;
}

/** Given `onCell`, it can show any board of its size. */
export function createDuelView(start: Duel, options: Options = {}): View<Duel> {
  const { onMove, onCell, symbols, colorNames, playerName = t.player } = options;
  const isLettered = !!onCell || start.colors > NAMED_COLORS;
  const grid = createTiles(start, `duel colored${isLettered ? " lettered" : ""}`, onCell);
  const { board, tiles, names } = grid;
  const colors = range(start.colors);
  const territories = PLAYERS.map((player) => drawTerritory(start, player));
  const [preview, flash] = [drawPreview(start), drawPreview(start)];
  flash.element.classList.replace("preview", "flash");
  const layers = [...territories, preview, flash].map(({ element }) => element);
  board.append(...(isLettered ? [] : [drawPatches(start, colors)]), ...layers);
  let scene: Scene<Duel> | undefined;
  let attention = -1;

  const showPreview = () =>
    preview.show(scene?.legal.includes(attention) ? scene.affected(attention) : []);
  const palette =
    onMove &&
    createPalette(colors, onMove, (color) => {
      attention = color;
      showPreview();
    });
  if (palette) {
    board.tabIndex = -1;
    for (const [cell, tile] of tiles.entries()) {
      set(tile, { "data-cell": cell });
      tile.parentElement!.onclick = () => palette.pick(Number(tile.dataset.color));
    }
  }

  function showTiles(position: Position): void {
    for (const [cell, color] of paintedCells(position).entries()) {
      const [tile, owner] = [tiles[cell]!, position.owners[cell]!];
      const name = colorNames?.[color] ?? nameOf(color);
      const label = [names[cell], name, owner !== FREE && playerName(owner)];
      set(tile, {
        "data-color": color,
        "data-owner": owner,
        "aria-label": label.filter(Boolean).join(", "),
      });
      if (!isLettered) continue;
      tint(tile, color);
      setText(tile, symbols?.[color] ?? letterOf(color));
    }
  }

  /** The two colors that are held cannot be picked, and each says whose it is. */
  function showPalette(shown: Scene<Duel>, { colorOf }: Position): void {
    palette!.show(shown, {});
    palette!.element.classList.toggle("waiting", shown.legal.length === 0);
    for (const [color, swatch] of [...palette!.element.children].entries()) {
      const holders = PLAYERS.filter((player) => colorOf[player] === color);
      const label = [swatch.getAttribute("aria-label"), ...holders.map(playerName).map(t.heldBy)];
      set(swatch, { "data-held": holders.join(" ") || undefined, "aria-label": label.join(", ") });
    }
  }

  function showTaken(before: readonly number[], now: readonly number[]): void {
    if (now.length === before.length) return;
    flash.show(now.filter((cell) => !before.includes(cell)));
    // Putting it back starts its animation again.
    board.append(flash.element);
  }

  return {
    board,
    controls: palette?.element,
    shape: palette?.element.matches(".crowded") ? "crowded-colors" : "",
    show(next) {
      const position = positionOf(next.board);
      showTiles(position);
      for (const territory of territories) territory.show(position, symbols);
      if (scene && palette) showTaken(scene.settled, next.settled);
      scene = next;
      if (palette) showPalette(next, position);
      showPreview();
    },
    commandFor: palette?.commandFor ?? grid.commandFor,
    focus: palette ? () => board.focus({ preventScroll: true }) : grid.focus,
    resetCursor: () => palette?.resetCursor(),
  };
}
