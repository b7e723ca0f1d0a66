// `npm run levels [PUZZLE]`: chooses a campaign, writes it beside its puzzle, and prints its
// curve. The seeds are fixed, so a run with no change to the designs changes no file.

import { writeFile } from "node:fs/promises";
import type { Campaign } from "../../src/core/campaign.ts";
import { erase, type Puzzle } from "../../src/core/puzzle.ts";
import type { Board } from "../../src/puzzles/board.ts";
import { byPuzzle } from "../../src/puzzles/folders.ts";
import { GAME_IDS, PUZZLES } from "../../src/puzzles/puzzles.ts";
import { chooseCampaign, type Design } from "./choose.ts";
import { curveOf } from "./curve.ts";

export const DESIGNS = byPuzzle<Design<Board>>(
  import.meta.glob("../../src/puzzles/*/design/design.ts", { eager: true, import: "design" }),
);

function sourceOf(campaign: Campaign): string {
  const chapters = campaign.map(({ name, lesson, isFeatured, levels }) => {
    const more = (lesson ? ` lesson: "${lesson}",` : "") + (isFeatured ? " isFeatured: true," : "");
    const lines = levels.map(([text, par]) => `    ["${text}", ${par}],\n`);
    return `  { name: "${name}",${more} levels: [\n${lines.join("")}  ] },\n`;
  });
  return `// Written by \`npm run levels\`. A released level keeps its board and its number.
import type { Campaign } from "../../core/campaign.ts";

// biome-ignore format: one level a line
export const CAMPAIGN: Campaign = [\n${chapters.join("")}];\n`;
}

export async function main(games: string[]): Promise<void> {
  for (const game of GAME_IDS.filter((id) => games.length === 0 || games.includes(id))) {
    const design = DESIGNS[game];
    if (!design) continue;
    const file = `src/puzzles/${game}/levels.ts`;
    const campaign = chooseCampaign(design);
    await writeFile(file, sourceOf(campaign));
    console.log(`${file}\n\n${curveOf(erase<Puzzle<Board>>(PUZZLES[game]), design, campaign)}\n`);
  }
}
