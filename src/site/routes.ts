import type { GameId } from "../games/board.ts";

export const GAME_PATH: Record<GameId, string> = { flood: "flood-it/", lights: "lights-out/" };

export const DAILY_PATH: Record<GameId, string> = {
  flood: "flood-it/daily/",
  lights: "lights-out/",
};

/** Resumes the last free board or deals one, and is then replaced by that board's own URL. */
export const FREE = "#free";
