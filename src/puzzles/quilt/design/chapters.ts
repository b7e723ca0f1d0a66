// Which patterns the campaign has. docs/levels.md says how they were picked.
import type { MOTIFS } from "./motifs.ts";

export interface Chapter {
  readonly name: string;
  /** A level takes the first few. */
  readonly palette: readonly number[];
  readonly hasGoal?: boolean;
  /** The first teaches the idea. */
  readonly levels: readonly (readonly [motif: keyof typeof MOTIFS, seed: number, colors: number])[];
}

const [BLUE, CORAL, GOLD, TEAL, VIOLET, LIME, PINK, NAVY, RUST, SILVER] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
];

export const CHAPTERS: readonly Chapter[] = [
  {
    name: "The center",
    palette: [BLUE, CORAL, GOLD, NAVY],
    levels: [
      ["sampler", 20, 2],
      ["sampler", 41, 2],
      ["medallion", 110, 3],
      ["medallion", 122, 2],
      ["sampler", 4, 3],
      ["medallion", 102, 2],
      ["medallion", 46, 3],
      ["sampler", 153, 4],
      ["cabin", 7, 3],
      ["sampler", 128, 3],
      ["sampler", 156, 4],
      ["medallion", 238, 4],
    ],
  },
  {
    name: "Stripes",
    palette: [RUST, TEAL, GOLD, NAVY],
    levels: [
      ["fence", 0, 3],
      ["cabin", 34, 4],
      ["chevrons", 146, 3],
      ["fence", 30, 4],
      ["cabin", 40, 3],
      ["runner", 25, 4],
      ["chevrons", 44, 4],
      ["runner", 7, 4],
      ["fence", 78, 4],
      ["cabins", 29, 4],
      ["chevrons", 32, 4],
      ["fence", 12, 4],
    ],
  },
  {
    name: "Two places",
    palette: [VIOLET, LIME, PINK, NAVY],
    levels: [
      ["chevrons", 5970, 4],
      ["cabins", 6324, 4],
      ["fence", 3403, 4],
      ["blocks", 2765, 3],
      ["cabins", 5564, 4],
      ["twins", 6616, 4],
      ["cabins", 4140, 4],
      ["twins", 4808, 4],
      ["cabins", 3156, 4],
      ["fence", 163, 4],
      ["chevrons", 3058, 4],
      ["fence", 3, 3],
    ],
  },
  {
    name: "Islands",
    palette: [BLUE, TEAL, GOLD, NAVY],
    levels: [
      ["islands", 3576, 3],
      ["islands", 596, 3],
      ["moated", 8451, 4],
      ["moated", 4927, 4],
      ["moated", 7673, 3],
      ["moated", 319, 4],
      ["islands", 942, 4],
      ["islands", 382, 4],
      ["moated", 10735, 4],
      ["islands", 1178, 4],
      ["islands", 1282, 4],
      ["moated", 577, 3],
    ],
  },
  {
    name: "The last color",
    palette: [VIOLET, CORAL, GOLD, NAVY],
    hasGoal: true,
    levels: [
      ["twins", 298, 4],
      ["cabins", 1057, 3],
      ["blocks", 252, 4],
      ["twins", 402, 4],
      ["pair", 86, 4],
      ["blocks", 460, 3],
      ["pair", 134, 4],
      ["twins", 138, 4],
      ["twins", 106, 4],
      ["weave", 16, 4],
      ["chevrons", 405, 4],
      ["cabins", 1937, 4],
    ],
  },
  {
    name: "Honeycomb",
    palette: [BLUE, LIME, GOLD, NAVY, SILVER],
    levels: [
      ["flower", 50, 4],
      ["flower", 785, 4],
      ["garden", 3128, 4],
      ["flower", 355, 5],
      ["garden", 279, 5],
      ["garden", 19, 5],
      ["clover", 1, 3],
      ["garden", 1819, 5],
      ["flowers", 6617, 5],
      ["flower", 1245, 4],
      ["flowers", 227, 4],
      ["flowers", 2377, 5],
    ],
  },
  {
    name: "Stars",
    palette: [VIOLET, TEAL, PINK, NAVY, SILVER],
    levels: [
      ["stars", 43, 3],
      ["kaleidoscope", 1642, 3],
      ["star", 15, 5],
      ["constellation", 5039, 5],
      ["constellation", 94, 4],
      ["stars", 1943, 3],
      ["kaleidoscope", 247, 4],
      ["stars", 5153, 4],
      ["constellation", 10139, 5],
      ["constellation", 14, 4],
      ["star", 1826, 4],
      ["stars", 9338, 5],
    ],
  },
  {
    name: "Tumbling blocks",
    palette: [GOLD, CORAL, RUST, SILVER, NAVY],
    levels: [
      ["cubes", 0, 5],
      ["cubes", 55, 5],
      ["cubes", 348, 5],
      ["cubes", 598, 5],
      ["cubes", 110, 5],
      ["cubes", 854, 5],
      ["cubes", 2104, 5],
      ["cubes", 2735, 5],
      ["cubes", 2142, 5],
      ["cubes", 2697, 5],
      ["cubes", 651, 5],
      ["cubes", 1817, 5],
    ],
  },
];
