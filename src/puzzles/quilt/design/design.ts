// The design of Quilt's campaign.
import type { Design } from "../../../../scripts/levels/choose.ts";
import type { Heuristic } from "../../../../scripts/levels/measure.ts";
import { pick, seeded } from "../../../core/random.ts";
import { type QuiltBoard, quilt, quiltBoard, regionsOf } from "../rules.ts";
import { CHAPTERS, type Chapter } from "./chapters.ts";
import { oneRegionMakesPar, usefulMoves } from "./measure.ts";
import { MOTIFS } from "./motifs.ts";

const heuristic: Heuristic<QuiltBoard> = {
  left: (board) => (quilt.isSolved(board) ? 0 : regionsOf(board).length),
  // Recoloring a finished island joins nothing, and must still have a chance.
  appeal: (joined) => Math.max(1, joined),
  moves: usefulMoves,
};

const boardsOf = ({ palette, hasGoal, levels }: Chapter): QuiltBoard[] =>
  levels.map(([motif, seed, count]) => {
    const [colors, random] = [palette.slice(0, count), seeded(`${motif} ${seed}`)];
    const grid = MOTIFS[motif](colors, random);
    return quiltBoard(grid, hasGoal ? pick(colors, random) : undefined);
  });

export const design: Design<QuiltBoard> = {
  heuristic,
  plans: CHAPTERS.map((chapter) => ({ name: chapter.name, makers: boardsOf(chapter) })),
  player: { name: "one region", makesPar: oneRegionMakesPar },
};
