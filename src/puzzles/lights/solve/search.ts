import { finish, type Search, type SearchLimits } from "../../../core/search.ts";
import { kindOf, type LightsBoard } from "../rules.ts";
import { searchAnyOrder } from "./any-order.ts";
import { searchLitOnly } from "./lit-only/search.ts";

const MAX_MEMORY = 2 ** 27;

/** The fewest presses that solve a board of any rules, or the proof that none do. */
export function searchLights(board: LightsBoard, limits: SearchLimits = {}): Search {
  const search = kindOf(board) === "sequence" ? searchLitOnly : searchAnyOrder;
  return search(board, Math.min(limits.memoryLimit ?? MAX_MEMORY, MAX_MEMORY));
}

/** The proven par of a board that is small enough to search in one go. */
export function searchedPar(board: LightsBoard): number | undefined {
  const answer = finish(searchLights(board));
  return answer.status === "optimal" ? answer.moves.length : undefined;
}
