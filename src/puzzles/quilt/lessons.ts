import { digits } from "../../core/grid.ts";
import type { Lesson } from "../../core/lesson.ts";
import { type QuiltBoard, quiltBoard } from "./rules.ts";

type Id = "any-region" | "middle" | "two-places" | "goal";

const board = (text: string, goal?: number) => quiltBoard(digits(text), goal);

export const QUILT_LESSONS: readonly Lesson<QuiltBoard, Id>[] = [
  { id: "any-region", board: board("00200/00200/22222/00200/00200"), par: 1 },
  // Starting at either end takes 4.
  { id: "middle", board: board("01210/01210/01210/01210/01210"), par: 2 },
  // Playing one region again and again takes 4, whichever it is.
  { id: "two-places", board: board("121202/121202/121202/121202"), par: 3 },
  // One move makes it all Blue, or all Coral. Gold takes a second.
  { id: "goal", board: board("00100/00100/11111/00100/00100", 2), par: 2 },
];
