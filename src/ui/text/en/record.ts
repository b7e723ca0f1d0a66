import play from "./play.ts";

const { count } = play.format;

/** The record, the archive and backups. */
export default {
  today: {
    waiting: "Today’s daily is waiting.",
    begun: "Today’s daily is under way.",
    earlier: (day: string) => `The daily of ${day} is under way.`,
    done: (score: string) => `Today’s is done: ${score}.`,
  },
  streakOf: (days: number) => `${count(days, "day")} in a row.`,
  dayTurn: (time: string) => `A new day starts at ${time}, your time.`,
  unfinished: {
    resume: (game: string) => `Continue ${game}`,
    discard: (game: string) => `Discard ${game}`,
    discarded: "Discarded.",
    other: "a second game",
  },

  friends: {
    title: "The week among friends",
    name: "Player",
    wins: "Wins",
    fewest: "the fewest",
    none: "Share a result, and the links that come back fill this in.",
  },

  played: "Played",
  atPar: "At par",
  streak: "Streak",
  bestStreak: "Best streak",
  chart: "Moves over par",
  barAtPar: "Par",

  earlier: "Earlier month",
  later: "Later month",
  month: "Month",
  unplayed: "not played",

  exportBackup: "Export backup",
  importBackup: "Import backup",
  imported: "Backup merged.",
  nothingNew: "Backup merged. It held nothing new.",
  brought: {
    result: (results: number) => `${count(results, "daily result")} added.`,
    best: (bests: number) => `${count(bests, "best score")} added or improved.`,
    run: (games: number) => `${count(games, "unfinished game")} on the home page.`,
    standings: (boards: number) => `Friends’ results on ${count(boards, "board")}.`,
    pack: (packs: number) => `${count(packs, "pack")} added.`,
  },
  replaced: (daily: string, result: string, best: string) =>
    `${daily}: the day’s result is now the backup’s (${result}), the first finish that counts. Your best (${best}) is kept.`,
  backupTooBig: (megabytes: number) =>
    `This file is over ${megabytes} MB, the limit for a backup. Nothing was changed.`,
  backupProblems: {
    damaged: "This backup is damaged or cut short. Nothing was changed.",
    foreign: "This file is not a Fewest backup. Nothing was changed.",
    newer: "This backup is from a newer Fewest. Reload the page, then try again.",
    "not-saved": "This browser could not store the whole backup. Keep the file.",
  },
};
