import { type Day, isDay } from "../../core/days.ts";
import { hash } from "../../core/random.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { LISTED } from "../../puzzles/names.ts";
import { puzzleById } from "../../puzzles/puzzles.ts";
import { noteTableNames } from "../friends/names.ts";
import { dailyMatch } from "../modes/daily.ts";
import { isSameFinish, KINDS, mergeItem, sortedJson } from "./merge.ts";
import { FORMAT_VERSION, migrated } from "./migrate.ts";
import type { DayResult, Item, Run, Saved, Saves } from "./saves.ts";
import { isItem } from "./valid.ts";

export type BackupProblem = "damaged" | "foreign" | "newer" | "not-saved";

/** What an import has changed. */
export interface Changes {
  /** How many items were added or bettered. Of runs, only games under way count. */
  readonly counts: ReadonlyMap<keyof Saved, number>;
  /** The days whose result is now the backup's, with its moves and those of the board's best. */
  readonly replaced: { game: string; day: Day; moves: number; best: number }[];
}

export function exportBackup(saves: Saves): string {
  const items = KINDS.flatMap((kind) =>
    saves.ids(kind).map((id) => [kind, id, saves.get(kind, id)]),
  ).filter(([, , value]) => value);
  const text = sortedJson(items);
  return `{"app":"fewest","v":${FORMAT_VERSION},"sum":${hash(text)},"items":${text}}`;
}

function upToDate(version: unknown, items: Item[]): Item[] {
  const byKey = new Map(items.map(([kind, id, value]) => [`${kind}:${id}`, value]));
  const sibling = (key: string) => byKey.get(key);
  return items.map(
    ([kind, id, value]) => [kind, id, migrated(version, `${kind}:${id}`, value, sibling)] as Item,
  );
}

function isWhole(backup: { v: number; sum: unknown; items: unknown }): boolean {
  const { v, sum, items } = backup;
  if (sum === hash(JSON.stringify(items)) || sum === hash(sortedJson(items))) return true;
  // An older sum depends on the order of the keys. Once that is gone, each item's check must do.
  return v < 3 && Number.isInteger(sum) && `${Object.keys(backup)}` !== "app,v,sum,items";
}

function readBackup(text: string): Result<Item[], BackupProblem> {
  try {
    const backup = JSON.parse(text.trim());
    const { app, v, items } = backup;
    if (app !== "fewest") return fail("foreign");
    if (v > FORMAT_VERSION) return fail("newer");
    if (!(v >= 1) || !isWhole(backup)) return fail("damaged");
    const current = upToDate(v, items);
    return current.every(isItem) ? ok(current) : fail("damaged");
  } catch {
    return fail(text.includes('"fewest"') ? "damaged" : "foreign");
  }
}

/** The days that were finished both here and there. Only one finish can be a day's result. */
function doubledDays(saves: Saves, items: readonly Item[]) {
  return items.flatMap(([kind, id, value]) => {
    const [game = "", day] = id.split(":");
    const [own, imported] = [kind === "result" && saves.get(kind, id), value as DayResult];
    if (!LISTED.includes(game) || !isDay(day) || !own || isSameFinish(own, imported)) return [];
    const puzzle = puzzleById(game);
    // A daily that takes a search to deal has its best under its date.
    const match = puzzle && dailyMatch(puzzle, day);
    return [{ id, game, day, own, imported, bestId: match?.mode.bestId(match) ?? id }];
  });
}

/** Merges a backup, and says what that changed. A bad file changes nothing. */
export function importBackup(saves: Saves, text: string): Result<Changes, BackupProblem> {
  const backup = readBackup(text);
  if (!backup.ok) return backup;
  const doubled = doubledDays(saves, backup.value);
  const bests = doubled.flatMap(({ bestId, own, imported }) =>
    [own, imported].map(({ par, counted, at, ...finish }): Item => ["best", bestId, finish]),
  );
  const items = [...backup.value, ...bests].sort(([a], [b]) => KINDS.indexOf(a) - KINDS.indexOf(b));
  const knownResults = new Set(saves.ids("result"));
  const changed = new Map(KINDS.map((kind) => [kind, new Set<string>()]));
  let isSaved = true;
  for (const item of items) {
    for (const [kind, id, value] of mergeItem(saves, item)) {
      isSaved = saves.set(kind, id, value) && isSaved;
      const isNews = kind === "result" ? !knownResults.has(id) : !(value as Run).isIdle;
      if (isNews) changed.get(kind)!.add(id);
    }
  }
  noteTableNames(saves);
  if (!isSaved) return fail("not-saved");

  const counts = new Map([...changed].map(([kind, ids]) => [kind, ids.size]));
  const replaced = doubled
    .filter(({ id, own }) => !isSameFinish(own, saves.get("result", id)!))
    .map(({ game, day, imported: { moves }, bestId }) => {
      return { game, day, moves, best: saves.get("best", bestId)!.moves };
    });
  return ok({ counts, replaced });
}
