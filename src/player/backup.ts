import { hash } from "../core/random.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { type Item, KINDS, mergeItem } from "./merge.ts";
import { FORMAT_VERSION, migrated } from "./migrate.ts";
import { noteTableNames } from "./names.ts";
import { IS_VALID, type Saved, type Saves } from "./saves.ts";

export type BackupProblem = "damaged" | "foreign" | "newer" | "not-saved";

export function exportBackup(saves: Saves): string {
  const items = KINDS.flatMap((kind) =>
    saves.ids(kind).map((id) => [kind, id, saves.get(kind, id)]),
  ).filter(([, , value]) => value);
  const sum = hash(JSON.stringify(items));
  return JSON.stringify({ app: "fewest", v: FORMAT_VERSION, sum, items });
}

function isItem<K extends keyof Saved>([kind, id, value]: Item<K>): boolean {
  return KINDS.includes(kind) && typeof id === "string" && IS_VALID[kind](value);
}

function upToDate(version: unknown, items: Item[]): Item[] {
  const byKey = new Map(items.map(([kind, id, value]) => [`${kind}:${id}`, value]));
  const sibling = (key: string) => byKey.get(key);
  return items.map(
    ([kind, id, value]) => [kind, id, migrated(version, `${kind}:${id}`, value, sibling)] as Item,
  );
}

function readBackup(text: string): Result<Item[], BackupProblem> {
  try {
    const { app, v, sum, items } = JSON.parse(text.trim());
    if (app !== "fewest") return fail("foreign");
    if (v > FORMAT_VERSION) return fail("newer");
    if (!(v >= 1) || sum !== hash(JSON.stringify(items))) return fail("damaged");
    const current = upToDate(v, items);
    return current.every(isItem) ? ok(current) : fail("damaged");
  } catch {
    return fail(text.includes('"fewest"') ? "damaged" : "foreign");
  }
}

/** Merges a backup, and counts the daily results that it brought. A bad file changes nothing. */
export function importBackup(saves: Saves, text: string): Result<number, BackupProblem> {
  const backup = readBackup(text);
  if (!backup.ok) return backup;
  const items = backup.value.sort(([a], [b]) => KINDS.indexOf(a) - KINDS.indexOf(b));
  let [results, isSaved] = [0, true];
  for (const item of items) {
    for (const change of mergeItem(saves, item)) {
      isSaved = saves.set(...change) && isSaved;
      if (change[0] === "result") results += 1;
    }
  }
  noteTableNames(saves);
  return isSaved ? ok(results) : fail("not-saved");
}
