/** How a named puzzle speaks of its parts. Numbers count from 1, and states from 0. */
export interface SkinWords {
  /** Without it, a piece goes by its row and column. */
  piece?(number: number): string;
  /** Without it, a control goes by its piece. */
  control?(number: number): string;
  /** It follows "is": "lit", "at hole 3". */
  state(state: number, states: number): string;
  /** How to enter a position. */
  readonly enter: string;
  act(control: string, way: 1 | -1): string;
  /** How to enter what a control does. */
  teach?(control: string): string;
}

const letter = (number: number) => String.fromCharCode(64 + number);
const oneOf =
  (...names: string[]) =>
  (state: number) =>
    names[state]!;
const lit = oneOf("dark", "lit");
const press = (control: string) => `Press ${control}`;
const SIXTHS = ["up", "up and right", "down and right", "down", "down and left", "up and left"];
const QUARTERS = ["up", "right", "down", "left"];

const floor: SkinWords = {
  state: lit,
  enter: "Tap each tile that is lit in your game.",
  act: (tile) => `Step on ${tile}`,
};
const toy: SkinWords = {
  state: lit,
  enter: "Tap each button that is lit on your toy.",
  act: press,
};
const cube = {
  piece: (number: number) => `cube ${number}`,
  act: (control: string) => `Hit ${control}`,
  teach: (control: string) =>
    `Hit ${control} in your game. Tap until just the cubes that changed are ticked.`,
};

const skins = {
  lock: {
    piece: (number) => `plate ${number}`,
    state: (hole) => `at hole ${hole + 1}`,
    enter: "Tap the hole that each pin sits in. Plate 1 is the lowest.",
    act: (plate, way) => `Slide ${plate} ${way > 0 ? "left" : "right"}`,
    teach: (plate) =>
      `Slide ${plate} one hole in your game, and back. How did each other plate move?`,
  },
  compass: {
    piece: (number) => `${["outer", "middle", "inner"][number - 1]} ring`,
    control: (number) => `group ${number}`,
    state: (state) =>
      `pointing ${["left", "up and left", "up and right", "right", "down and right", "down and left"][state]}`,
    enter: "On each ring, tap the spot where its pointer is now.",
    act: (group) => `Rotate ${group}`,
    teach: (group) =>
      `Switch to ${group} in your game. Tap pointers until just the rings that it turns are ticked.`,
  },
  turningCubes: {
    ...cube,
    state: (state) => `facing ${["away", "right", "you", "left"][state]}`,
    enter: "Stand in one spot. Tap each cube until its glowing side faces as it does now.",
  },
  petalCubes: {
    ...cube,
    state: oneOf("at 1 petal", "at 2 petals", "at 3 petals"),
    enter: "Tap each cube until it has as many lit petals as it has now.",
  },
  dials: {
    piece: (number) => `dial ${number}`,
    state: (state) => `at ${state}`,
    enter: "Use the arrows to set each dial as it is now.",
    act: (dial, way) => `Turn ${dial} ${way > 0 ? "up" : "down"}`,
    teach: (dial) =>
      `Turn ${dial} up once in your game. Use the arrows to say how far each dial went.`,
  },
  levers: {
    piece: (number) => `gate ${number}`,
    control: (number) => `lever ${letter(number)}`,
    state: oneOf("shut", "open"),
    enter: "Tap each gate that is open in your game.",
    act: (lever) => `Pull ${lever}`,
    teach: (lever) =>
      `Pull ${lever} in your game, and tap each gate that changed. Then pull it again.`,
  },
  lightBox: {
    control: (number) => `button ${letter(number)}`,
    state: lit,
    enter: "Tap each bulb that is lit in your game.",
    act: press,
    teach: (button) =>
      `Press ${button} in your game, and tap each bulb that changed. Then press it again.`,
  },
  torches: {
    piece: (number) => `torch ${number}`,
    state: oneOf("out", "burning"),
    enter: "Call any torch 1, and go clockwise. Tap each one that is burning.",
    act: (torch) => `Use ${torch}`,
  },
  floor,
  floorRing: { ...floor, piece: (number) => `tile ${number}` },
  glyphs: {
    state: lit,
    enter: "Tap each glyph that is lit in your game.",
    act: (glyph) => `Click ${glyph}`,
  },
  keypad: { state: lit, enter: "Tap each key that is lit in your game.", act: press },
  handles: {
    state: oneOf("open", "shut"),
    enter: "Tap each handle that is shut in your game.",
    act: (handle) => `Turn ${handle}`,
  },
  combatStyles: {
    state: oneOf("a sword", "a bow", "magic"),
    enter: "Tap each tile until it shows the same sword, bow or magic as in your game.",
    act: (tile) => `Click ${tile}`,
  },
  statues: {
    state: oneOf("blue", "red"),
    enter: "Tap each statue that is red in your game.",
    act: (statue) => `Strike ${statue}`,
  },
  alienTiles: {
    state: oneOf("red", "green", "blue", "purple"),
    enter: "Tap each tile until it has its color in your game.",
    act: (tile) => `Click ${tile}`,
  },
  arrows: {
    state: (state, states) =>
      `pointing ${(states === 4 ? QUARTERS : SIXTHS)[states === 2 ? state * 3 : state]}`,
    enter: "Tap each arrow until it points as in your game. If you see numbers, 1 is up.",
    act: (tile) => `Tap ${tile}`,
  },
  toy,
  twoColorToy: {
    ...toy,
    state: oneOf("dark", "red", "green"),
    enter: "Tap a button once for red, and twice for green.",
  },
  toyCube: {
    ...toy,
    enter: "This is the cube unfolded, with its front where the arms cross. Tap each lit button.",
  },
  ball: {
    ...toy,
    piece: (number) => `button ${number}`,
    enter: "Look down on the ball: 1 is on top, and 10 underneath. Tap each lit button.",
  },
} satisfies Record<string, SkinWords>;

export default {
  ...(skins as Record<keyof typeof skins, SkinWords>),
  inGrid: (row: number, column: number) => `row ${row}, column ${column}`,
  inColumn: (column: number, tile: number) => `column ${column}, tile ${tile}`,
  onFace: (face: number, place: string) =>
    `${["left", "front", "right", "back", "top", "bottom"][face]} face, ${place}`,
};
