import type { Size } from "../../core/grid.ts";
import { type Search, type SearchLimits, type Solved, solved } from "../../core/search.ts";
import { type Bits, type Group, groupsOf, toBits, toCells } from "./bits.ts";
import { searchClasses } from "./classes.ts";
import { localSearch } from "./local-search.ts";
import { isWrong, type LightsBoard, wrongCells } from "./rules.ts";
import { parityChecks, systemOf } from "./system.ts";
import { type Best, type Work, walk } from "./walk.ts";

/** Up to this many independent patterns, no method beats trying all their sums. */
const SMALL_KERNEL = 12;
/** Past this many, trying all their sums takes more than seconds. */
const WALKABLE_KERNEL = 24;
const MAX_MEMORY = 2 ** 27;

/** Looks for the sum of quiet patterns that leaves the fewest presses. */
function* lighten(best: Best, kernel: readonly Bits[], size: Size, memoryLimit: number): Work {
  if (kernel.length > SMALL_KERNEL) {
    yield;
    if (yield* searchClasses(best, kernel, size, memoryLimit)) return;
  }
  // Groups share no square, so each is minimized by itself.
  const large: Group[] = [];
  for (const group of groupsOf(kernel)) {
    if (group.patterns.length > WALKABLE_KERNEL) large.push(group);
    else yield* walk(best, group.patterns);
  }
  // Outside the large groups, no solution has fewer presses than this one.
  const settled = best.presses.map((word, index) =>
    large.reduce((rest, { squares }) => rest & ~squares[index]!, word),
  );
  best.lowerBound = Math.max(best.lowerBound, toCells(settled).length);
  const open = large.flatMap(({ patterns }) => patterns);
  yield* localSearch(best, open);
}

/** The fewest presses that solve a board, in ascending order, or the proof that none do. */
export function* searchLights(board: LightsBoard, limits: SearchLimits = {}): Search {
  const area = board.cells.length;
  const wrong = wrongCells(board);
  const { effects, kernel, pressesFor } = systemOf(board);
  const presses = pressesFor(wrong);
  if (!presses) {
    const proof = parityChecks(board).find(
      (check) => check.filter((cell) => isWrong(board, cell)).length % 2,
    )!;
    return { status: "unsolvable", proof: proof.toSorted((a, b) => a - b) };
  }

  const widestPress = Math.max(1, ...effects.map((cells) => cells.length));
  const lowerBound = Math.ceil(wrong.length / widestPress);
  if (presses.length <= lowerBound) return solved(presses.sort((a, b) => a - b));

  const best = { presses: toBits(presses, area), weight: presses.length, lowerBound };
  const patterns = kernel.map((pattern) => toBits(pattern, area));
  const memoryLimit = Math.min(limits.memoryLimit ?? MAX_MEMORY, MAX_MEMORY);
  let answer: Solved | undefined;
  for (const _ of lighten(best, patterns, board, memoryLimit)) {
    if (best.weight <= best.lowerBound) break;
    if (answer?.moves.length !== best.weight || answer.lowerBound !== best.lowerBound) {
      answer = solved(toCells(best.presses), best.lowerBound);
    }
    yield answer;
  }
  return solved(toCells(best.presses), best.lowerBound);
}
