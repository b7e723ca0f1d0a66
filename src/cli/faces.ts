import { erase } from "../core/puzzle.ts";
import * as faces from "../puzzles/all-commands.ts";
import type { Board, GameId } from "../puzzles/board.ts";
import { GAME_IDS } from "../puzzles/puzzles.ts";
import type { Reading } from "../puzzles/readers.ts";
import { FLAG, Refusal, TEXT } from "./args.ts";
import type { Face, Flags, SolveFace } from "./face.ts";

/** Only `solve` takes a puzzle that is not among `GAME_IDS`, and asks only for its `SolveFace`. */
export const FACES = Object.fromEntries(
  Object.entries(faces).map(([game, face]) => [game, erase<SolveFace<Board>>(face)]),
) as Record<GameId, Face<Board>>;

export const SOLVED_IDS = [...new Set([...GAME_IDS, ...Object.keys(FACES)])] as GameId[];

export const EXPLAINED = GAME_IDS.filter((game) => FACES[game].loadReasons);

export const OWN_COMMANDS = Object.fromEntries(
  Object.values(FACES).flatMap(({ commands = {} }) => Object.entries(commands)),
);

export const faceOf = ({ board }: Reading): Face<Board> => FACES[board.game];

export const moveName = (reading: Reading, move: number) => faceOf(reading).moveName(reading, move);

type Kind = "boardFlags" | "dealFlags";

/** The flags of every puzzle, since the arguments are parsed before the puzzle is known. */
export function flagsOf(kind: Kind): object {
  const flags = Object.values(FACES).flatMap((face) => Object.entries(face[kind] ?? {}));
  return Object.fromEntries(flags.map(([name, { value }]) => [name, value ? TEXT : FLAG]));
}

/** Picks a puzzle's own flags out of a command's, and refuses those of another puzzle. */
export function ownFlags(game: GameId, kind: Kind, values: Flags): Flags {
  const given = Object.keys(flagsOf(kind)).filter((name) => name in values);
  const misplaced = given.find((name) => !(name in FACES[game][kind]));
  if (misplaced) throw new Refusal(`--${misplaced} does not apply to ${game}.`);
  return Object.fromEntries(given.map((name) => [name, values[name]]));
}
