// What happens when a backup and this device both have an item.
import { GAME_IDS, PUZZLES } from "../games/puzzles.ts";
import { merged } from "./friends.ts";
import { gameInHand } from "./modes/free.ts";
import { isLater } from "./names.ts";
import { isBetter } from "./run.ts";
import type { Run, Saved, Saves } from "./saves.ts";
import { spareId } from "./unfinished.ts";

type Kind = keyof Saved;
export type Item<K extends Kind = Kind> = readonly [kind: K, id: string, value: Saved[K]];

/** Gives what to store in place of this device's own, if anything. */
type Merge<V> = (imported: V, own: V, id: string, saves: Saves) => V | false;

const leadsTo = (earlier: Run, later: Run): boolean =>
  earlier.moves.every((move, index) => move === later.moves[index]);

/** In the order of merging: a deal is judged by the runs. */
const MERGES: { [K in Kind]: Merge<Saved[K]> } = {
  result: (imported, own) =>
    (imported.counted === own.counted ? imported.at < own.at : imported.counted) && imported,
  best: (imported, own) => isBetter(imported, own) && imported,
  run: (imported, own) =>
    imported.moves.length > own.moves.length && leadsTo(own, imported) && imported,
  deal(imported, own, id, saves) {
    const game = GAME_IDS.find((known) => known === id);
    const hasGame = (deal: typeof own) => !!game && !!gameInHand(saves, PUZZLES[game], deal);
    return !hasGame(own) && hasGame(imported) && imported;
  },
  standings: (imported, own) => ({ results: merged(own.results, imported.results) }),
  friend: (imported, own) => isLater(imported, own) && imported,
  // A device that has not been given a name has no friends who know it yet.
  player: (imported, own) => ({
    ...(own.name ? own : imported),
    removed: [...new Set([...own.removed, ...imported.removed])],
  }),
  pack: () => false,
  settings: () => false,
};

export const KINDS = Object.keys(MERGES) as Kind[];

/** Two different games on one board both stay: the imported one waits among the unfinished. */
function spareOf(id: string, imported: Run, own: Run): Item[] {
  if (imported.isIdle || leadsTo(imported, own)) return [];
  return [["run", spareId(id, imported), { board: own.board, ...imported }]];
}

/** What to store for an imported item. */
export function mergeItem<K extends Kind>(saves: Saves, item: Item<K>): Item[] {
  const [kind, id, imported] = item;
  const own = saves.get(kind, id);
  const value = own ? MERGES[kind](imported, own, id, saves) : imported;
  if (value) return [[kind, id, value]];
  return kind === "run" ? spareOf(id, imported as Run, own as Run) : [];
}
