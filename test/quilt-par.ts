import { expect } from "vitest";
import { finish } from "../src/core/search.ts";
import { searchQuilt } from "../src/puzzles/quilt/solve/search.ts";
import { toText } from "../src/puzzles/quilt/text.ts";

/** A par that is proved soon enough for a hint. The search pauses by work done, not by the clock. */
export function quickPar(board) {
  let pauses = 0;
  const { status, moves } = finish(searchQuilt(board), () => ++pauses > 60);
  expect(status, toText(board)).toBe("optimal");
  return moves.length;
}
