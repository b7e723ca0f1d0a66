// A campaign's figures, as docs/levels.md gives them.
import type { Campaign } from "../../src/core/campaign.ts";
import type { Puzzle } from "../../src/core/puzzle.ts";
import type { Board } from "../../src/puzzles/board.ts";
import { difficultyOf, type Eye, greedyCanWin, routeOf, twoAheadLength } from "./measure.ts";

const HEADINGS = [
  "chapter",
  "par",
  "difficulty of each level, in bits",
  "mean",
  "greedy makes par",
  "two ahead makes par",
];

const row = (cells: readonly (string | number)[]) => `| ${cells.join(" | ")} |`;

/** A Markdown table, with a row for each chapter. */
export function curveOf<B extends Board>(puzzle: Puzzle<B>, eye: Eye<B>, campaign: Campaign) {
  const rows = campaign.map(({ name, levels }) => {
    const figures = levels.map(([text, par]) => {
      const read = puzzle.fromText(text);
      if (!read.ok) throw new Error(`${text} is not board text.`);
      const board = read.value;
      return {
        bits: difficultyOf(eye, routeOf(eye, board)),
        isGreedy: greedyCanWin(eye, board, par),
        isShallow: twoAheadLength(eye, board, par + 1) === par,
      };
    });
    const pars = levels.map(([, par]) => par);
    const mean = figures.reduce((total, { bits }) => total + bits, 0) / levels.length;
    return row([
      name,
      `${Math.min(...pars)}–${Math.max(...pars)}`,
      figures.map(({ bits }) => bits.toFixed(1)).join(" "),
      mean.toFixed(1),
      figures.filter(({ isGreedy }) => isGreedy).length,
      figures.filter(({ isShallow }) => isShallow).length,
    ]);
  });
  return [row(HEADINGS), row(HEADINGS.map(() => "---")), ...rows].join("\n");
}
