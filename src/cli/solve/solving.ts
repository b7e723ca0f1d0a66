// How `solve` answers a puzzle in which fewer moves are better.
import type { Solution, Solved } from "../../core/search.ts";
import type { Board, GameId } from "../../puzzles/board.ts";
import { search } from "../../puzzles/engines.ts";
import { boundsOf } from "../output/words.ts";
import type { Loaded, Solving } from "../puzzle.ts";
import { commandsOf, moveName, PUZZLE_COMMANDS } from "../puzzles.ts";

function toJson(reading: Loaded, solution: Solution): object {
  if ("cause" in solution) return solution;
  if (!("moves" in solution)) return { status: solution.status };
  const { status, lowerBound } = solution;
  const moves = solution.moves.map((move) => moveName(reading, move));
  return { status, length: moves.length, lowerBound, moves };
}

function toLine(reading: Loaded, solution: Solution): (string | number)[] {
  if ("cause" in solution) return [solution.status, `out of ${solution.cause}`];
  if (!("moves" in solution)) return [solution.status];
  const { status, moves } = solution;
  const length = status === "optimal" ? moves.length : boundsOf(solution);
  return [status, length, moves.map((move) => moveName(reading, move)).join(" ")];
}

function paragraphs(reading: Loaded, solution: Solution): string[] {
  const commands = commandsOf(reading);
  if (solution.status === "unknown") {
    return [
      commands.draw(reading),
      solution.cause
        ? "Unknown. This board has too many positions: the search ran out of memory."
        : "Unknown. The search stopped before it found a solution or ruled one out.",
    ];
  }
  const isSolved = "moves" in solution && solution.moves.length === 0;
  return isSolved
    ? [commands.draw(reading), "Already solved: 0 moves."]
    : commands.explain(reading, solution);
}

const FEWEST_MOVES: Solving<Board, Solution> = {
  search: (board) => search(board),
  progress: (best) => `The minimum is ${boundsOf(best as Solved)}`,
  toJson,
  toLine,
  paragraphs,
};

export const solvingOf = (game: GameId): Solving => PUZZLE_COMMANDS[game].solving ?? FEWEST_MOVES;
