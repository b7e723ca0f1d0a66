/** The prose of the pages, which is put into them at build time. */
export default {
  tagline: "Small daily puzzles, where every board has a proven par",
  skip: { game: "Skip to the game", content: "Skip to the content" },
  home: "Fewest home",
  games: "Other games",
  modes: "Ways to play",
  tabs: { daily: "Daily", free: "Free play", lesson: "Learn", solver: "Solver" },
  record: "Record and archive",
  settings: "Settings",
  needsScripts: "The games need JavaScript. The guides read without it.",
  outdated:
    "The games could not start. They need Chrome 120, Firefox 128, Safari 17.4 or later. If you have one of those, reload the page.",
  privacy:
    "Everything runs in your browser: no upload, account, remote service or device permission.",
  translationNote: "",

  hero: "How few moves can you do it in?",
  pitch: "Small puzzles. Every board has a par: the fewest moves possible, proven by search.",
  today: "Today’s boards",
  play: "Play",
  unfinished: "Carry on",
  more: "Show more",

  descriptions: {
    learn: (game: string) => `Learn ${game} by playing a few tiny boards, one idea each.`,
    solver: (game: string) => `Paint or paste any ${game} board and get its shortest solution.`,
    record: "Your streaks and results, and every daily board since January 2026.",
  },
  titles: {
    daily: (game: string) => `Daily ${game}`,
    learn: (game: string) => `Learn ${game}`,
    solver: (game: string) => `${game} solver`,
  },

  backup: "Backup",
  backupNote:
    "Your record lives only in this browser, and Safari can erase a site’s data after 7 days away. Export a backup to keep it or move it. Importing merges, and never removes a result.",

  notFound: "No such page",
  notFoundDetail: "The address may be mistyped or cut short. Your games are where you left them.",
};
