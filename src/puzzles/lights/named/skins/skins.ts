import { place } from "../../../../core/grid.ts";
import type { LightsBoard } from "../../rules.ts";
import t from "../../words/en/skins.ts";
import { drawCompass } from "./compass.ts";
import { ball, dialRow, grid, hexagon, net, ring, row, withControls } from "./layouts.ts";
import { drawLock } from "./lock.ts";
import * as pieces from "./pieces.ts";
import type { Skin } from "./skin.ts";

const letter = (control: number) => String.fromCharCode(65 + control);

const drawn = (layout: typeof grid, piece: pieces.Piece) => (board: LightsBoard) =>
  layout(board, piece);

const onGrid = (words: Skin["words"], backdrop: string, piece: pieces.Piece): Skin => ({
  words,
  backdrop,
  draw: drawn(grid, piece),
});

const litGrid = (...parts: Parameters<typeof onGrid>): Skin => ({
  ...onGrid(...parts),
  screenshot: "brightness",
});

const cubes = (words: Skin["words"], piece: pieces.Piece): Skin => ({
  words,
  backdrop: "#1c1830",
  draw: (board) => (board.tiles ? ring : row)(board, piece),
  links: "toggled",
  teachesFirst: true,
});

const RUNE = pieces.floorTile("#7fd4ff", "#1f78b4");

export const SKINS = {
  lock: { words: t.lock, backdrop: "#261e17", draw: drawLock, links: "signed" },
  compass: { words: t.compass, backdrop: "#10222c", draw: drawCompass, links: "paced" },
  turningCubes: cubes(t.turningCubes, pieces.turningCube),
  petalCubes: cubes(t.petalCubes, pieces.petalCube),
  dials: {
    words: t.dials,
    backdrop: "#1f2a2b",
    draw: drawn(dialRow, pieces.dial),
    links: "counted",
    teachesFirst: true,
  },
  levers: {
    words: t.levers,
    backdrop: "#262830",
    draw: (board) =>
      withControls(row(board, pieces.gate), board, 6, (at) => pieces.lever(letter(at))),
    links: "toggled",
  },
  lightBox: {
    words: t.lightBox,
    backdrop: "#2e281e",
    draw: (board) =>
      withControls(grid(board, pieces.bulb), board, 4, (at) => pieces.letterButton(letter(at))),
    links: "toggled",
    screenshot: "brightness",
  },
  torches: { words: t.torches, backdrop: "#1d1a20", draw: drawn(ring, pieces.torch) },

  floor: onGrid(t.floor, "#1d1f25", RUNE),
  floorRing: { words: t.floorRing, backdrop: "#1d1f25", draw: drawn(ring, RUNE) },
  goldFloor: litGrid(t.floor, "#2b2216", pieces.floorTile("#ffcf66", "#b0731a")),
  greenFloor: litGrid(t.floor, "#18211d", pieces.floorTile("#9be88f", "#2f8a3f")),
  glyphs: litGrid(t.glyphs, "#131a24", pieces.glyph),
  keypad: litGrid(t.keypad, "#232825", pieces.key),
  handles: onGrid(t.handles, "#35565c", pieces.handle),
  combatStyles: onGrid(t.combatStyles, "#2a2118", pieces.combatStyle),
  statues: {
    ...onGrid(t.statues, "#2b2a22", pieces.statue),
    screenshot: [
      [40, 80, 220],
      [220, 50, 40],
    ],
  },
  alienTiles: {
    ...onGrid(t.alienTiles, "#14141c", pieces.alienTile),
    screenshot: [
      [220, 40, 40],
      [40, 190, 60],
      [40, 70, 230],
      [160, 50, 200],
    ],
  },
  arrows: onGrid(t.arrows, "#17181b", pieces.arrow),
  hexagonArrows: {
    words: t.arrows,
    backdrop: "#17181b",
    draw: drawn(hexagon, pieces.arrow),
    name(board, cell) {
      const [column, down] = place(board, cell);
      return t.inColumn(column, down - Math.max(0, column - 4));
    },
  },

  redToy: litGrid(t.toy, "#22242e", pieces.button("#ff6b5e")),
  amberToy: litGrid(t.toy, "#2b2140", pieces.button("#ffbe4d")),
  merlin: litGrid(t.toy, "#6e1a1a", pieces.button("#ff9d8a")),
  twoColorToy: onGrid(t.twoColorToy, "#1b2433", pieces.button("#ff6b5e", "#3fc46d")),
  toyCube: {
    words: t.toyCube,
    backdrop: "#22242e",
    draw: drawn(net, pieces.button("#ff6b5e")),
    name(board, cell) {
      const [down, across] = place(board, cell).map((line) => line - 1) as [number, number];
      const face = down < 3 ? 4 : down > 5 ? 5 : Math.floor(across / 3);
      return t.onFace(face, t.inGrid((down % 3) + 1, (across % 3) + 1));
    },
  },
  ball: { words: t.ball, backdrop: "#191c2b", draw: drawn(ball, pieces.orb) },
  /** Only dark buttons may be pressed, and the rules know only lit-only, so state 1 is dark. */
  darkBall: {
    words: { ...t.ball, state: (state, states) => t.ball.state(1 - state, states) },
    backdrop: "#191c2b",
    draw: drawn(ball, (state, ...rest) => pieces.orb(1 - state, ...rest)),
  },
} satisfies Record<string, Skin>;

export type SkinName = keyof typeof SKINS;
