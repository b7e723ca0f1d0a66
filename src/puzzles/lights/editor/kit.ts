// Lights Out on the solver page.

import { range, type Size } from "../../../core/grid.ts";
import { repeatsOf } from "../../../core/repeats.ts";
import { nearest } from "../../../pictures/pixels.ts";
import type { PictureReading } from "../../../pictures/read.ts";
import { placeNumbers } from "../../../ui/boards/tiles.ts";
import { button, fill, h } from "../../../ui/dom.ts";
import { colorNames } from "../../../ui/solver/board/tints.ts";
import type { Brush, Kit } from "../../../ui/solver/kit.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { fromObject } from "../object.ts";
import {
  controlOf,
  isLamp,
  isLocked,
  type LightsBoard,
  lampsOf,
  OFF,
  press,
  switchesOf,
} from "../rules.ts";
import { suffixesOf } from "../text.ts";
import { darkBoard, lightsBoard, variantOf, withRules } from "../variant.ts";
import { hasLegend } from "../view/lamps.ts";
import { pickOut } from "../view/miniature.ts";
import { moveName, stateName } from "../view/names.ts";
import { createLightsView } from "../view/view.ts";
import words from "../words/en/solver.ts";
import { waysOut } from "./ways-out.ts";
import "./editor.css";
import { tidied, withLamp } from "./edits.ts";
import { resizedAsKind, sidesOf } from "./kinds.ts";
import { createRules, swapped } from "./rules.ts";
import { explainUnsolvable } from "./unsolvable.ts";

type LightsDraft = Draft<LightsBoard>;

const painting = (state: number) => (board: LightsBoard, cell: number) =>
  withLamp(board, cell, state);

const LAMP: Brush<LightsBoard> = {
  name: words.lamp,
  stroke: (board, first) =>
    painting(isLamp(board, first) ? (board.cells[first]! + 1) % board.states : OFF),
};
const HOLE: Brush<LightsBoard> = {
  name: words.hole,
  stroke: (board, first) => painting(isLamp(board, first) ? board.states : OFF),
};
const LOCK: Brush<LightsBoard> = {
  name: words.lock,
  stroke: (from, first) => (board, cell) => {
    const { locked = board.cells.map(() => 0) } = variantOf(board);
    return tidied(withRules(board, { locked: locked.with(cell, isLocked(from, first) ? 0 : 1) }));
  },
};

function inks({ board, colors }: LightsDraft): Brush<LightsBoard>[] {
  const names = colors && colorNames(colors, 0);
  return range(board.states).map((state) => ({
    name: names?.[state] ?? stateName(board, state),
    look: () =>
      h("span", { class: "chip", "data-state": state.toString(36) }, colors ? "" : `${state}`),
    stroke: () => painting(state),
  }));
}

/** Past this many states, tapping a lamp round to its own takes too long. */
const MOST_TAPPED = 9;

const stepName = ({ board }: LightsDraft, move: number, times = 1) =>
  words.move(moveName(board, move), times);

/** A switch's number, which is negative for a throw back, as in the command's answers. */
function throwSign(board: LightsBoard, move: number): string {
  const { control, way } = controlOf(board, move);
  return `${way < 0 ? "−" : ""}${control + 1}`;
}

const runsOf = ({ board }: LightsDraft, moves: readonly number[]) =>
  switchesOf(board) ? repeatsOf(moves) : moves.map((move) => ({ move, times: 1 }));

const isSameSize = (one: Size, other: Size) =>
  one.width === other.width && one.height === other.height;

const withoutRules = (board: LightsBoard, states = board.states) => lightsBoard(board, { states });

