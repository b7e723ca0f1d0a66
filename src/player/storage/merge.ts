// What happens when this device has an item, and a backup or another tab brings the same one.

import { isLater } from "../friends/names.ts";
import { merged } from "../friends/standings.ts";
import { isDraftId, shelved } from "../levels/pack-ids.ts";
import { boardId } from "../play/match.ts";
import { isBetter } from "../play/run.ts";
import { matchIdOf, mergeRun } from "./merge-runs.ts";
import type { DayResult, Deal, Item, Player, Run, Saved, Saves } from "./saves.ts";

type Kind = keyof Saved;

/** Gives what to store in place of this device's own, if anything. */
type Merge<V> = (imported: V, own: V, id: string, saves: Saves) => V | false;

export const isSameFinish = (one: DayResult, other: DayResult): boolean =>
  one.at === other.at && one.moves === other.moves && one.counted === other.counted;

function mergeResult(imported: DayResult, own: DayResult): DayResult | false {
  const par = own.par ?? imported.par;
  if (isSameFinish(imported, own)) return { ...imported, ...own, par };
  const isFirst = imported.counted === own.counted ? imported.at < own.at : imported.counted;
  return isFirst && imported;
}

function hasGame(saves: Saves, puzzleId: string, { board = "" }: Deal): boolean {
  const run = saves.get("run", boardId(puzzleId, board));
  return !!run?.moves.length && !run.isIdle;
}

/** Both are the same person, so neither number is ever shown as a friend's. */
function mergePlayer(imported: Player, own: Player): Player {
  // A device that has not been given a name has no friends who know it yet.
  const isImportedKept = own.player === imported.player ? isLater(imported, own) : !own.name;
  const kept = isImportedKept ? imported : own;
  const numbers = [own, imported].flatMap(({ player, aliases = [] }) => [player, ...aliases]);
  const aliases = [...new Set(numbers)].filter((number) => number !== kept.player);
  const removed = [...new Set([...own.removed, ...imported.removed])];
  return { ...kept, removed, ...(aliases.length > 0 && { aliases }) };
}

/** In the order of merging: a deal is judged by the runs. Runs and drafts have rules of their own. */
const MERGES: { [K in Kind]: Merge<Saved[K]> } = {
  result: mergeResult,
  best: (imported, own) => isBetter(imported, own) && imported,
  run: () => false,
  deal: (imported, own, puzzleId, saves) =>
    !hasGame(saves, puzzleId, own) && hasGame(saves, puzzleId, imported) && imported,
  standings: (imported, own) => ({ results: merged(own.results, imported.results) }),
  friend: (imported, own) => isLater(imported, own) && imported,
  player: mergePlayer,
  pack: (imported, own) => !!own.isTrial && !imported.isTrial && imported,
  settings: () => false,
};

export const KINDS = Object.keys(MERGES) as Kind[];

function runChanges(saves: Saves, id: string, imported: Run): Item[] {
  const own = saves.get("run", matchIdOf(id));
  const change = own ? mergeRun(id, imported, own) : ([id, imported] as const);
  return change ? [["run", ...change]] : [];
}

/** A draft with boards is never written over. The other one then joins the player's packs. */
function draftChanges(
  saves: Saves,
  id: string,
  imported: Saved["pack"],
  own: Saved["pack"],
): Item[] {
  const pack = imported.code !== own.code && shelved(id, imported);
  if (!pack) return [];
  return shelved(id, own) ? mergeItem(saves, pack) : [["pack", id, imported]];
}

function changesFor<K extends Kind>(saves: Saves, [kind, id, imported]: Item<K>): Item[] {
  if (kind === "run") return runChanges(saves, id, imported as Run);
  const own = saves.get(kind, id);
  if (own && kind === "pack" && isDraftId(id)) {
    return draftChanges(saves, id, imported as Saved["pack"], own as Saved["pack"]);
  }
  const value = own ? MERGES[kind](imported, own, id, saves) : imported;
  return value ? [[kind, id, value]] : [];
}

/** JSON that is the same in whatever order an object's keys were written. */
export const sortedJson = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/** What to store for an imported item: nothing, if it brings nothing new. */
export function mergeItem(saves: Saves, item: Item): Item[] {
  return changesFor(saves, item).filter(([kind, id, value]) => {
    const own = saves.get(kind, id);
    return !own || sortedJson(own) !== sortedJson(value);
  });
}
