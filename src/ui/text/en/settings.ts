/** The dialogs for settings and for choosing a free board. */
export default {
  title: "Settings",
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  switches: {
    letters: { name: "Letters on large boards", detail: "Boards up to 10×10 always have them." },
    pageKeys: {
      name: "Page-wide keys",
      detail: "Off: keys act only while the game has the focus.",
    },
    bossKey: { name: "Boss key", detail: "Escape twice hides the page behind a spreadsheet." },
  },

  chooseBoard: "Choose a board",
  presets: { flood: ["Pond", "Lake", "Sea", "Ocean"], lights: ["Easy", "Medium", "Hard"] },
  custom: "Custom",
  size: "Size",
  level: { flood: "Colors", lights: "Difficulty" },
  play: "Play",
};
