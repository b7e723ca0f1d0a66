import { ALL_PUZZLES, puzzleById } from "../../puzzles/puzzles.ts";
import { inPlaceOf, leadsTo, matchIdOf, spareId } from "../storage/merge-runs.ts";
import type { Run, Saves } from "../storage/saves.ts";
import { isUnderWay } from "./keeping.ts";
import type { Match, Mode, State } from "./match.ts";
import { isSoundRun, savedState, stateOf } from "./run.ts";

/** A game under way. Its `id` differs from its match's if it is a second game on the same board. */
export interface Unfinished extends State {
  readonly id: string;
}

/** Nothing, if the run does not say which board it is on. It then opens by its link alone. */
function matchOf(id: string, { board = "" }: Run, modes: readonly Mode[]): Match | undefined {
  const [puzzleId, key = puzzleId!] = matchIdOf(id).split(":");
  // A mode with one board, such as Classic, names no puzzle in its ID and needs none.
  const own = modes.find((mode) => mode.puzzle?.id === puzzleId);
  const puzzle = own?.puzzle ?? puzzleById(puzzleId) ?? ALL_PUZZLES[0]!;
  const start = puzzle.fromText(board);
  return (own ? [own] : modes)
    .map((mode) => mode.reopen(puzzle, key, start.ok ? start.value : undefined))
    .find(Boolean);
}

/** The game stored under an ID, if it is under way in one of these modes. */
export function unfinishedGame(saves: Saves, id: string, modes: readonly Mode[]) {
  const run = saves.get("run", id);
  const match = run && !run.isIdle && matchOf(id, run, modes);
  const game = match && isSoundRun(match, run) && { id, ...stateOf(match, run) };
  return game && isUnderWay(game) ? game : undefined;
}

/**
 * The games under way in these modes, the latest first. Replaying them is the slow part, so it
 * stops at `most`, and hands back any of the `known` ones that has not changed.
 */
export function unfinishedGames(
  saves: Saves,
  modes: readonly Mode[],
  most = Infinity,
  known: readonly Unfinished[] = [],
): Unfinished[] {
  const runs = saves.ids("run").flatMap((id) => {
    const run = saves.get("run", id);
    return run && !run.isIdle ? [{ id, run }] : [];
  });
  const games: Unfinished[] = [];
  for (const { id, run } of runs.sort((a, b) => (b.run.at ?? 0) - (a.run.at ?? 0))) {
    if (games.length === most) break;
    const before = known.find((game) => game.id === id);
    const isSame = JSON.stringify(before?.run) === JSON.stringify(run);
    const game = isSame ? before : unfinishedGame(saves, id, modes);
    if (game) games.push(game);
  }
  return games;
}

/** Makes a game the one that its board opens with. One that was under way there waits in turn. */
export function bringForward(saves: Saves, { id, match, run }: Unfinished): void {
  if (id === match.id) return;
  const current = savedState(saves, match);
  if (isUnderWay(current) && !saves.set("run", spareId(id, current.run), current.run)) return;
  if (saves.set("run", match.id, inPlaceOf(run, current.run))) saves.remove("run", id);
}

/** Like Restart, it clears the moves and keeps the counts, which a day's result must still show. */
export function discard(saves: Saves, { id, match, run }: Unfinished): void {
  if (id !== match.id) saves.remove("run", id);
  else {
    const cleared = {
      moves: [],
      mistakes: 0,
      hintStep: 0,
      restarts: run.restarts + 1,
      isIdle: true,
    };
    const { moves, at = 0 } = run;
    saves.set("run", id, { ...run, ...cleared, at, dropped: { moves, at } });
  }
}

/** Takes a discard back. A game that another tab has played on that board since stays as well. */
export function bringBack(saves: Saves, game: Unfinished, at: number): void {
  const { id, match } = game;
  const run = { ...game.run, at };
  const current = savedState(saves, match);
  const { moves, hints, hinted = [] } = current.run;
  if (id === match.id && moves.length === 0) saves.set("run", id, { ...run, hints, hinted });
  else if (!isUnderWay(current) || !leadsTo(run.moves, moves)) {
    saves.set("run", spareId(id, run), run);
  }
}
