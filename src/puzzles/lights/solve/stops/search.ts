import {
  OUT_OF_MEMORY,
  type Progress,
  type Search,
  solved,
  UNKNOWN,
} from "../../../../core/search.ts";
import { pausing } from "../../../../core/work.ts";
import { type LightsBoard, lampsOf } from "../../rules.ts";
import { proofOf } from "../linear/system.ts";
import { lockOf } from "./lock.ts";
import { bytesEach, Sweep } from "./sweep.ts";
import { netThrows } from "./throws.ts";

/** So many positions are searched under even the smallest memory limit. */
const ALWAYS_FIT = 2 ** 16;
/** A lock that does not fit is first searched this narrowly, for an early answer. */
const NARROW = 2 ** 9;
/** The memory is shared among at most this many depths. */
const DEPTHS = 128;

/** The proof is empty where it is only the stops that forbid a win. */
function* refute(board: LightsBoard): Search {
  return { status: "unsolvable", proof: (yield* pausing(UNKNOWN, proofOf(board))) ?? [] };
}

/**
 * The fewest throws, in order, that take no lamp past a stop. It allows ever longer detours from the
 * net throws until one wins. Where the positions fit in memory, no other changes switch less often.
 */
export function* searchStops(board: LightsBoard, memoryLimit: number): Search {
  const throws = netThrows(board);
  if (!throws) return yield* refute(board);
  const lock = lockOf(board, throws);
  const { least } = lock;
  const positions = board.states ** lampsOf(board).length;
  if (least >= positions) return yield* refute(board);

  const capacity = Math.max(ALWAYS_FIT, Math.floor(memoryLimit / bytesEach(lock)));
  const widths =
    positions <= capacity ? [Infinity] : [NARROW, capacity / Math.min(least + 1, DEPTHS)];
  let best: Progress = UNKNOWN;
  let lowerBound = least;
  for (const width of widths) {
    for (let detour = 0; ; detour = 2 * detour + 2) {
      const known: number = "moves" in best ? best.moves.length : Infinity;
      const length = Math.min(least + detour, known);
      const sweep = new Sweep(lock);
      const moves: number[] | undefined = yield* pausing(
        best,
        sweep.run({ length, width, capacity }),
      );
      const { isShort, isCrowded } = sweep;
      if (!isCrowded) {
        if (moves) return solved(moves);
        if (!isShort) return yield* refute(board);
        lowerBound = Math.max(lowerBound, length + 1);
      }
      if (moves) best = solved(moves, lowerBound);
      else if ("moves" in best) best = solved(best.moves, lowerBound);
      if (moves || !isShort || length === known || sweep.positions.count >= capacity) break;
    }
    if (best.status === "optimal") return best;
  }
  return "moves" in best ? best : OUT_OF_MEMORY;
}
