import { finish, type Search, type SearchLimits, solved } from "../../../core/search.ts";
import { hasStops, kindOf, type LightsBoard, switchesOf } from "../rules.ts";
import { searchAnyOrder } from "./any-order/search.ts";
import { quickSets } from "./linear/listing.ts";
import { searchLitOnly } from "./lit-only/search.ts";
import { searchStops } from "./stops/search.ts";

const MAX_MEMORY = 2 ** 27;

/** Where the shortest solutions can be listed, the one that uses the fewest switches. */
function* searchDials(board: LightsBoard, memoryLimit: number): Search {
  const sets = quickSets(board);
  if (!sets) return yield* searchAnyOrder(board, memoryLimit);
  const used = sets.map((set) => new Set(set).size);
  return solved(sets[used.indexOf(used.reduce((a, b) => Math.min(a, b)))]!);
}

function methodFor(board: LightsBoard) {
  if (kindOf(board) === "sequence") return hasStops(board) ? searchStops : searchLitOnly;
  return switchesOf(board) && board.states > 2 ? searchDials : searchAnyOrder;
}

/** The fewest presses that solve a board of any rules, or the proof that none do. */
export function searchLights(board: LightsBoard, limits: SearchLimits = {}): Search {
  return methodFor(board)(board, Math.min(limits.memoryLimit ?? MAX_MEMORY, MAX_MEMORY));
}

/** The proven par of a board that is small enough to search in one go. */
export function searchedPar(board: LightsBoard): number | undefined {
  const answer = finish(searchLights(board));
  return answer.status === "optimal" ? answer.moves.length : undefined;
}
