// The face of every board with a rule besides the plain ones. It loads when such a board opens.

import type { Scene } from "../../../../core/scene.ts";
import { placeName } from "../../../../ui/boards/tiles.ts";
import type { Face } from "../../../../ui/face.ts";
import { PRESETS, type PresetId } from "../../presets.ts";
import { isLamp, type LightsBoard, press, switchesOf } from "../../rules.ts";
import { toText } from "../../text.ts";
import t from "../../words/en/family.ts";
import lights from "../../words/en/play.ts";
import presetWords from "../../words/en/presets.ts";
import { createFamilyView, lampName, stateName } from "./view.ts";

/** Up to this many lamps, the ones that a switch changed are read out. */
const SPOKEN_LAMPS = 9;

/** Board text without the states of the lamps. */
const rulesIn = (text: string) => text.replace(/^[^;]*/, (rows) => rows.replace(/\d/g, "0"));

function presetOf(board: LightsBoard): PresetId | undefined {
  const rules = rulesIn(toText(board));
  return (Object.keys(PRESETS) as PresetId[]).find((id) => rulesIn(PRESETS[id]) === rules);
}

const moveName = (board: LightsBoard, move: number): string =>
  switchesOf(board) ? t.switch(move + 1) : placeName(board, move);

function describeMove({ board, affected }: Scene<LightsBoard>, move: number): string {
  const changed = affected(move);
  const { cells } = press(board, [move]);
  const news = changed.map(
    (cell) => `${lampName(board, cell)}, ${stateName(board, cells[cell]!)}.`,
  );
  const isTold = switchesOf(board) && changed.length <= SPOKEN_LAMPS;
  return [lights.pressed(moveName(board, move)), ...(isTold ? news : [])].join(" ");
}

/** Where any one state will do, the lamps outside the commonest are the ones left. */
function lampsLeft({ board, settled }: Scene<LightsBoard>): number {
  if (board.goal !== "same") return board.cells.length - settled.length;
  const counts: number[] = Array(board.states).fill(0);
  for (const [cell, state] of board.cells.entries()) if (isLamp(board, cell)) counts[state]!++;
  return counts.reduce((all, count) => all + count) - Math.max(...counts);
}

export function familyFace(plain: Face<LightsBoard>): Face<LightsBoard> {
  return {
    ...plain,
    createView: createFamilyView,
    // The rule itself stays on show above the board.
    goal: (start) => (switchesOf(start) ? t.tip.switch : t.tip.square),
    describeBoard(start) {
      const id = presetOf(start);
      return id ? presetWords[id].name : plain.describeBoard(start);
    },
    moveName,
    describeMove,
    describeScene: (scene) => t.left(lampsLeft(scene)),
    loadCoach: async () => (await import("./coach.ts")).familyCoach(moveName),
  };
}
