import { dayAt } from "../core/days.ts";
import { type AnyBoard, erase } from "../core/puzzle.ts";
import { ok } from "../core/result.ts";
import { dayId, dayToPlay } from "../player/modes/daily.ts";
import { type Found, openLink } from "../player/play/open-link.ts";
import type { Face, ModeFace } from "../ui/face.ts";
import { dailyFace } from "../ui/modes/daily.ts";
import { freeFace } from "../ui/modes/free.ts";
import { load } from "../ui/retry.ts";
import { FREE } from "../ui/routes.ts";
import { main, services, startShell, watchClock } from "./shell.ts";
import { startStage } from "./stage.ts";

/** A page that opens any date and any board, and else the mode that it names. */
function startGamePage(face: Face): void {
  const { puzzle } = face;
  const { saves, now } = services;
  const modeFaces: ModeFace[] = [dailyFace, freeFace, ...(face.modes ?? [])];
  const own = modeFaces.find(({ mode }) => mode.id === main.dataset.mode)!;

  async function find(fragment: string): Promise<Found> {
    // Today's board needs no date, and a tab that kept one would go stale.
    const day = dayAt(now());
    const isPlainToday = own === dailyFace && dayToPlay(saves, puzzle.id, day) === day;
    if (isPlainToday && location.hash === `#date=${day}`) {
      history.replaceState(null, "", location.pathname);
    }
    const linked = await openLink(puzzle, fragment, services);
    if (!linked.ok || linked.value) return linked;
    const isFree = fragment === FREE && puzzle.deals;
    const { mode } = isFree ? freeFace : own;
    const match = await load(() => mode.current!(puzzle, services));
    if (isFree && location.hash === FREE)
      history.replaceState(null, "", freeFace.address(match)[1]);
    return ok(match);
  }

  const stage = startStage({ face, modeFaces, find });

  // An untouched daily gives way to the new one. Any other stays, and offers it.
  watchClock((ended) => {
    const game = stage.game();
    const isUntouched = game?.match.id === dayId(puzzle.id, ended) && !game.snapshot().run.began;
    if (isUntouched && !location.hash) return stage.route();
    stage.showCaption();
    game?.reload();
  });
}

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
