// The options that say which board is meant, shared by `solve` and `review`.
import { fail, ok, type Result } from "../core/result.ts";
import type { Tiling } from "../core/tiling.ts";
import type { GameId } from "../puzzles/board.ts";
import { fromText, toText } from "../puzzles/board-text.ts";
import type { Reading } from "../puzzles/readers.ts";
import type { Message } from "../reading/problems.ts";
import { TEXT } from "./args.ts";
import type { Flags } from "./face.ts";
import { FACES, flagsOf, ownFlags } from "./faces.ts";
import { readTiling } from "./tiling.ts";

export const BOARD_OPTIONS = { ...flagsOf("boardFlags"), board: TEXT, tiles: TEXT };

export interface BoardOptions {
  readonly game: GameId;
  readonly flags: Flags;
  readonly tiles?: Tiling | undefined;
}

export function readBoardOptions(game: GameId, values: Flags): BoardOptions {
  const flags = ownFlags(game, "boardFlags", values);
  // A bad value is refused here, before any input is waited for.
  FACES[game].reader(flags);
  return { game, flags, tiles: readTiling(values.tiles as string | undefined) };
}

type Input = string | Uint8Array;

export function readWith(options: BoardOptions, input: Input): Result<Reading[], Message> {
  const { game, flags, tiles } = options;
  const reader = FACES[game].reader(flags);
  let read = reader(input);
  if (!tiles) return read;
  const suffix = `;tiles=${tiles}`;
  // Walls that cut off a square may not cut off the same tile of another tiling.
  if (!read.ok && read.error.code === "walled-off") {
    const retried = reader(Buffer.from(input).toString().trimEnd() + suffix);
    if (retried.ok) read = retried;
  }
  if (!read.ok) return read;
  const readings: Reading[] = [];
  for (const reading of read.value) {
    const { board } = reading;
    const tiled = board.tiles === tiles ? ok(board) : fromText(game, toText(board) + suffix);
    if (!tiled.ok) return tiled;
    readings.push({ ...reading, board: tiled.value });
  }
  return ok(readings);
}

export function readOneWith(options: BoardOptions, input: Input): Result<Reading, Message> {
  const read = readWith(options, input);
  if (!read.ok) return read;
  const count = read.value.length;
  return count === 1 ? ok(read.value[0]!) : fail({ code: "several-boards", count });
}
