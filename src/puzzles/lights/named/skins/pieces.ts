// The things that a puzzle is made of, each within 50 of the origin.
import { range } from "../../../../core/grid.ts";
import {
  at,
  disc,
  glow,
  group,
  line,
  outline,
  path,
  type Shape,
  slab,
  text,
  turned,
} from "./skin.ts";

export type Piece = (state: number, cell: number, states: number) => Shape[];

const GOLD = "#ffd25e";

/** A slab of a floor, with a sign that lights up. */
export const floorTile =
  (light: string, deep: string): Piece =>
  (isLit) => [
    slab(92, 92, 9, isLit ? light : "#3b3f48"),
    slab(76, 76, 5, "none", outline(isLit ? "#ffffff90" : "#292c33", 3)),
    path(
      "M0-27 27 0 0 27-27 0z",
      isLit ? "#fffdf2" : "#30333b",
      outline(isLit ? deep : "#565b67", 4),
    ),
    disc(7, isLit ? deep : "#565b67"),
  ];

export const glyph: Piece = (isLit) => [
  ...(isLit ? [glow(58, GOLD)] : []),
  disc(39, isLit ? "#ffe9a8" : "#232c38", outline(isLit ? "#e0a93c" : "#5a6678", 4)),
  line("M0-24 21 12h-42zM0 12v14", isLit ? "#9a6a12" : "#5a6678", 4),
];

export const key: Piece = (isLit, cell) => [
  slab(90, 90, 8, "#0d0f0e"),
  at(0, 2, slab(78, 76, 6, isLit ? "#c2531f" : "#2c312e")),
  at(
    0,
    -3,
    slab(78, 72, 6, isLit ? "#ffb066" : "#4b534e"),
    text(cell + 1, 40, isLit ? "#571d05" : "#c3ccc6"),
  ),
];

/** A toy's rubber button. The second color has a ring, so that it needs no hue. */
export const button =
  (...colors: string[]): Piece =>
  (state) => [
    at(0, 4, slab(86, 82, 18, "#00000070")),
    slab(86, 82, 18, colors[state - 1] ?? "#454a59"),
    state === 2 ? disc(20, "none", outline("#ffffffd0", 8)) : disc(state ? 24 : 0, "#ffffff70"),
    line("M-26-31h52", state ? "#ffffff70" : "#ffffff20", 4),
  ];

export const orb: Piece = (isLit, cell) => [
  ...(isLit ? [glow(58, "#ff9a3d")] : []),
  disc(41, isLit ? "#ffb057" : "#3d4254", outline(isLit ? "#ffe0b5" : "#6b728a", 4)),
  text(cell + 1, 32, isLit ? "#4d2300" : "#e0e3ee"),
];

export const bulb: Piece = (isLit) => [
  ...(isLit ? [at(0, -8, glow(52, GOLD))] : []),
  path(
    "M-12 20c0-14-16-16-16-33a28 28 0 0 1 56 0c0 17-16 19-16 33z",
    isLit ? "#ffe47a" : "#4d463b",
  ),
  line("M-5 18-9-10l9 7 9-7-4 28", isLit ? "#d98a12" : "#2c271f", 3),
  at(0, 30, slab(24, 17, 4, "#98917f")),
];

export const letterButton = (letter: string): Shape[] => [
  slab(88, 76, 10, "#6a5b41", outline("#a18d66", 3)),
  text(letter, 42, "#ffe9b8"),
];

export const torch: Piece = (isLit) => [
  ...(isLit ? [at(0, -14, glow(56, "#ffa63d"))] : []),
  path("M-6 18h12l-3 30h-6z", "#8a5f3a"),
  path("M-22 4h44l-10 17h-24z", "#7d8290"),
  ...(isLit
    ? [
        path(
          "M0-48c5 16 21 22 21 37C21-2 12 3 0 3s-21-5-21-14c0-9 5-13 8-19 2 4 3 6 5 7 4-8 3-16 8-25z",
          "#ff8a2b",
        ),
        path("M1-24c2 8 10 11 10 19 0 5-5 8-11 8s-10-3-10-8c0-7 8-9 11-19z", "#ffe58a"),
      ]
    : [path("M-16 4q4-12 11-6 5-9 11-1 7-3 10 7z", "#4a4a52")]),
];

const ARCH = "M-32 44v-52a32 32 0 0 1 64 0v52z";

export const gate: Piece = (isOpen) => [
  path(ARCH, isOpen ? "#ffe29a" : "#14151a", outline("#868a96", 8)),
  isOpen
    ? line("M-16-32v12M0-36v16M16-32v12", "#6b5a34", 4)
    : line("M-16-32v73M0-36v77M16-32v73M-29-10h58M-29 18h58", "#666b78", 4),
];

