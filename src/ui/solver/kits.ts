import type { BoardOf, GameId } from "../../puzzles/board.ts";
import { floodKit } from "../../puzzles/flood/editor/kit.ts";
import { lightsKit } from "../../puzzles/lights/editor/kit.ts";
import type { Kit } from "./kit.ts";

const KITS: { readonly [G in GameId]: Kit<BoardOf<G>> } = {
  flood: floodKit,
  lights: lightsKit,
};

export const kitOf = (game: GameId): Kit => KITS[game] as unknown as Kit;
