// How results travel between friends. Game pages load this only once there is one to take or send.
import type { Day } from "../../core/days.ts";
import { tidyName } from "../../reading/links/name.ts";
import { MAX_RESULTS, PLAYER_IDS } from "../../reading/links/share.ts";
import type { Match } from "../play/match.ts";
import { finishOf, isSoundRun, NEW_RUN } from "../play/run.ts";
import type { Snapshot } from "../play/session.ts";
import type { Finish, Friend, Player, Saves } from "../storage/saves.ts";
import { migrateNames, noteNames } from "./names.ts";
import { friendsOn, merged } from "./standings.ts";

/** What a table needs to know of a game. */
export type Standing = Pick<Snapshot, "match" | "run" | "status" | "result" | "best" | "friends">;

function isWinning(match: Match, route: readonly number[]): boolean {
  return isSoundRun(match, { ...NEW_RUN, moves: route, passed: true });
}

/** Adds a link's results to a board's standings, and counts those left out as they do not win. */
export function admit(saves: Saves, match: Match, results: readonly Friend[], today: Day): number {
  // An older link does not say what counted. On the board's own day, nothing can be practice yet.
  const counted = !("day" in match) || match.day === today;
  const winning = results
    .filter(({ route }) => isWinning(match, route))
    .map((friend) => ({ counted, ...friend }));
  const known = saves.get("standings", match.id)?.results ?? [];
  migrateNames(saves);
  noteNames(saves, winning);
  if (winning.length) saves.set("standings", match.id, { results: merged(known, winning) });
  return results.length - winning.length;
}

function playerOf(saves: Saves): Player {
  const known = saves.get("player", "self");
  if (known) return known;
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  const player = { player: random! % PLAYER_IDS, name: "", renames: 0, removed: [] };
  saves.set("player", "self", player);
  return player;
}

export function rename(saves: Saves, typed: string): void {
  const [player, name] = [playerOf(saves), tidyName(typed)];
  if (name === player.name) return;
  saves.set("player", "self", { ...player, name, renames: player.renames + 1 });
}

/** Removed friends stay out of every table and link, whatever later links bring. */
export function setRemoved(saves: Saves, change: (removed: readonly number[]) => number[]): void {
  const player = playerOf(saves);
  saves.set("player", "self", { ...player, removed: change(player.removed) });
}

/** The finish that stands for this player on a board: the day's result, or else the best. */
export function ownFinish({ result, best, run, status }: Standing): Finish | undefined {
  const current = status === "won" ? finishOf(run) : undefined;
  return result ?? (best?.route ? best : (current ?? best));
}

/** What Share sends: this player's result, unless it is too old to have kept its moves. */
export function ownResults(saves: Saves, snapshot: Standing): Friend[] {
  const { route, hints = 0, restarts = 0 } = ownFinish(snapshot) ?? {};
  const { player, name, renames } = playerOf(saves);
  const counted = snapshot.result?.counted ?? true;
  return route ? [{ player, name, renames, route, hints, restarts, counted }] : [];
}

/** What Share standings sends: this player's result first, and then the friends'. */
export function allResults(saves: Saves, snapshot: Standing): Friend[] {
  return [...ownResults(saves, snapshot), ...winningFriends(saves, snapshot.match)].slice(
    0,
    MAX_RESULTS,
  );
}

/** A backup brings results that no link has checked. */
export function winningFriends(saves: Saves, match: Match): Friend[] {
  return friendsOn(saves, match.id).filter(({ route }) => isWinning(match, route));
}
