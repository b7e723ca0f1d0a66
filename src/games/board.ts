import type { Game } from "../core/game.ts";
import { type FloodBoard, flood } from "./flood/rules.ts";
import { type LightsBoard, lights } from "./lights-out/rules.ts";

export type Board = FloodBoard | LightsBoard;
export type GameId = Board["game"];
export type BoardOf<G extends GameId> = Extract<Board, { game: G }>;

export const GAME_IDS: readonly GameId[] = ["flood", "lights"];

export function rulesOf<B extends Board>(board: B): Game<B> {
  return { flood, lights }[board.game] as unknown as Game<B>;
}
