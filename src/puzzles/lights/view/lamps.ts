import type { Scene } from "../../../core/scene.ts";
import { drawingOf } from "../../../core/shapes.ts";
import { createTiles, placeName } from "../../../ui/boards/tiles.ts";
import type { View, ViewOptions } from "../../../ui/boards/view.ts";
import { h, icon, set, setVariables } from "../../../ui/dom.ts";
import {
  flips,
  goalAt,
  isLamp,
  isLocked,
  kindOf,
  type LightsBoard,
  stepsOf,
  stopOf,
  switchesOf,
} from "../rules.ts";
import { suffixesOf } from "../text.ts";
import { variantOf } from "../variant.ts";
import t from "../words/en/play.ts";
import { watchPresses } from "./press-preview.ts";
import "./lights.css";
import { showMarks } from "./marks.ts";
import { signed, stateName } from "./names.ts";
import type { createSwitches } from "./switches.ts";

const LOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
/** More rows of switches than this are scrolled to, and leave the lamps their size. */
const FITTED_ROWS = 3;
/** Up to this many lamps, a screen reader is told what a press of no known shape reaches. */
const SPOKEN_LAMPS = 12;

/** Any rule but the original's stays on show. */
export const hasLegend = (board: LightsBoard): boolean =>
  !!board.tiles || suffixesOf(board).length > 0;

/** What only boards with other rules need. */
interface RuleParts {
  readonly createSwitches: typeof createSwitches;
  readonly createLegend: (board: LightsBoard) => HTMLElement;
}

/** What never changes about a lamp: its lock, its goal, and what a press of its own shape reaches. */
function addFixedParts(tile: HTMLElement, board: LightsBoard, cell: number): void {
  if (board.states > 2) tile.append(h("span", "dial"));
  if (isLocked(board, cell)) tile.append(h("span", "lock", icon(LOCK)));
  if (typeof board.goal === "object" && board.goal[cell]) {
    const aim = h("span", { class: "aim", "data-ink": board.goal[cell] });
    setVariables(aim, { step: board.goal[cell] });
    tile.append(aim);
  }
  const { shapes, press = "" } = variantOf(board);
  const isOwnShape = shapes || /\d/.test(press);
  const reached = isOwnShape && tile.matches("button") ? flips(board, cell) : [];
  if (reached.length === 0 || reached.length > SPOKEN_LAMPS) return;
  set(tile, { "aria-description": t.reaches(reached.map((lamp) => placeName(board, lamp))) });
}

/** On a board with switches, those take the moves and the marks. They need `parts`, as a legend does. */
export function createLampsView(
  start: LightsBoard,
  { onMove, onCell }: ViewOptions = {},
  parts?: RuleParts,
): View<LightsBoard> {
  const switches = switchesOf(start) && parts?.createSwitches(start, onMove);
  const onLamp = switches ? undefined : onMove;
  const grid = createTiles(start, "lights", onLamp ?? onCell);
  const { board, tiles, names } = grid;
  const isRuled = hasLegend(start);
  set(board, {
    "data-states": start.states,
    "data-ruled": isRuled || undefined,
    "data-lit-only": (kindOf(start) === "sequence" && !switchesOf(start)) || undefined,
    "data-wired": switchesOf(start) && "",
  });
  setVariables(board, { states: start.states });
  const { width, height, shapes } = drawingOf(start);
  for (const [cell, tile] of tiles.entries()) {
    const [x, y] = shapes[cell]!.center;
    // How far a win's wave has to travel to each lamp, from 0 to 1.
    setVariables(tile, { distance: (x + y + 1) / (width + height) });
    if (isRuled && isLamp(start, cell)) addFixedParts(tile, start, cell);
    if (onMove) set(tile, { "data-cell": cell });
  }

  let scene: Scene<LightsBoard>;
  let ringed: readonly number[] = [];
  let attention = -1;
  let previewed: readonly number[] = [];

  function preview(move: number): void {
    attention = move;
    for (const cell of previewed) {
      tiles[cell]!.classList.remove("preview");
      set(tiles[cell]!, { "data-steps": undefined });
    }
    const isLegal = scene.legal.includes(move);
    const stop = move >= 0 && scene.legal.length > 0 && stopOf(scene.board, move);
    previewed = isLegal ? scene.affected(move) : stop ? [stop.cell] : [];
    const steps = switches && isLegal && start.states > 2 ? stepsOf(start, move) : undefined;
    for (const cell of previewed) {
      tiles[cell]!.classList.add("preview");
      set(tiles[cell]!, { "data-steps": stop ? "✕" : steps && signed(steps.get(cell)!) });
    }
  }
  if (onMove) watchPresses(switches?.element ?? board, switches?.controls ?? tiles, preview);

  function describe(cell: number): string {
    if (!isLamp(scene.board, cell)) return `${names[cell]}, ${t.missing}`;
    const words = [
      switches ? t.lamp(cell + 1) : names[cell],
      stateName(start, scene.board.cells[cell]!),
      typeof start.goal === "object" && t.aim(stateName(start, goalAt(start, cell))),
      isLocked(start, cell) && t.locked,
      ringed.includes(cell) && t.ringed,
    ];
    return words.filter(Boolean).join(", ");
  }

  const bank = switches && `wired rows-${Math.min(switches.rows, FITTED_ROWS)}`;
  return {
    ...(switches && !onCell ? switches : grid),
    board,
    legend: isRuled && (onMove || onCell) ? parts?.createLegend(start) : undefined,
    controls: switches?.element,
    shape: ["lamps", isRuled && "ruled", bank].filter(Boolean).join(" "),
    show(next, marks = {}) {
      scene = next;
      ringed = marks.ringed ?? [];
      const legal = new Set(scene.legal);
      for (const [cell, state] of scene.board.cells.entries()) {
        const isThere = isLamp(scene.board, cell);
        if (start.states > 2) setVariables(tiles[cell]!, { step: state });
        set(tiles[cell]!, {
          "data-state": isThere ? state.toString(36) : undefined,
          "data-lit": isThere && state > 0,
          "data-ringed": ringed.includes(cell) || undefined,
          "data-missing": !isThere || undefined,
          "aria-disabled": onLamp && !legal.has(cell),
        });
      }
      showMarks(start, tiles, switches ? {} : marks, describe);
      switches?.show(scene, marks);
      preview(attention);
    },
  };
}
