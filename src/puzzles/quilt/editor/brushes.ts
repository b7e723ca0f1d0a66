import solver from "#text/solver";
import { range } from "../../../core/grid.ts";
import { regionAt } from "../../../core/regions.ts";
import { chip } from "../../../ui/colors/colors.ts";
import { withCell } from "../../../ui/solver/board/cells.ts";
import { colorAfter, colorBrushes } from "../../../ui/solver/board/colors.ts";
import type { Brush } from "../../../ui/solver/kit.ts";
import type { Draft } from "../../../ui/solver/state.ts";
import { MAX_COLORS } from "../limits.ts";
import { GAP, type QuiltBoard, quiltBoard } from "../rules.ts";
import t from "../words/en/solver.ts";

const FEWEST_OFFERED = 5;

/** The board's colors, those that it came in, and a spare, so that any number can be reached. */
export function offered({ board, colors, symbols }: Draft<QuiltBoard>): number[] {
  const typed = symbols && range(symbols.length).filter((id) => symbols[id]);
  const given = colors ? range(colors.length) : (typed ?? range(FEWEST_OFFERED));
  const ids = [...new Set([...board.colors, ...given])].sort((a, b) => a - b);
  const hasSpare = ids.length > board.colors.length || ids.length >= MAX_COLORS;
  return hasSpare ? ids : [...ids, range(MAX_COLORS).find((id) => !ids.includes(id))!];
}

const painting = (value: number) => (board: QuiltBoard, cell: number) =>
  quiltBoard(withCell(board, cell, value), board.goal);

export const inks = (draft: Draft<QuiltBoard>): Brush<QuiltBoard>[] => [
  ...colorBrushes(draft, offered(draft), painting),
  { name: t.gap, look: () => chip(GAP, ""), stroke: () => painting(GAP) },
];

export function brushes(draft: Draft<QuiltBoard>): Brush<QuiltBoard>[] {
  const ids = offered(draft);
  return [
    {
      name: solver.nextColor,
      stroke: ({ cells }, first) => painting(colorAfter(ids, cells[first]!)),
    },
    ...inks(draft),
    // An outline and one tap then paint a large area.
    {
      name: t.fill,
      stroke(from, first) {
        const area = new Set(regionAt(from, first));
        const color = colorAfter(ids, from.cells[first]!);
        const cells = from.cells.map((old, cell) => (area.has(cell) ? color : old));
        return () => quiltBoard({ ...from, cells }, from.goal);
      },
    },
  ];
}
