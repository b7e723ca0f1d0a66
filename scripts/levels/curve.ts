// A campaign's figures, as docs/levels.md gives them.
import type { Campaign } from "../../src/core/campaign.ts";
import type { Puzzle } from "../../src/core/puzzle.ts";
import type { Board } from "../../src/puzzles/board.ts";
import { type Design, measureOf } from "./choose.ts";
import { greedyCanWin, twoAheadLength } from "./measure.ts";

const HEADINGS = ["chapter", "par", "difficulty of each level", "mean", "greedy makes par"];

const row = (cells: readonly (string | number)[]) => `| ${cells.join(" | ")} |`;

/** A Markdown table, with a row for each chapter. */
export function curveOf<B extends Board>(puzzle: Puzzle<B>, design: Design<B>, campaign: Campaign) {
  const { heuristic } = design;
  const player = design.player ?? {
    name: "two ahead",
    makesPar: (board: B, par: number) => twoAheadLength(heuristic, board, par + 1) === par,
  };
  const rows = campaign.map(({ name, levels }, chapter) => {
    const figures = levels.map(([text, par]) => {
      const read = puzzle.fromText(text);
      if (!read.ok) throw new Error(`${text} is not board text.`);
      const board = read.value;
      return {
        difficulty: measureOf(heuristic, design.plans[chapter]!, board, par),
        isGreedy: greedyCanWin(heuristic, board, par),
        isShallow: player.makesPar(board, par),
      };
    });
    const pars = levels.map(([, par]) => par);
    const mean = figures.reduce((total, { difficulty }) => total + difficulty, 0) / levels.length;
    return row([
      name,
      `${Math.min(...pars)}–${Math.max(...pars)}`,
      figures
        .map(({ difficulty }) => difficulty.toFixed(design.plans[chapter]!.measure ? 0 : 1))
        .join(" "),
      mean.toFixed(1),
      figures.filter(({ isGreedy }) => isGreedy).length,
      figures.filter(({ isShallow }) => isShallow).length,
    ]);
  });
  const headings = [...HEADINGS, `${player.name} makes par`];
  return [row(headings), row(headings.map(() => "---")), ...rows].join("\n");
}
