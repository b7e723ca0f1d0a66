/** The dialogs for settings and for choosing a free board. */
export default {
  title: "Settings",
  nameDetail: "Sent with what you share.",
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  switches: {
    sound: { name: "Sounds", detail: "A soft note for each move, and a tune for a win." },
    vibration: { name: "Vibration", detail: "A light tick for each move." },
    letters: { name: "Symbols on colors", detail: "A shape on each patch of color." },
    pageKeys: {
      name: "Page-wide keys",
      detail: "Off: keys act only while the game has the focus.",
    },
    bossKey: { name: "Boss key", detail: "Escape twice hides the page behind a spreadsheet." },
  },
  cover: "Hide behind a spreadsheet",

  chooseBoard: "Choose a board",
  custom: "Custom",
  size: "Size",
  tiles: "Tiles",
  squares: "Squares",
  hexagons: "Hexagons",
  play: "Play",
};
