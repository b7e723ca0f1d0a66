// Two games on one board: this device's own, and one from a backup or another tab.
import { hash } from "../../core/random.ts";
import type { Run } from "./saves.ts";

/** The board's own ID, from that of any game on it. */
export const matchIdOf = (id: string): string => id.split("~")[0]!;

/** Names a second game on a board, which waits until the player picks it. */
export const spareId = (id: string, { moves }: Run): string =>
  `${matchIdOf(id)}~${hash(`${moves}`).toString(36)}`;

export const leadsTo = (earlier: Run["moves"], later: Run["moves"]): boolean =>
  earlier.every((move, index) => move === later[index]);

const isOver = ({ isIdle, moves }: Run): boolean => !!isIdle && moves.length > 0;

/** Discard keeps a game's time, and format 1 stored none. */
const isNewer = (run: Run, than: Run): boolean =>
  ((run.at ?? 0) - (than.at ?? 0) ||
    run.restarts - than.restarts ||
    run.moves.length - than.moves.length) > 0;

/** A game that takes another's place: no hint, restart or later pencil mark on that board is forgotten. */
export function inPlaceOf(run: Run, other: Run | undefined): Run {
  if (!other || isOver(other) || isOver(run)) return run;
  const hinted = [...new Set([...(run.hinted ?? []), ...(other.hinted ?? [])])];
  const pencil = (isNewer(other, run) && other.pencil) || run.pencil || other.pencil;
  return {
    board: other.board,
    ...run,
    ...(pencil && { pencil }),
    hints: Math.max(run.hints, other.hints),
    restarts: Math.max(run.restarts, other.restarts),
    ...(hinted.length > 0 && { hinted }),
  };
}

/** Whether the player has since played on from a game, or given it up. */
function isOutdated(run: Run, own: Run): boolean {
  const { dropped } = own;
  if (dropped && (run.at ?? 0) <= dropped.at && leadsTo(run.moves, dropped.moves)) return true;
  return leadsTo(run.moves, own.moves) && !(own.isIdle && isNewer(run, own));
}

/** What to store, and under which ID. Nothing older ever takes the place of a game that was begun. */
export function mergeRun(id: string, run: Run, own: Run): [id: string, run: Run] | undefined {
  const mayReplace = !own.began || (run.moves.length > 0 && isNewer(run, own));
  const goesOn = mayReplace && leadsTo(own.moves, run.moves);
  if (goesOn && id === matchIdOf(id)) return [id, inPlaceOf(run, own)];
  if (run.isIdle || isOutdated(run, own)) return undefined;
  return [spareId(id, run), { board: own.board, ...run }];
}
