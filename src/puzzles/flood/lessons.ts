import { digits } from "../../core/grid.ts";
import type { Lesson } from "../../core/lesson.ts";
import { type FloodBoard, floodBoard } from "./rules.ts";

type Id = "region" | "corners" | "greedy" | "far-side" | "finish-color";

const board = (text: string) => floodBoard(digits(text));

export const FLOOD_LESSONS: readonly Lesson<FloodBoard, Id>[] = [
  // The region grows from the top left: Coral, Gold, then Teal each take in a whole patch.
  { id: "region", board: board("0112/1122/1223/2233"), par: 3 },
  // The middle Blue meets the start only at a corner, so it is not joined: Coral, then Blue again.
  { id: "corners", board: board("011/101/110"), par: 2 },
  // Coral takes two tiles and Gold one, yet only Gold keeps par: Gold, Coral, Blue. Coral needs 4.
  { id: "greedy", board: board("000/012/101"), par: 3 },
  // Coral takes six tiles, but only Gold, which takes two, leads toward the far corner and keeps par.
  { id: "far-side", board: board("01111/20112/20222/01111/02233"), par: 5 },
  // Teal takes eight tiles, but only Gold, its last tile, keeps par: each move finishes a color.
  { id: "finish-color", board: board("0333/0023/3310/3313"), par: 4 },
];
