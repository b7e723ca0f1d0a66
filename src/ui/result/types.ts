import type { Standing } from "../../player/friends/friends.ts";
import type { Face, ModeFace } from "../face.ts";
import type { Game } from "../play/types.ts";
import type { Scoring } from "./scoring.ts";

/** What standings, replays and shared results need of a game. */
export interface Ranked extends Pick<Game, "match" | "services" | "reload" | "aside"> {
  readonly face: Pick<Face, "createView" | "moveName">;
  readonly modeFace: Pick<ModeFace, "title" | "address" | "isLettered">;
  /** By default, the fewest moves. */
  readonly scoring?: Scoring;
  snapshot(): Standing;
}
