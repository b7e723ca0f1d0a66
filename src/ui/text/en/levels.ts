import play from "./play.ts";

const { number } = play.format;

/** The campaigns and their map. */
export default {
  tab: "Levels",
  title: (game: string) => `${game} levels`,
  description: (game: string) =>
    `A campaign of ${game} levels in chapters of one idea each, every one with a proven par.`,

  level: (level: number) => `Level ${level}`,
  chapter: (chapter: number) => `Chapter ${chapter}`,
  lesson: (method: string) => `Lesson: ${method}`,
  featured: "No guessing",
  aboutFeatured:
    "These chapters can be reasoned out from the first move to the last. Start any time.",
  goTo: (level: number) => `Go to level ${level}`,
  skip: "Skip",
  skipTo: (level: number) => `Skip to level ${level}`,
  toMap: "Back to the map",
  noHints: "no hints",
  packs: "Packs",
  untitled: "A pack",
  inPack: (title: string, level: number) => `${title}, level ${level}`,

  begin: "Play level 1",
  resume: (level: number) => `Continue: level ${level}`,
  improve: (level: number) => `Beat level ${level}`,
  perfect: "Every level at par. Nobody can do better.",
  starsOf: (earned: number, most: number) => `${number(earned)} of ${number(most)} stars`,
  par: (par: number) => `par ${par}`,
  withHints: "with hints",
  scoring: "Three stars at par, two within two moves of it. Every level is open.",
  noSuchLevel: (last: number) => `There is no such level. These run from 1 to ${last}.`,
};
