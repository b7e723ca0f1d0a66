import type { Random } from "../core/random.ts";
import { fromText, toText } from "../formats/board-text.ts";
import type { GameId } from "../games/board.ts";
import { dealFlood } from "../games/flood/generate.ts";
import { dealLights, parFor } from "../games/lights-out/generate.ts";
import { searchSmall } from "../games/lights-out/solve-small.ts";
import { freeMatch, type Match } from "./match.ts";
import type { Deal, Saves } from "./saves.ts";

type Range = readonly [least: number, most: number];

export const DEAL_LIMITS: Record<GameId, { side: Range; level: Range }> = {
  flood: { side: [5, 20], level: [3, 10] },
  lights: { side: [3, 9], level: [0, 2] },
};

const FIRST_DEAL: Record<GameId, Deal> = {
  flood: { side: 10, level: 5 },
  lights: { side: 5, level: 1 },
};

const LEVELS = ["easy", "medium", "hard"] as const;

export function lastDeal(saves: Saves, game: GameId): Deal {
  const within = (value: number, [least, most]: Range) => value >= least && value <= most;
  const { side, level } = DEAL_LIMITS[game];
  const isSound = (deal: Deal) => within(deal.side, side) && within(deal.level, level);
  return saves.get("deal", game, isSound) ?? FIRST_DEAL[game];
}

/** Makes `match` the one that free play resumes. */
export function rememberDeal(saves: Saves, match: Match, deal: Deal): void {
  saves.set("deal", match.start.game, { ...deal, board: toText(match.start) });
}

export function dealMatch(game: GameId, { side, level }: Deal, random: Random): Match {
  const size = { width: side, height: side };
  if (game === "flood") return freeMatch(dealFlood(size, level, random));
  const par = parFor(size, LEVELS[level]!);
  for (;;) {
    const board = dealLights(size, par, random, searchSmall);
    if (board) return freeMatch(board);
  }
}

export function resumedMatch(saves: Saves, game: GameId): Match | undefined {
  const board = fromText(game, lastDeal(saves, game).board ?? "");
  return board.ok ? freeMatch(board.value) : undefined;
}