/** A picture shows no rules. It takes those in hand only if it can be a picture of that puzzle. */
function fromPicture(
  { grid, colors }: PictureReading,
  last: LightsDraft,
  isAgain: boolean,
): LightsDraft {
  const plain = withoutRules(lightsBoard(grid), colors.length);
  const ruled = isAgain ? resizedAsKind(last.board, grid) : last.board;
  const hasItsHoles = grid.cells.every((_, cell) => isLamp(ruled, cell) || !isLamp(plain, cell));
  const isSameLayout =
    isSameSize(ruled, grid) && ruled.tiles === grid.tiles && ruled.sideways === grid.sideways;
  const isIt = ruled.states === colors.length && isSameLayout && (isAgain || hasItsHoles);
  let draft: LightsDraft = {
    board: isIt ? tidied({ ...ruled, cells: grid.cells }) : plain,
    colors,
  };
  // The color that was off is off again.
  const off = isAgain && last.colors?.[0];
  if (!off) return draft;
  const closest = colors[nearest(colors, off)];
  while (draft.colors![0] !== closest) draft = swapped(draft);
  return draft;
}

export const lightsKit: Kit<LightsBoard> = {
  sample: () => press(darkBoard({ width: 5, height: 5 }), [1, 8, 12, 20]),
  fromObject,
  waysOut,
  fromReading: ({ board }) => ({ board }),
  fromLink: (board) => ({ board }),
  // Lamps on switches are seldom a grid that can be found, so their states go only with their size.
  pictureOptions: (last, marked) =>
    !switchesOf(last) || (marked && isSameSize(last, marked)) ? { states: last.states } : {},
  fromPicture,
  sides: sidesOf,
  resized: resizedAsKind,
  cleared: (board) => ({
    ...board,
    cells: board.cells.map((state, cell) => (isLamp(board, cell) ? OFF : state)),
  }),

  createView: ({ board }, options) => createLightsView(board, options),
  // Where there are locks, goals and dials, a hole has none.
  viewKey: ({ board }) => (hasLegend(board) ? `${suffixesOf(board)} ${lampsOf(board)}` : ""),
  brushes: (draft) => [
    ...(switchesOf(draft.board) ? [LAMP, HOLE] : [LAMP, LOCK, HOLE]),
    ...(draft.board.states > MOST_TAPPED ? inks(draft) : []),
  ],
  inks: (draft) => [
    ...inks(draft),
    {
      name: words.hole,
      look: () => h("span", "chip hole"),
      stroke: () => painting(draft.board.states),
    },
  ],
  createGuess(edit) {
    const meaning = h("span");
    const swap = button("link", () => edit(swapped));
    const rule = h("span");
    const reset = button(
      "link",
      () => edit((draft) => ({ ...draft, board: withoutRules(draft.board) })),
      words.reset,
    );
    return {
      element: h("div", "stack", h("p", "guess", meaning, swap), h("p", "guess", rule, reset)),
      show(draft) {
        const names = inks(draft).map(({ name }) => name);
        fill(
          meaning,
          draft.colors && (names.length > 2 ? words.inOrder(names) : words.isLit(names[1]!)),
        );
        fill(swap, names.length > 2 ? words.stepAll : words.swapShort);
        const { board } = draft;
        const holes = board.cells.filter((_, cell) => !isLamp(board, cell)).length;
        reset.hidden = suffixesOf(board).length === suffixesOf(withoutRules(board)).length;
        fill(
          rule,
          holes > 0 && `${words.holes(holes)} `,
          reset.hidden ? words.plainRule : words.ownRule,
        );
      },
    };
  },
  hasNamed: true,
  createRules,

  runsOf,
  moveName: stepName,
  moveLook: ({ board }, move) =>
    switchesOf(board) ? h("span", "chip", throwSign(board, move)) : pickOut(board, [move]),
  moveList: (draft, moves) =>
    runsOf(draft, moves).map(({ move, times }) => {
      const attributes = { class: "chip", role: "img", "aria-label": stepName(draft, move, times) };
      const numbers = switchesOf(draft.board)
        ? [throwSign(draft.board, move)]
        : placeNumbers(draft.board, move);
      return h("span", attributes, numbers.join("·"), times > 1 && h("small", {}, `×${times}`));
    }),
  explainUnsolvable,
};
