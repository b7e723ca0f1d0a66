import coach from "#text/coach";
import t from "#text/lessons";
import play from "#text/play";
import type { Lesson } from "../../core/lesson.ts";
import type { Board } from "../../games/board.ts";
import { sceneOf } from "../../player/scene.ts";
import type { Solver } from "../../worker/client.ts";
import { createView, describeMove, describeScene } from "../boards/views.ts";
import { button, type Child, fill, h, icon, set, spoken } from "../dom.ts";
import { BULB, RESTART } from "../icons.ts";
import { listenForKeys } from "../play/keys.ts";
import "./coach.css";
import { revealed } from "./hint.ts";

export interface Course {
  readonly lessons: readonly Lesson<Board, keyof typeof t.text>[];
  readonly solver: Solver;
  readonly dailyUrl: string;
  readonly isPageWide: () => boolean;
}

/** One lesson, which ends in `onward` once it is cleared in par. */
function lessonPanel(course: Course, index: number, onward: HTMLElement, signal: AbortSignal) {
  const { id, board, par, given, shown } = course.lessons[index]!;
  const { title, task, moral } = t.text[id];
  const start = sceneOf(board, given).board;
  let moves: number[] = [];
  let position = new AbortController();

  function show(...news: Child[]): void {
    const scene = sceneOf(start, moves);
    const isPassed = scene.isSolved && moves.length === par;
    position.abort();
    position = new AbortController();
    view.show(scene, { chosen: scene.isSolved ? [] : shown });
    fill(tally, t.tally(moves.length, par));
    const verdict = isPassed ? `${play.atPar}! ${moral}` : t.overPar(moves.length, par);
    fill(message, ...news, scene.isSolved && h("b", {}, verdict));
    again.classList.toggle("primary", scene.isSolved && !isPassed);
    onward.classList.toggle("primary", isPassed);
  }

  function move(chosen: number): void {
    const before = sceneOf(start, moves);
    if (!before.legal.includes(chosen)) return;
    moves = [...moves, chosen];
    show(spoken(`${describeMove(before, chosen)} ${describeScene(sceneOf(start, moves))} `));
  }

  function restart(): void {
    moves = [];
    show(spoken(play.restarted));
  }

  async function hint(): Promise<void> {
    const scene = sceneOf(start, moves);
    if (scene.isSolved) return;
    const advice = await course.solver("hint", start, { moves, signal: position.signal });
    view.show(scene, { hinted: advice && [advice.move], chosen: shown });
    fill(message, ...(advice ? revealed(start, advice) : [coach.failed]));
  }

  const view = createView(start, { onMove: move });
  const heading = h("h2", { tabindex: -1 }, title);
  const tally = h("p", "faint");
  const message = h("p", { class: "message", role: "status" });
  const again = button("button", restart, icon(RESTART), play.restart);
  const actions = h("div", "actions", again, button("button", hint, icon(BULB), play.hint), onward);
  const root = h(
    "div",
    "lesson",
    heading,
    h("p", "task", task),
    view.board,
    tally,
    message,
    view.controls,
    actions,
  );
  listenForKeys({ root, view, commands: { h: hint }, isPageWide: course.isPageWide, signal });
  show();
  return { root, heading };
}

/** The lesson in hand is kept in the fragment, so that a reload or Back keeps the place. */
export function startCourse(parent: HTMLElement, course: Course): void {
  const { lessons } = course;
  let life: AbortController | undefined;

  function open(): void {
    const index = Math.max(
      0,
      lessons.findIndex(({ id }) => location.hash === `#${id}`),
    );
    const isFirstShown = !life;
    life?.abort();
    life = new AbortController();
    const following = lessons[index + 1];
    const href = following ? `#${following.id}` : course.dailyUrl;
    const onward = h("a", { class: "button", href }, following ? t.next : t.daily);
    const dots = lessons.map(({ id }, other) => {
      const label = `${t.position(other + 1, lessons.length)}: ${t.text[id].title}`;
      const dot = h("a", { href: `#${id}`, "aria-label": label }, `${other + 1}`);
      set(dot, { "aria-current": other === index ? "step" : undefined });
      return dot;
    });
    const { root, heading } = lessonPanel(course, index, onward, life.signal);
    fill(parent, h("nav", { class: "dots", "aria-label": t.lessons }, ...dots), root);
    if (!isFirstShown) heading.focus({ preventScroll: true });
  }

  addEventListener("hashchange", open);
  open();
}
