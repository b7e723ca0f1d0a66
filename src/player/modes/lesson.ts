import type { Lesson } from "../../core/lesson.ts";
import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import { sceneOf } from "../../core/scene.ts";
import type { Match } from "../play/match.ts";
import { type Mode, USUAL_TERMS } from "../play/match.ts";

export interface LessonMatch
  extends Match,
    Pick<Lesson<AnyBoard>, "shown" | "ringed" | "hasTutor"> {
  readonly lesson: string;
  /** The whole course, in order. */
  readonly course: readonly LessonMatch[];
}

const PREFIX = "lesson-";

export function lessonMatch(
  puzzle: Puzzle,
  { id, board, given, par, ...rest }: Omit<Lesson<AnyBoard>, "par"> & Pick<Match, "par">,
  course: readonly LessonMatch[] = [],
): LessonMatch {
  const start = sceneOf(puzzle.rules, board, given).board;
  const match = { puzzle, mode: lesson, id: `${puzzle.id}:${PREFIX}${id}`, start, par };
  return { ...rest, ...match, lesson: id, course };
}

/** A tiny board that teaches one idea. */
export const lesson: Mode<LessonMatch> = {
  ...USUAL_TERMS,
  id: "lesson",
  allows: (aid, { hasTutor }) => aid !== "tutor" || !!hasTutor,
  reopen: (puzzle, key, board) =>
    board && key.startsWith(PREFIX)
      ? lessonMatch(puzzle, { id: key.slice(PREFIX.length), board })
      : undefined,
};
