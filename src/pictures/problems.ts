import type { FileProblem } from "./files/file.ts";
import type { Unread } from "./read.ts";

/** In English, for the command and the pages. */
export const PICTURE_PROBLEMS: Record<FileProblem | Unread["code"], string> = {
  "too-heavy": "The picture is over the limit of 25 MB.",
  "too-many-pixels": "The picture is over the limit of 50 megapixels.",
  broken: "The picture is damaged or cut off. Save or take it again.",
  heic: "This is a HEIC picture, which cannot be opened here. Save it as a JPEG, or take a screenshot of it.",
  "unknown-format": "This kind of picture cannot be opened here. Save it as a PNG or JPEG.",
  "no-board": "No board was found in this picture.",
  "unclear-board": "The board in this picture could not be made out.",
  "unknown-size": "The unlit lamps cannot be seen, so the size of the board is unknown.",
};
