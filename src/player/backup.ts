import { hash } from "../core/random.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { IS_VALID, type Saved, type Saves } from "./saves.ts";
import { FORMAT_VERSION } from "./store.ts";

type Kind = keyof Saved;
type Item<K extends Kind = Kind> = readonly [kind: K, id: string, value: Saved[K]];

export type BackupProblem = "damaged" | "foreign" | "newer" | "not-saved";

/** Whether an imported item should replace this device's own. */
const PREFERS_IMPORTED: { [K in Kind]: (imported: Saved[K], own: Saved[K]) => boolean } = {
  result: (imported, own) =>
    imported.counted === own.counted ? imported.at < own.at : imported.counted,
  best: (imported, own) => imported.moves < own.moves,
  run: (_imported, own) => !own.began,
  deal: () => false,
  settings: () => false,
};

const KINDS = Object.keys(PREFERS_IMPORTED) as Kind[];

export function exportBackup(saves: Saves): string {
  const items = KINDS.flatMap((kind) =>
    saves.ids(kind).map((id) => [kind, id, saves.get(kind, id)]),
  ).filter(([, , value]) => value);
  const sum = hash(JSON.stringify(items));
  return JSON.stringify({ app: "fewest", v: FORMAT_VERSION, sum, items });
}

function isItem<K extends Kind>([kind, id, value]: Item<K>): boolean {
  return KINDS.includes(kind) && typeof id === "string" && IS_VALID[kind](value);
}

function readBackup(text: string): Result<Item[], BackupProblem> {
  try {
    const { app, v, sum, items } = JSON.parse(text.trim());
    if (app !== "fewest") return fail("foreign");
    if (v > FORMAT_VERSION) return fail("newer");
    const isWhole = v === FORMAT_VERSION && sum === hash(JSON.stringify(items));
    return isWhole && items.every(isItem) ? ok(items) : fail("damaged");
  } catch {
    return fail(text.includes('"fewest"') ? "damaged" : "foreign");
  }
}

function isImprovement<K extends Kind>(saves: Saves, [kind, id, value]: Item<K>): boolean {
  const own = saves.get(kind, id);
  return !own || PREFERS_IMPORTED[kind](value, own);
}

/** Merges a backup, and counts the daily results that it brought. A bad file changes nothing. */
export function importBackup(saves: Saves, text: string): Result<number, BackupProblem> {
  const backup = readBackup(text);
  if (!backup.ok) return backup;
  const taken = backup.value.filter((item) => isImprovement(saves, item));
  const unsaved = taken.filter((item) => !saves.set(...item));
  return unsaved.length
    ? fail("not-saved")
    : ok(taken.filter(([kind]) => kind === "result").length);
}
