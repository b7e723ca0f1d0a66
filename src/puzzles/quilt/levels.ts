import type { Campaign } from "../../core/campaign.ts";

export const CAMPAIGN: Campaign = [{ name: "The center", levels: [["000/010/000", 1]] }];
