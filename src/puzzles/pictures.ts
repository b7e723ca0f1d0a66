import type { Pixels } from "../pictures/pixels.ts";
import { type Meaning, type PictureOptions, readAs } from "../pictures/read.ts";
import { byPuzzle } from "./folders.ts";

const MEANINGS = byPuzzle<Meaning>(
  import.meta.glob("./*/picture.ts", { eager: true, import: "meaning" }),
);

export const readPicture = (game: string, pixels: Pixels, options?: PictureOptions) =>
  readAs(MEANINGS[game]!, pixels, options);
