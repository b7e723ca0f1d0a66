// Each friend has one name, which every table shows: the latest that any link has brought.
import type { Friend, Name, Saves } from "../storage/saves.ts";

/** A tie only has to be broken the same way on every device. */
export const isLater = (one: Name, other: Name): boolean =>
  one.renames === other.renames ? one.name > other.name : one.renames > other.renames;

export function noteNames(saves: Saves, results: readonly Friend[]): void {
  for (const { player, name, renames } of results) {
    const known = saves.get("friend", `${player}`);
    if (!known || isLater({ name, renames }, known)) {
      saves.set("friend", `${player}`, { name, renames });
    }
  }
}

/** Format 2 kept names in the tables alone. */
export function noteTableNames(saves: Saves): void {
  for (const id of saves.ids("standings")) {
    noteNames(saves, saves.get("standings", id)?.results ?? []);
  }
}

/** Does that once, on a device that has come from format 2. */
export function migrateNames(saves: Saves): void {
  if (saves.ids("friend").length === 0) noteTableNames(saves);
}
