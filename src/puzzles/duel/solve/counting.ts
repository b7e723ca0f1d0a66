// Bounds on a node's score that come from counting tiles, with no search.
import { IDLE_LIMIT, MAX_COLORS } from "../rules.ts";
import { type Bitboard, countTiles } from "./bitboard.ts";
import {
  CONTESTED,
  CONTESTED_COUNT,
  IDLE,
  MY_COLOR,
  MY_FRONT,
  SEALED_LEAD,
  THEIR_COLOR,
  THEIR_FRONT,
} from "./nodes.ts";
import { NO_PATIENCE, NO_PROOF, type Proof, proofOf } from "./table.ts";

/** A player can be kept from a sealed tile for three idle moves, and the game must outlast them. */
const PATIENCE = IDLE_LIMIT - 4;

/** Room for a count of each color. */
const counts = new Int32Array(MAX_COLORS);

/** A proof that the node's score is at least `target`, or that it is less, if counting gives one. */
export function countProof(bits: Bitboard, nodes: Int32Array, node: number, target: number): Proof {
  const idle = nodes[node + IDLE]!;
  if (idle >= IDLE_LIMIT) return proofOf(0 - nodes[node + SEALED_LEAD]!, NO_PATIENCE);
  if (idle > PATIENCE) return NO_PROOF;
  const contested = nodes[node + CONTESTED_COUNT]!;
  // Only the player who needs the smaller share is likely to be sure of it.
  if (target > 0) {
    const theirs = sureTiles(bits, nodes, node, THEIR_FRONT, (contested - target + 2) >> 1);
    const most = contested - 2 * theirs;
    return most < target ? proofOf(most, PATIENCE) : NO_PROOF;
  }
  const mine = sureTiles(bits, nodes, node, MY_FRONT, (contested + target + 1) >> 1);
  const least = 2 * mine - contested;
  return least >= target ? proofOf(least, PATIENCE) : NO_PROOF;
}

/**
 * How many contested tiles of their front a player is sure to take. A move of the other's can take
 * or block only one color, so at worst the two share out the colors in turn, the largest first.
 * It spares the work, and says none, if the whole front is fewer than `needed`.
 */
function sureTiles(
  bits: Bitboard,
  nodes: Int32Array,
  node: number,
  front: number,
  needed: number,
): number {
  const { colorSets } = bits;
  const low = nodes[node + front]! & nodes[node + CONTESTED]!;
  const high = nodes[node + front + 1]! & nodes[node + CONTESTED + 1]!;
  if (countTiles(low, high) < needed) return 0;
  const isMover = front === MY_FRONT;
  // The first move cannot be in a color that is held now, and no front has its own player's color.
  const held = nodes[node + (isMover ? THEIR_COLOR : MY_COLOR)]!;
  let length = 0;
  let first = 0;
  for (let color = 0; 2 * color < colorSets.length; color++) {
    let count = countTiles(low & colorSets[2 * color]!, high & colorSets[2 * color + 1]!);
    if (count > first && color !== held) {
      const smaller = first;
      first = count;
      count = smaller;
    }
    if (count === 0) continue;
    let at = length++;
    for (; at > 0 && counts[at - 1]! < count; at--) counts[at] = counts[at - 1]!;
    counts[at] = count;
  }
  let sure = isMover ? first : 0;
  for (let at = isMover ? 1 : 0; at < length; at += 2) sure += counts[at]!;
  return sure;
}
