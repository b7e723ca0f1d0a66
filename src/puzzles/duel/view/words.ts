// What a game says of itself.
import { nameOf } from "../../../ui/colors/colors.ts";
import { isBetweenPeople, kindOf } from "../play/match.ts";
import type { Snapshot } from "../play/session.ts";
import { positionAfter } from "../puzzle.ts";
import { IDLE_LIMIT, PLAYERS, type Player, tilesOf, tilesTaken } from "../rules.ts";
import t from "../words/en/play.ts";

export function playerName({ opponent, side }: Snapshot["match"], player: Player): string {
  if (opponent === "device") return t.player(player === side ? "A" : "B");
  if (player === side) return t.you;
  return opponent === "link" ? t.friend : t.computer;
}

/** What is proven of the board. Between people only a fair one is spoken of: more would be a hint. */
export function claimOf({ match, value, isExact }: Snapshot): string {
  if (isBetweenPeople(match)) return value === 0 ? t.fair : "";
  if (!isExact) return t.unproven;
  return value === undefined ? "" : t.claim(match.side === 1 ? value : 0 - value);
}

export function lastMoveOf({ match, run: { moves } }: Snapshot): string {
  const color = moves.at(-1);
  if (color === undefined) return "";
  const before = positionAfter(match.start, moves.slice(0, -1));
  return t.took(playerName(match, before.turn), nameOf(color), tilesTaken(before, color));
}

export function turnOf({ match, position, canMove, run }: Snapshot): string {
  const kind = kindOf(match);
  if (kind === "device") return t.turnOf(playerName(match, position.turn));
  if (canMove) return t.yourTurn;
  if (kind !== "link") return t.thinking;
  return run.moves.length ? t.sendIt : t.sendFirst;
}

export const idleWarningOf = ({ position: { idle } }: Snapshot): string =>
  idle >= IDLE_LIMIT / 2 ? t.idle(IDLE_LIMIT - idle) : "";

export const tallyOf = ({ match, position }: Snapshot): string =>
  PLAYERS.map((player) => `${playerName(match, player)}: ${tilesOf(position, player)}`).join(", ");
