// Flood It on the solver page.

import solver from "#text/solver";
import { cellAt, place, range, type Size } from "../../../core/grid.ts";
import { seeded } from "../../../core/random.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import { chip, NAMED_COLORS } from "../../../ui/colors/colors.ts";
import { button, fill, h, set } from "../../../ui/dom.ts";
import { movedCell, refit, withCell } from "../../../ui/solver/board/cells.ts";
import {
  chipOf,
  colorAfter,
  colorBrushes,
  inLikelyColors,
  linkedDraft,
  namesOf,
  shortGlyphOf,
} from "../../../ui/solver/board/colors.ts";
import type { Brush, Kit } from "../../../ui/solver/kit.ts";
import { type Draft, isStartInDoubt } from "../../../ui/solver/state.ts";
import { dealFlood } from "../deal.ts";
import { colorsOf, type FloodBoard, floodBoard, MAX_COLORS, WALL } from "../rules.ts";
import { createFloodView } from "../view/view.ts";
import t from "../words/en/solver.ts";
import "./editor.css";

type FloodDraft = Draft<FloodBoard>;

const FEWEST_OFFERED = 6;

/** The colors that a board came in, or one more than it has, so that any number can be reached. */
function offered({ board, colors, symbols }: FloodDraft): number[] {
  if (colors) return range(Math.max(colors.length, board.colors));
  if (symbols) return range(symbols.length).filter((id) => symbols[id]);
  return range(Math.min(Math.max(board.colors + 1, FEWEST_OFFERED), NAMED_COLORS));
}

const painting = (value: number) => (board: FloodBoard, cell: number) =>
  floodBoard(withCell(board, cell, value), board.start);

/** The nearest cell of `size`. A start in the last row or column stays there. */
function startIn(size: Size, last: FloodBoard): number {
  const [row, column] = place(last, last.start);
  const moved = (line: number, from: number, to: number) =>
    line > 1 && line === from ? to : Math.min(line, to);
  return cellAt(size, moved(row, last.height, size.height), moved(column, last.width, size.width))!;
}

function brushes(draft: FloodDraft): Brush<FloodBoard>[] {
  const ids = offered(draft);
  // Two colors of a picture may have been read as one.
  const hasSpare = draft.colors && ids.length < MAX_COLORS;
  return [
    {
      name: solver.nextColor,
      stroke: ({ cells }, first) => painting(colorAfter(ids, cells[first]!)),
    },
    ...colorBrushes(draft, hasSpare ? [...ids, ids.length] : ids, painting),
    {
      name: t.wall,
      stroke: ({ cells }, first) => painting(cells[first] === WALL ? ids[0]! : WALL),
    },
    {
      name: t.start,
      isUsedOnce: true,
      stroke: () => (board, start) => ({ ...board, start }),
    },
  ];
}

/** What a picture's reading took for walls becomes one more color. */
function withoutWalls(draft: FloodDraft): FloodDraft {
  const { board } = draft;
  const added = offered(draft).length;
  const cells = board.cells.map((cell) => (cell === WALL ? added : cell));
  return { ...draft, board: floodBoard({ ...board, cells }, board.start) };
}

export const floodKit: Kit<FloodBoard> = {
  sample: () => dealFlood({ width: 7, height: 7 }, 5, seeded("sample")),
  fromReading({ board, symbols: typed }) {
    const { cells, symbols } = inLikelyColors(board, typed);
    return { board: floodBoard({ ...board, cells }, board.start), symbols };
  },
  fromLink: (board, symbols) => linkedDraft(board, colorsOf(board), symbols),
  fromPicture: ({ grid, colors }, last, isAgain) => ({
    board: floodBoard(
      grid,
      isAgain ? startIn(grid, last.board) : grid.cells.findIndex((id) => id !== WALL),
    ),
    colors,
  }),
  resized(board, size) {
    const cells = refit(board.cells, board, size, colorsOf(board)[0] ?? 0);
    const start = movedCell(board.start, board, size);
    return floodBoard({ ...size, cells }, start < 0 ? startIn(size, board) : start);
  },
  cleared: (board) => floodBoard({ ...board, cells: board.cells.map(() => 0) }, board.start),

  createView(draft, options) {
    const nameOf = namesOf(draft);
    const symbols = draft.colors
      ? range(MAX_COLORS).map((id) => `${id + 1} ${nameOf(id).replace(/ \d+$/, "")}`)
      : draft.symbols;
    const view = createFloodView(draft.board, { ...options, symbols });
    const tiles = view.board.querySelectorAll(".tile");
    let start = draft.board.start;
    return {
      ...view,
      show(scene, marks) {
        view.show(scene, marks);
        set(tiles[start]!, { "aria-current": undefined });
        start = scene.board.start;
        set(tiles[start]!, { "aria-current": "location" });
      },
    };
  },
  viewKey: ({ symbols, colors }) => JSON.stringify([symbols, colors]),
  brushes,
  inks: (draft) => [
    ...colorBrushes(draft, offered(draft), painting),
    { name: t.wall, look: () => chip(WALL, ""), stroke: () => painting(WALL) },
  ],
  createGuess(edit, pickBrush) {
    const [words, count] = [h("span", { role: "status" }), h("span")];
    const move = button("link", () => pickBrush(t.start), t.moveStart);
    const walls = h(
      "p",
      "guess",
      count,
      button("link", () => edit(withoutWalls), t.notWalls),
    );
    return {
      element: h("div", "stack", h("p", "guess", words, move), walls),
      show(draft, brush) {
        const { board } = draft;
        const isInDoubt = isStartInDoubt(draft);
        const where = isInDoubt ? t.elsewhere : t.startsAt(placeName(board, board.start));
        words.classList.toggle("warning", isInDoubt);
        fill(words, brush === t.start ? t.tapStart : where);
        const { length } = board.cells.filter((cell) => cell === WALL);
        walls.hidden = length === 0;
        fill(count, t.walls(length));
      },
    };
  },

  moveName: (draft, move) => namesOf(draft)(move),
  moveLook: (draft, move) => chip(move, shortGlyphOf(draft, move)),
  moveList(draft, moves) {
    const nameOf = namesOf(draft);
    return moves.map((move) => chipOf(draft, move, nameOf(move)));
  },
};
