// The options that say which board is meant, shared by `solve` and `review`.

import { mapAll, ok, type Result } from "../../core/result.ts";
import type { Tiling } from "../../core/tiling.ts";
import type { Board, GameId } from "../../puzzles/board.ts";
import { dialectOf, type Reading } from "../../puzzles/readers.ts";
import type { Message } from "../../reading/problems.ts";
import { readTiling } from "../output/tiling.ts";
import type { Flags } from "../puzzle.ts";
import { flagsOf, ownFlags, PUZZLE_COMMANDS } from "../puzzles.ts";
import { Refusal, TEXT } from "./args.ts";

export const BOARD_OPTIONS = { ...flagsOf("boardFlags"), board: TEXT, tiles: TEXT };

export interface BoardOptions {
  readonly game: GameId;
  readonly flags: Flags;
  readonly tiles?: Tiling | undefined;
}

export function readBoardOptions(game: GameId, values: Flags): BoardOptions {
  if (values.lines && values.board !== undefined)
    throw new Refusal("--lines reads a file, not --board.");
  const flags = ownFlags(game, "boardFlags", values);
  // A bad value is refused here, before any input is waited for.
  PUZZLE_COMMANDS[game].reader(flags);
  return { game, flags, tiles: readTiling(values.tiles as string | undefined) };
}

type Input = string | Uint8Array;

export function readWith(options: BoardOptions, input: Input): Result<Reading[], Message> {
  const { game, flags, tiles } = options;
  const read = PUZZLE_COMMANDS[game].reader(flags, tiles)(input);
  if (!tiles || !read.ok) return read;
  // A link, an ID or an object has not had the tiling yet, and other text may contradict it.
  return mapAll(read.value, (reading) => {
    if (reading.board.tiles === tiles) return ok(reading);
    const { fromText, toText } = dialectOf({ game }).puzzle;
    const tiled = fromText(`${toText(reading.board)};tiles=${tiles}`);
    return tiled.ok ? ok({ ...reading, board: tiled.value as Board }) : tiled;
  });
}
