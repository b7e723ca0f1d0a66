// The boards in whatever is pasted into a pack: all that the solver reads, and links to levels.

import t from "#text/packs";
import problems from "#text/problems";
import { MAX_TEXT } from "../../core/board-text.ts";
import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import type { GameId } from "../../puzzles/board.ts";
import { levelsPath } from "../../puzzles/names.ts";
import { readBoards, readLink } from "../../puzzles/readers.ts";
import { explain } from "../shell/refusal.ts";

type Read<T> = Result<T, string>;

/** A link to a level, to a pack, or to one level of a pack; or a friend's result on one. */
function readLevelsLink(puzzleId: string, link: string): Read<readonly AnyBoard[]> {
  if (!link.includes(levelsPath(puzzleId))) return fail(t.refusals["other-game"]);
  const read = readLink(puzzleId as GameId, link.slice(link.indexOf("#")));
  if (!read.ok) return fail(explain(read.error));
  return read.value.length > 0 ? read : fail(problems.describe({ code: "bad-link" }));
}

/** The error, and each note on what was skipped, is in words. */
export function readPaste(
  puzzle: Puzzle,
  pasted: string,
): Read<{ boards: AnyBoard[]; notes: string[] }> {
  const parts = pasted.length > MAX_TEXT ? [pasted] : pasted.split(/(\s+)/);
  for (const [index, part] of parts.entries()) {
    if (part.length > MAX_TEXT || !part.includes("/levels/#")) continue;
    const linked = readLevelsLink(puzzle.id, part);
    if (!linked.ok) return linked;
    parts[index] = linked.value.map((board) => `#board=${puzzle.toText(board)}`).join("\n");
  }
  const read = readBoards(puzzle.id as GameId, parts.join(""));
  if (!read.ok) return fail(problems.describe(read.error));
  const notes = read.value.flatMap((reading) => reading.notes.map(problems.describe));
  return ok({ boards: read.value.map(({ board }) => board), notes });
}
