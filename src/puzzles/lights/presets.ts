// The well-known variants of Lights Out. Their names are in the text catalogs, under these IDs.

/** Each as a solved board, in board text. */
export const PRESETS = {
  /** Lights Out 2000. */
  three: "00000/00000/00000/00000/00000;states=3",
  /** Mini Lights Out. */
  mini: "0000/0000/0000/0000;wrap",
  litOnly: "00000/00000/00000/00000/00000;lit-only",
  /** Lights Out Deluxe. */
  diagonals: "000000/000000/000000/000000/000000/000000;press=x",
  /** XL-25. */
  knight: "11111/11111/11111/11111/11111;press=knight;on",
  /** The fridge in Pilot Brothers. */
  fridge: "0000/0000/0000/0000;press=line",
  /** Merlin's Magic Square: a corner flips its block of four, and an edge its side. */
  merlin: "111/101/111;goal=111.101.111;shapes=d8701b1245d1246c070d8",
  flipGame: "0000/0000/0000/0000;goal=same",
  cubes: "00000/;states=4;goal=same;switches=1.2,1.2.3,2.3.4,3.4.5,4.5",
  /** Around a hole, the cross reaches just the two neighbors in the ring. */
  torches: "111/1_1/111;on",
  levers: "1111/1111;on;switches=1.2.6,2.4.7,1.3.8,3.5.6.7,4.5,2.3.8,1.5.7.8",
} as const;

export type PresetId = keyof typeof PRESETS;
