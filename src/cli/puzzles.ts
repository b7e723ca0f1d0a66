import { erase } from "../core/puzzle.ts";
import * as all from "../puzzles/all-commands.ts";
import type { Board, GameId } from "../puzzles/board.ts";
import { GAME_IDS } from "../puzzles/puzzles.ts";
import type { Reading } from "../puzzles/readers.ts";
import { FLAG, Refusal, TEXT } from "./input/args.ts";
import type { Flags, PuzzleCommands, SolveCommand } from "./puzzle.ts";

/** Only `solve` takes a puzzle that is not among `GAME_IDS`, and asks only for its `SolveCommand`. */
export const PUZZLE_COMMANDS = Object.fromEntries(
  Object.entries(all).map(([game, commands]) => [game, erase<SolveCommand<Board>>(commands)]),
) as Record<GameId, PuzzleCommands<Board>>;

export const SOLVED_IDS = [...new Set([...GAME_IDS, ...Object.keys(PUZZLE_COMMANDS)])] as GameId[];

export const EXPLAINED = GAME_IDS.filter((game) => PUZZLE_COMMANDS[game].loadReasons);

export const OWN_COMMANDS = Object.fromEntries(
  Object.values(PUZZLE_COMMANDS).flatMap(({ commands = {} }) => Object.entries(commands)),
);

export const commandsOf = ({ board }: Reading): PuzzleCommands<Board> =>
  PUZZLE_COMMANDS[board.game];

export const moveName = (reading: Reading, move: number) =>
  commandsOf(reading).moveName(reading, move);

type Kind = "boardFlags" | "dealFlags";

/** The flags of every puzzle, since the arguments are parsed before the puzzle is known. */
export function flagsOf(kind: Kind): object {
  const flags = Object.values(PUZZLE_COMMANDS).flatMap((commands) =>
    Object.entries(commands[kind] ?? {}),
  );
  return Object.fromEntries(flags.map(([name, { value }]) => [name, value ? TEXT : FLAG]));
}

/** Picks a puzzle's own flags out of a command's, and refuses those of another puzzle. */
export function ownFlags(game: GameId, kind: Kind, values: Flags): Flags {
  const given = Object.keys(flagsOf(kind)).filter((name) => name in values);
  const misplaced = given.find((name) => !(name in PUZZLE_COMMANDS[game][kind]));
  if (misplaced) throw new Refusal(`--${misplaced} does not apply to ${game}.`);
  return Object.fromEntries(given.map((name) => [name, values[name]]));
}
