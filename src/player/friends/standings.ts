import type { Friend, Name, Saves } from "../storage/saves.ts";

/** Results that format 2 stored do not say, and keep the place in the week that they had. */
export const isPractice = ({ counted }: Friend): boolean => counted === false;

/** Fewer moves first. The rest of the order only has to be the same on every device. */
const byRank = (a: Friend, b: Friend): number =>
  a.route.length - b.route.length || a.player - b.player || b.renames - a.renames || byText(a, b);

function byText(a: Friend, b: Friend): number {
  const [one, other] = [a, b].map((f) => `${[f.hints, f.restarts, f.route, f.name, f.counted]}`);
  return one! < other! ? -1 : +(one! > other!);
}

/**
 * Each player's shortest result, where practice never displaces one that counted. Neither the order
 * of the lists nor a repeat can change it.
 */
export function merged(...lists: (readonly Friend[])[]): Friend[] {
  const seen = new Set<number>();
  return lists
    .flat()
    .sort((a, b) => +isPractice(a) - +isPractice(b) || byRank(a, b))
    .filter(({ player }) => !seen.has(player) && seen.add(player))
    .sort(byRank);
}

/**
 * The friends' results on a board under their latest names, the shortest first, less this player
 * and those removed.
 */
export function friendsOn(saves: Saves, id: string): Friend[] {
  const { player, aliases = [], removed = [] } = saves.get("player", "self") ?? {};
  const hidden = new Set([player, ...aliases, ...removed]);
  const results = saves.get("standings", id)?.results ?? [];
  return results
    .filter((friend) => !hidden.has(friend.player))
    .map((friend) => ({ ...friend, ...saves.get("friend", `${friend.player}`) }));
}

// Each friend has one name, which every table shows: the latest that any link has brought.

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
