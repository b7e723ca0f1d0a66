import type { BoardOf, GameId } from "../../src/puzzles/board.ts";
import { FLOOD_DESIGN } from "../../src/puzzles/flood/design/design.ts";
import { LIGHTS_DESIGN } from "../../src/puzzles/lights/design/design.ts";
import type { Design } from "./choose.ts";

export const DESIGNS: { readonly [G in GameId]: Design<BoardOf<G>> } = {
  flood: FLOOD_DESIGN,
  lights: LIGHTS_DESIGN,
};
