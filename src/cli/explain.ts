// Boards and solutions, told so that a person can follow them.
import { place } from "../core/grid.ts";
import type { Solution, Solved } from "../core/search.ts";
import { toText } from "../formats/board-text.ts";
import { asReading, type Reading } from "../formats/read.ts";
import { repair } from "../games/lights-out/repair.ts";
import { isWrong, type LightsBoard } from "../games/lights-out/rules.ts";
import type { Deal } from "../library/generate.ts";
import { boundsOf, counted } from "./answer.ts";
import { drawBoard, drawLights, drawMoves } from "./draw.ts";

export function explain(reading: Reading, solution: Solution): string {
  return [heading(reading), ...paragraphs(reading, solution)].join("\n\n");
}

export function showDeal({ board, par, date }: Deal & { date?: string }, json = false): string {
  const text = toText(board);
  if (json) return JSON.stringify({ board: text, par, date });
  const reading = asReading(board);
  const title = date ? `${date}: ${heading(reading)}` : heading(reading);
  return [title, drawBoard(reading), `Par ${par}\n${text}`].join("\n\n");
}

export function heading({ board }: Reading): string {
  const size = `${board.width}x${board.height}`;
  if (board.game === "flood") {
    const [row, column] = place(board, board.start);
    const colors = counted(new Set(board.cells).size, "color");
    return `Flood It, ${size}, ${colors}, from row ${row}, column ${column}`;
  }
  const variants = [
    board.shapes ? "its own press shapes" : board.wrap && "edges wrap",
    board.allOn && "the aim is all on",
  ];
  return `${["Lights Out", size, ...variants.filter(Boolean)].join(", ")} (# is lit)`;
}

function paragraphs(reading: Reading, solution: Solution): string[] {
  const { board } = reading;
  if (solution.status === "unsolvable") return whyNot(board as LightsBoard, solution.proof);
  const { moves } = solution;
  if (moves.length === 0) return [drawBoard(reading), "Already solved: 0 moves."];
  if (board.game === "flood") {
    const length = counted(moves.length, "move");
    return [drawBoard(reading), verdict(length, solution), drawMoves(reading, moves)];
  }
  return [
    drawLights(board, moves),
    verdict(counted(moves.length, "press", "presses"), solution),
    `Press the squares in brackets, in any order.\n${drawMoves(reading, moves)}`,
  ];
}

function verdict(length: string, solution: Solved): string {
  if (solution.status === "optimal") return `Optimal: ${length}. No solution is shorter.`;
  return `Best found: ${length}. The search stopped early; the minimum is ${boundsOf(solution)}.`;
}

function whyNot(board: LightsBoard, proof: readonly number[]): string[] {
  const wrong = proof.filter((cell) => isWrong(board, cell)).length;
  const { cells, isSmallest } = repair(board);
  const places = cells.map((cell) => place(board, cell).join(", column "));
  return [
    drawLights(board, proof),
    `Unsolvable. Every press flips an even number of the squares in brackets,\n` +
      `but an odd number of them (${wrong}) must change.`,
    `To make it solvable, toggle ${counted(cells.length, "square")} without the neighbors` +
      `${isSmallest ? "; no fewer will do" : ""}.\n${places.map((at) => `Row ${at}`).join("\n")}`,
  ];
}
