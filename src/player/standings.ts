import type { Friend, Saves } from "./saves.ts";

/**
 * The friends' results on a board under their latest names, the shortest first, less this player
 * and those removed.
 */
export function friendsOn(saves: Saves, id: string): Friend[] {
  const { player, removed = [] } = saves.get("player", "self") ?? {};
  const results = saves.get("standings", id)?.results ?? [];
  return results
    .filter((friend) => friend.player !== player && !removed.includes(friend.player))
    .map((friend) => ({ ...friend, ...saves.get("friend", `${friend.player}`) }));
}
