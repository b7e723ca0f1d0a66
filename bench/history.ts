import { addDays, type Day } from "../src/core/days.ts";
import { range } from "../src/core/grid.ts";
import { seeded } from "../src/core/random.ts";
import { freeMatch } from "../src/player/modes/free.ts";
import { NEW_RUN } from "../src/player/play/run.ts";
import { createStore } from "../src/player/storage/store.ts";
import { storedSaves } from "../src/player/storage/stored-saves.ts";
import { dealFlood } from "../src/puzzles/flood/deal.ts";
import { puzzleById } from "../src/puzzles/puzzles.ts";

/** The storage of a player with a streak of so many `days` in every daily, and unfinished `games`. */
export function longHistory(today: Day, days: number, games: number): Record<string, string> {
  const items: Record<string, string> = {};
  const storage = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(items, { [key]: text }),
    removeItem: (key: string) => delete items[key],
  };
  const saves = storedSaves(createStore(() => storage as unknown as Storage, console.error));
  const route = range(12).map((move) => move % 5);
  const result = {
    moves: 12,
    par: 11,
    hints: 0,
    restarts: 0,
    counted: true,
    at: Date.now(),
    route,
  };
  for (const game of ["flood", "lights", "quilt", "duel"]) {
    for (const back of range(days)) saves.set("result", `${game}:${addDays(today, -back)}`, result);
  }
  for (const at of range(games)) {
    const start = dealFlood({ width: 14, height: 14 }, 6, seeded(`unfinished ${at}`));
    const puzzle = puzzleById("flood")!;
    const moves = range(12).map((move) => (start.cells[0]! + move + 1) % 6);
    const run = { ...NEW_RUN, moves, at, began: today, board: puzzle.toText(start) };
    saves.set("run", freeMatch(puzzle, start).id, run);
  }
  return items;
}
