import type { Friend, Saves } from "../storage/saves.ts";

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
