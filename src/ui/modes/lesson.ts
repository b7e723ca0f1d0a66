import t from "#text/lessons";
import play from "#text/play";
import { type LessonMatch, lesson } from "../../player/modes/lesson.ts";
import { byPuzzle } from "../../puzzles/folders.ts";
import { dailyPath, gamePath } from "../../puzzles/names.ts";
import { h } from "../dom.ts";
import type { ModeFace } from "../face.ts";
import "./lesson.css";
import { onward } from "../routes.ts";

const LESSONS = byPuzzle<Record<string, Record<"title" | "task" | "moral", string>>>(
  import.meta.glob("../../puzzles/*/words/en/lessons.ts", { eager: true, import: "default" }),
);

const textOf = (match: LessonMatch, id = match.lesson) => LESSONS[match.puzzle.id]![id]!;
const pathOf = ({ puzzle }: LessonMatch) => `${gamePath(puzzle.id)}learn/`;

function dots(match: LessonMatch): HTMLElement {
  const { course, lesson: current } = match;
  const links = course.map((id, index) => {
    const label = `${t.position(index + 1, course.length)}: ${textOf(match, id).title}`;
    const step = id === current ? "step" : undefined;
    return h("a", { href: `#${id}`, "aria-label": label, "aria-current": step }, `${index + 1}`);
  });
  return h("nav", { class: "dots", "aria-label": t.lessons }, ...links);
}

export const lessonFace: ModeFace<LessonMatch> = {
  mode: lesson,
  title: (match) => textOf(match)?.title ?? t.lessons,
  address: (match) => [pathOf(match), `#${match.lesson}`],
  caption({ match }) {
    const { title, task } = textOf(match);
    return [dots(match), h("h2", {}, title), h("p", {}, task)];
  },
  next({ match }) {
    const following = match.course[match.course.indexOf(match.lesson) + 1];
    return following
      ? onward(`${pathOf(match)}#${following}`, t.next)
      : onward(dailyPath(match.puzzle.id), play.todaysDaily);
  },
  isPrivate: true,
  prompt: () => "",
  marks: ({ match, status }) => ({ chosen: status === "playing" ? match.shown : [] }),
  outcome: ({ match, run: { moves }, par = 0 }) => ({
    detail: moves.length === par ? textOf(match).moral : t.overPar(moves.length, par),
  }),
};
