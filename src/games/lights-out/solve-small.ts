import { finish, type Search, type Solved, solved } from "../../core/search.ts";
import { toBits, toCells } from "./bits.ts";
import { systemOf } from "./linear.ts";
import { type LightsBoard, wrongCells } from "./rules.ts";
import { walk } from "./walk.ts";

/** Some presses that solve a board, if any do. */
export function anySolution(board: LightsBoard): number[] | undefined {
  return systemOf(board).pressesFor(wrongCells(board));
}

/**
 * Tries every solution of a solvable board: four on 5×5, and at most 256 up to 9×9. Game pages deal
 * with this, and leave the methods for large kernels to the worker.
 */
export function* searchSmall(board: LightsBoard): Search {
  const area = board.cells.length;
  const presses = anySolution(board)!;
  const best = { presses: toBits(presses, area), weight: presses.length, lowerBound: 0 };
  const patterns = systemOf(board).kernel.map((pattern) => toBits(pattern, area));
  for (const _ of walk(best, patterns)) yield solved(toCells(best.presses), 0);
  return solved(toCells(best.presses));
}

/** Up to this many independent quiet patterns, trying every solution takes no time. */
const QUICK_KERNEL = 12;

/** The proven par of a solvable board, where that is instant. */
export function quickPar(board: LightsBoard): number | undefined {
  if (systemOf(board).kernel.length > QUICK_KERNEL || !anySolution(board)) return undefined;
  return (finish(searchSmall(board)) as Solved).moves.length;
}
