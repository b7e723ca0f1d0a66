/** The pages of named puzzles. Each puzzle's own words are in its file, and its parts' in skins.ts. */
export default {
  language: "en" as "en" | "ko",
  rules: "How the puzzle works",
  use: "How to use this solver",
  howTo: {
    position: "Copy what you see, by tapping the picture.",
    screenshot: "You can also give it a screenshot, which never leaves your device.",
    links:
      "What each control moves differs from place to place, so try each one and mark what it did.",
    steps:
      "Then follow the steps. The solver proves that none are shorter, and the screen stays on as you go.",
  },

  stagesLabel: "What to enter",
  stages: {
    position: "Position",
    links: "Links",
    paces: "Turns",
    goal: "Goal",
    holes: "Gaps",
    steps: "Steps",
  },
  tips: {
    paces: "How far does each ring go in one rotation, and which way?",
    goal: "Now set the picture to how it must end.",
    holes: "Tap each tile that is missing in your game.",
    anyOrder: "Each marked one is a step. Any order will do.",
    inOrder: "One step at a time: the order matters.",
  },
  picture: "The puzzle",
  piece: (name: string, state: string) => `${name}: ${state}`,
  missing: "missing",
  moves: "moves too",
  ways: { signed: ["Same", "Opposite"], counted: ["one up", "one down"] },
  pace: (steps: number) =>
    `${Math.abs(steps) * 60}° ${steps > 0 ? "clockwise ↻" : "counterclockwise ↺"}`,
  controls: "The control to try",
  next: (stage: string) => `Next: ${stage.toLowerCase()}`,
  try: (control: string) => `Next: try ${control}`,
  showSteps: "Show the steps",
  example: "Example",

  waiting: "Copy your puzzle",
  untaught: "This holds only if the links are right. Check them in your game.",
  stepOf: (number: number, total: number) => `Step ${number} of ${total}`,
  times: (count: number) => (count > 1 ? `${count} times` : "once"),
  nextStep: "Done, next",

  mistaken: "Something was probably entered wrongly.",
  likeliest: "Any one of these would explain it, the likeliest first:",
  manySlips: "No single slip explains it. Compare everything with your game once more.",
  slips: {
    state: (piece: string, state: string) => `${piece} may be ${state}.`,
    reversed: (control: string, piece: string) => `${control} may move ${piece} the other way.`,
    missing: (control: string, piece: string, isBackward: boolean) =>
      `${control} may also change ${piece}${isBackward ? ", the opposite way" : ""}.`,
    extra: (control: string, piece: string) => `${control} may leave ${piece} alone.`,
  },
  fix: "That’s it",
  otherBoard: "That board is not this puzzle: its size or its rules differ.",
  otherPicture: "The picture was not read as this puzzle. Mark its corners and give its size.",
  openElsewhere: "Open it in the general solver",
  swap: "Swap lit and dark",
};
