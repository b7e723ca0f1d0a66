import { ok } from "../core/result.ts";
import { lessonMatch } from "../player/modes/lesson.ts";
import type { Face } from "../ui/face.ts";
import { lessonFace } from "../ui/modes/lesson.ts";
import { load } from "../ui/retry.ts";
import { startStage } from "./stage.ts";

/** The lesson in hand is kept in the fragment, so that a reload or Back keeps the place. */
export async function startCoursePage(face: Face): Promise<void> {
  const lessons = await load(face.loadLessons!);
  function find(fragment: string) {
    const lesson = lessons.find(({ id }) => fragment === `#${id}`) ?? lessons[0]!;
    const course = lessons
      .filter(({ course }) => course === lesson.course)
      .map((each) => lessonMatch(face.puzzle, each));
    return ok(lessonMatch(face.puzzle, lesson, course));
  }
  startStage({ face, modeFaces: [lessonFace], find });
}
