import type { Campaign } from "../core/campaign.ts";
import type { GameId } from "./board.ts";

/** Each puzzle's levels, which load when they are asked for. `npm run levels` writes them. */
export const CAMPAIGNS: Record<GameId, () => Promise<Campaign>> = {
  flood: async () => (await import("./flood/levels.ts")).CAMPAIGN,
  lights: async () => (await import("./lights/levels.ts")).CAMPAIGN,
};
