import t from "#text/lessons";
import play from "#text/play";
import { type LessonMatch, lesson } from "../../player/modes/lesson.ts";
import type { Saves } from "../../player/storage/saves.ts";
import { byPuzzle } from "../../puzzles/folders.ts";
import { dailyPath, gamePath } from "../../puzzles/names.ts";
import { button, h, icon } from "../dom.ts";
import type { ModeFace } from "../face.ts";
import { CHECK } from "../icons.ts";
import "./lesson.css";
import { nextButton } from "../routes.ts";

const LESSONS = byPuzzle<Record<string, Record<"title" | "task" | "moral", string>>>(
  import.meta.glob("../../puzzles/*/words/en/lessons.ts", { eager: true, import: "default" }),
);

const textOf = (match: LessonMatch) => LESSONS[match.puzzle.id]![match.lesson]!;
const pathOf = ({ puzzle }: LessonMatch) => `${gamePath(puzzle.id)}learn/`;

function dots({ course, id }: LessonMatch, saves: Saves): HTMLElement {
  const links = course.map((each, index) => {
    const isFinished = !!saves.get("best", lesson.bestId(each));
    const label = `${t.position(index + 1, course.length)}: ${textOf(each).title}`;
    const attributes = {
      href: `#${each.lesson}`,
      class: isFinished ? "finished" : undefined,
      "aria-label": isFinished ? t.finished(label) : label,
      "aria-current": each.id === id ? "step" : undefined,
    };
    return h("a", attributes, `${index + 1}`, isFinished && icon(CHECK));
  });
  return h("nav", { class: "dots", "aria-label": t.lessons }, ...links);
}

export const lessonFace: ModeFace<LessonMatch> = {
  mode: lesson,
  title: (match) => textOf(match)?.title ?? t.lessons,
  address: (match) => [pathOf(match), `#${match.lesson}`],
  caption({ match }, { saves }) {
    const { title, task } = textOf(match);
    return [dots(match, saves), h("h2", {}, title), h("p", {}, task)];
  },
  next({ match, run, par = Infinity }, _site, act) {
    if (run.moves.length > par)
      return button("button primary", () => act({ type: "restart" }), t.tryAgain);
    const following = match.course[match.course.findIndex(({ id }) => id === match.id) + 1];
    return following
      ? nextButton(`${pathOf(match)}#${following.lesson}`, t.next)
      : nextButton(dailyPath(match.puzzle.id), play.todaysDaily);
  },
  isPrivate: true,
  prompt: () => "",
  marks: ({ match, run, status }) => ({
    chosen: status === "playing" ? match.shown : [],
    ringed: run.moves.length === 0 ? match.ringed : [],
  }),
  outcome: ({ match, run: { moves }, par = 0 }) => ({
    detail: moves.length === par ? textOf(match).moral : t.overPar(moves.length, par),
  }),
};