export const lever = (letter: string): Shape[] => [
  at(0, 14, turned(24, line("M0 0v-42", "#b9bdc8", 7), at(0, -44, disc(11, "#e2574c")))),
  path("M-34 44v-18a18 18 0 0 1 18-18h32a18 18 0 0 1 18 18v18z", "#555a68"),
  at(0, 26, text(letter, 27, "#fff")),
];

/** The red one has its eye shut, so that it needs no hue. */
export const statue: Piece = (isRed) => [
  at(0, 35, slab(76, 18, 4, "#8a8577")),
  path("M-30 27v-36a30 32 0 0 1 60 0v36z", isRed ? "#d8433a" : "#5aa9ff", outline("#15130f", 3)),
  ...(isRed
    ? [line("M-16-9q16 14 32 0", "#ffe3dc", 5)]
    : [at(0, -7, disc(16, "#fff"), disc(7, "#10264a"))]),
];

export const handle: Piece = (isShut) => [
  disc(40, isShut ? "#9fb4b6" : "#f5fbf8", outline("#5f787c", 3)),
  turned(
    isShut ? 90 : 0,
    slab(76, 22, 11, isShut ? "#b3362b" : "#23705a"),
    line("M-26-4h52", "#ffffff60", 3),
  ),
  disc(6, "#e8eeee"),
];

const COMBAT_STYLES = [
  [
    "#8f2d25",
    turned(45, path("M0-40 8-29v43H-8v-43z", "#f1f1f4"), line("M-17 17h34M0 18v17", GOLD, 7)),
  ],
  [
    "#2c6a35",
    turned(
      -45,
      line("M-8-35q42 35 0 70", "#f0c98a", 7),
      line("M-8-35v70M-26 0h58l-9-7m9 7-9 7", "#fff", 3),
    ),
  ],
  [
    "#2b4ea3",
    group(
      {},
      path("M4-35 21 17h-42z", "#cfe0ff"),
      line("M-31 22h62", "#cfe0ff", 9),
      at(1, 1, disc(5, "#2b4ea3")),
    ),
  ],
] as const;

export const combatStyle: Piece = (state) => {
  const [color, sign] = COMBAT_STYLES[state]!;
  return [slab(92, 92, 8, color, outline("#00000060", 3)), sign];
};

/** Each color has its own sign. */
const ALIEN_TILES = [
  ["#d93a35", "M-15 0a15 15 0 1 0 30 0 15 15 0 1 0-30 0"],
  ["#3fb950", "M0-18 18 14h-36z"],
  ["#3572e8", "M-14-14h28v28h-28z"],
  ["#9a4fd6", "M0-20 20 0 0 20-20 0z"],
] as const;

export const alienTile: Piece = (state) => {
  const [color, sign] = ALIEN_TILES[state]!;
  return [slab(94, 94, 10, color), path(sign, "#ffffffb0")];
};

/** Lighter with each turn from upright. */
export const arrow: Piece = (state, _, states) => {
  const shade = 24 + Math.round((state / (states - 1)) * 24);
  return [
    disc(46, `hsl(220 8% ${shade}%)`),
    turned(
      (state * 360) / states,
      line("M0 25v-49M-18-7 0-25 18-7", state ? "#fff" : "#8ff0c0", 8),
    ),
  ];
};

const ELECTRO = "#dcb8ff";

/** From above, with the side that faces out aglow. */
export const turningCube: Piece = (state) => [
  slab(72, 72, 9, "#4d4668", outline("#8d84b3", 3)),
  slab(50, 50, 4, "#3a3452"),
  turned(
    state * 90,
    at(0, -34, glow(26, ELECTRO), slab(56, 10, 5, ELECTRO)),
    path("M0-18 15 12 0 5-15 12z", ELECTRO),
  ),
];

export const petalCube: Piece = (state) => [
  path("M0-46 42-25 0-5-42-25z", "#6b6290"),
  path("M-42-25 0-5v53l-42-22z", "#4d4668"),
  path("M42-25 0-5v53l42-22z", "#3a3452"),
  disc(29, "#221d36", outline("#8d84b3", 2)),
  ...range(3).map((petal) =>
    turned(
      petal * 120,
      path("M0-3c-14-8-11-19 0-24 11 5 14 16 0 24z", petal <= state ? "#f0dcff" : "#4a4266"),
    ),
  ),
];

export const dial: Piece = (state, _, states) => [
  disc(49, "#a9843f"),
  disc(44, "#2a2620"),
  ...range(states).map((tick) => turned((tick * 360) / states, line("M0-40v4", "#c9b07a", 2))),
  turned((state * 360) / states, path("M0-45 10-27h-20z", GOLD)),
  disc(29, "#f3e7c9"),
  text(state, 32, "#2a2620"),
];
