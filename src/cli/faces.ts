import type { Board, BoardOf, GameId } from "../puzzles/board.ts";
import { floodFace } from "../puzzles/flood/command/face.ts";
import { lightsFace } from "../puzzles/lights/command/face.ts";
import type { Reading } from "../puzzles/readers.ts";
import { Refusal } from "./args.ts";
import type { Face, Flags, FlagTypes } from "./face.ts";

export const FACES: { readonly [G in GameId]: Face<BoardOf<G>> } = {
  flood: floodFace,
  lights: lightsFace,
};

export const faceOf = ({ board }: Reading): Face<Board> => FACES[board.game];

export const moveName = (reading: Reading, move: number) => faceOf(reading).moveName(reading, move);

type Kind = "boardFlags" | "dealFlags";

/** The flags of every puzzle, since the arguments are parsed before the puzzle is known. */
export function flagsOf(kind: Kind): object {
  return Object.assign({}, ...Object.values(FACES).map((face): FlagTypes => face[kind]));
}

/** Picks a puzzle's own flags out of a command's, and refuses those of another puzzle. */
export function ownFlags(game: GameId, kind: Kind, values: Flags): Flags {
  const given = Object.keys(flagsOf(kind)).filter((name) => name in values);
  const misplaced = given.find((name) => !(name in FACES[game][kind]));
  if (misplaced) throw new Refusal(`--${misplaced} does not apply to ${game}.`);
  return Object.fromEntries(given.map((name) => [name, values[name]]));
}
