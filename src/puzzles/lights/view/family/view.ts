import type { Scene } from "../../../../core/scene.ts";
import { highlighter, placeName } from "../../../../ui/boards/tiles.ts";
import type { View, ViewOptions } from "../../../../ui/boards/view.ts";
import { h, icon, set, setVariables } from "../../../../ui/dom.ts";
import {
  flips,
  goalAt,
  isLamp,
  isLocked,
  kindOf,
  type LightsBoard,
  switchesOf,
} from "../../rules.ts";
import t from "../../words/en/family.ts";
import lights from "../../words/en/play.ts";
import { createLightsView } from "../view.ts";
import { showCounts } from "./counts.ts";
import "./family.css";
import { createLegend, reachOf } from "./rule.ts";
import { createSwitches } from "./switches.ts";

const LOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
/** More rows of switches than this are scrolled to, and leave the lamps their size. */
const FITTED_ROWS = 3;
/** Up to this many lamps, a screen reader is told what a press of no known shape reaches. */
const SPOKEN_REACH = 12;

export function stateName(board: LightsBoard, state: number): string {
  return board.states > 2 ? t.state(state) : lights.lamps[state]!;
}

/** Switches know their lamps by number. */
export function lampName(board: LightsBoard, cell: number): string {
  return switchesOf(board) ? t.lamp(cell + 1) : placeName(board, cell);
}

/** What never changes about a lamp: its lock, its goal, and the reach of its own shape. */
function furnish(tile: HTMLElement, board: LightsBoard, cell: number): void {
  if (board.states > 2) tile.append(h("span", "dial"));
  if (isLocked(board, cell)) tile.append(h("span", "lock", icon(LOCK)));
  if (typeof board.goal === "object" && board.goal[cell]) {
    tile.append(h("span", { class: "aim", "data-goal": board.goal[cell] }));
  }
  const isOwnShape = ["shapes", "mask"].includes(reachOf(board));
  const reached = isOwnShape && tile.matches("button") ? flips(board, cell) : [];
  if (reached.length === 0 || reached.length > SPOKEN_REACH) return;
  set(tile, { "aria-description": t.reaches(reached.map((lamp) => placeName(board, lamp))) });
}

/** A board with any of the family's rules. With switches, its moves and their marks are theirs. */
export function createFamilyView(start: LightsBoard, options: ViewOptions = {}): View<LightsBoard> {
  const { onMove, onCell } = options;
  let counted = (_move: number) => "";
  const describe = (cell: number, state: number) =>
    [
      `${lampName(start, cell)}, ${stateName(start, state)}`,
      typeof start.goal === "object" && t.aim(stateName(start, goalAt(start, cell))),
      isLocked(start, cell) && t.locked,
    ]
      .filter(Boolean)
      .join(", ") + counted(cell);
  const lamps = createLightsView(
    start,
    switchesOf(start) ? { ...(onCell && { onCell }) } : options,
    describe,
  );
  const { board, tiles } = lamps;
  board.classList.add("cousin");
  set(board, {
    "data-states": start.states,
    "data-lit-only": kindOf(start) === "sequence" || undefined,
    "data-wired": switchesOf(start) && "",
  });
  setVariables(board, { states: start.states });
  for (const [cell, tile] of tiles.entries()) {
    if (isLamp(start, cell)) furnish(tile, start, cell);
    if (onMove) set(tile, { "data-cell": cell });
  }
  const legend = onMove && createLegend(start);

  if (!switchesOf(start)) {
    return {
      ...lamps,
      legend,
      shape: "lamps ruled",
      show(scene, marks = {}) {
        counted = showCounts(tiles, marks, start);
        lamps.show(scene, marks);
      },
    };
  }

  const highlight = highlighter(lamps);
  let shown: Scene<LightsBoard>;
  const onPreview = (move: number) =>
    highlight(shown.legal.includes(move) ? shown.affected(move) : []);
  const { element, rows, ...switches } = createSwitches(start, onMove && { onMove, onPreview });
  return {
    ...(onCell ? lamps : switches),
    board,
    legend,
    controls: element,
    shape: `lamps ruled wired rows-${Math.min(rows, FITTED_ROWS)}`,
    show(scene, marks = {}) {
      shown = scene;
      lamps.show(scene);
      switches.show(scene.legal.length > 0, marks);
      if (scene.legal.length === 0) highlight([]);
    },
  };
}
