import { type AnyBoard, erase } from "../core/puzzle.ts";
import type { Face } from "../ui/face.ts";
import { load } from "../ui/retry.ts";
import { startGamePage } from "./game-page.ts";
import { main, startShell } from "./shell.ts";

/** The kinds of page on which a puzzle is played. Each but the first loads when it is asked for. */
const STARTERS = {
  game: startGamePage,
  course: async (face: Face) =>
    (await load(() => import("./course-page.ts"))).startCoursePage(face),
  levels: async (face: Face) =>
    (await load(() => import("./levels-page.ts"))).startLevelsPage(face),
};

/** A puzzle has one script for all these pages, which knows no other puzzle. */
export function startPuzzlePage<B extends AnyBoard>(face: Face<B>): void {
  startShell();
  STARTERS[main.dataset.kind as keyof typeof STARTERS](erase<Face>(face));
}
