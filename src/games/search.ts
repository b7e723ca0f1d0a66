import type { Search, SearchLimits } from "../core/search.ts";
import type { Board } from "./board.ts";
import { searchFlood } from "./flood/solve.ts";
import { searchLights } from "./lights-out/solve.ts";

/** The search for a shortest solution of a board of either game. */
export function search(board: Board, limits?: SearchLimits): Search {
  return board.game === "flood" ? searchFlood(board, limits) : searchLights(board, limits);
}
