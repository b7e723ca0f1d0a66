import { finish } from "../src/core/search.ts";
import { CAMPAIGN } from "../src/puzzles/flood/levels.ts";
import { floodPuzzle } from "../src/puzzles/flood/puzzle.ts";
import { colorsOf, type FloodBoard, flood } from "../src/puzzles/flood/rules.ts";
import { searchFlood } from "../src/puzzles/flood/solve/search.ts";

function shortestRoute(board: FloodBoard): readonly number[] {
  const solution = finish(searchFlood(board));
  if (solution.status !== "optimal") throw new Error("The search did not finish.");
  return solution.moves;
}

/**
 * The position after each move off a shortest route that loses par, with the moves that par leaves.
 * A move that takes nothing is left out: it is easily explained, and would flatter the share.
 */
export function slipsOn(start: FloodBoard): { board: FloodBoard; left: number }[] {
  const route = shortestRoute(start);
  return route.flatMap((_, made) => {
    const before = route.slice(0, made).reduce(flood.play, start);
    const left = route.length - made - 1;
    return colorsOf(start)
      .filter((color) => color !== before.cells[before.start])
      .filter((color) => flood.affected(before, color).length > 0)
      .map((color) => ({ board: flood.play(before, color), left }))
      .filter(({ board }) => shortestRoute(board).length > left);
  });
}

export const levelsUpTo = (most: number): FloodBoard[] =>
  CAMPAIGN.flatMap(({ levels }) => levels).flatMap(([text, par]) => {
    const board = floodPuzzle.fromText(text);
    return board.ok && par <= most ? [board.value] : [];
  });
