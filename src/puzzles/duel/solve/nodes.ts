// A node is a position as the search holds it: a few words of one array, seen by the mover.
// A free tile is contested if both players can reach it over free tiles, and sealed if one can.
import { FREE, otherPlayer, type Player, type Position } from "../rules.ts";
import { type Bitboard, countTiles } from "./bitboard.ts";

// Sets of tiles, of two words each. A front is the free tiles that touch a player's region.
export const FREE_TILES = 0;
export const CONTESTED = 2;
export const MY_FRONT = 4;
export const THEIR_FRONT = 6;

export const MY_COLOR = 8;
export const THEIR_COLOR = 9;
export const IDLE = 10;
export const CONTESTED_COUNT = 11;
/** The mover's sealed tiles less the other's. */
export const SEALED_LEAD = 12;
/** The contested tiles that are nearer to the mover, less those that are nearer to the other. */
export const NEARER_LEAD = 13;
/** What the last move did for its player's lead, in tiles owned or sealed. */
export const GAIN = 14;
export const NODE_SIZE = 15;

export function loadNode(
  bits: Bitboard,
  nodes: Int32Array,
  node: number,
  position: Position,
): void {
  const { owners, colorOf, turn, idle } = position;
  const free = bits.setOf((cell) => owners[cell] === FREE);
  const frontOf = (player: Player) => {
    const region = bits.setOf((cell) => owners[cell] === player);
    return [bits.growLow(...region) & free[0], bits.growHigh(...region) & free[1]];
  };
  nodes.set(free, node + FREE_TILES);
  nodes.set(free, node + CONTESTED);
  nodes.set(frontOf(turn), node + MY_FRONT);
  nodes.set(frontOf(otherPlayer(turn)), node + THEIR_FRONT);
  nodes[node + MY_COLOR] = colorOf[turn];
  nodes[node + THEIR_COLOR] = colorOf[otherPlayer(turn)];
  nodes[node + IDLE] = idle;
  nodes[node + SEALED_LEAD] = divideTiles(bits, nodes, node);
}

/** Writes at `child` the node that follows from playing a color at `node`. */
export function playNode(
  bits: Bitboard,
  nodes: Int32Array,
  node: number,
  color: number,
  child: number,
): void {
  const colorLow = bits.colorSets[2 * color]! & nodes[node + FREE_TILES]!;
  const colorHigh = bits.colorSets[2 * color + 1]! & nodes[node + FREE_TILES + 1]!;
  let frontLow = nodes[node + MY_FRONT]!;
  let frontHigh = nodes[node + MY_FRONT + 1]!;
  let takenLow = 0;
  let takenHigh = 0;
  while ((frontLow & colorLow) !== takenLow || (frontHigh & colorHigh) !== takenHigh) {
    takenLow = frontLow & colorLow;
    takenHigh = frontHigh & colorHigh;
    frontLow |= bits.growLow(takenLow, takenHigh);
    frontHigh |= bits.growHigh(takenLow, takenHigh);
  }

  for (let word = 0; word < 2; word++) {
    const free = nodes[node + FREE_TILES + word]! & ~(word ? takenHigh : takenLow);
    nodes[child + FREE_TILES + word] = free;
    nodes[child + CONTESTED + word] = nodes[node + CONTESTED + word]! & free;
    nodes[child + MY_FRONT + word] = nodes[node + THEIR_FRONT + word]! & free;
    nodes[child + THEIR_FRONT + word] = (word ? frontHigh : frontLow) & free;
  }
  nodes[child + MY_COLOR] = nodes[node + THEIR_COLOR]!;
  nodes[child + THEIR_COLOR] = color;
  nodes[child + IDLE] = takenLow | takenHigh ? 0 : nodes[node + IDLE]! + 1;

  const won = countTiles(
    takenLow & nodes[node + CONTESTED]!,
    takenHigh & nodes[node + CONTESTED + 1]!,
  );
  nodes[child + CONTESTED_COUNT] = nodes[node + CONTESTED_COUNT]!;
  nodes[child + NEARER_LEAD] = 0 - nodes[node + NEARER_LEAD]!;
  const gain = won > 0 ? won - divideTiles(bits, nodes, child) : 0;
  nodes[child + GAIN] = gain;
  nodes[child + SEALED_LEAD] = countTiles(takenLow, takenHigh) - gain - nodes[node + SEALED_LEAD]!;
}

/**
 * Spreads both fronts a step at a time, to find which of the node's contested tiles still are, and
 * who is nearer to each. It gives the mover's lead in those that are now sealed.
 */
function divideTiles(bits: Bitboard, nodes: Int32Array, node: number): number {
  const low = nodes[node + CONTESTED]!;
  const high = nodes[node + CONTESTED + 1]!;
  let myLow = nodes[node + MY_FRONT]! & low;
  let myHigh = nodes[node + MY_FRONT + 1]! & high;
  let theirLow = nodes[node + THEIR_FRONT]! & low;
  let theirHigh = nodes[node + THEIR_FRONT + 1]! & high;
  let nearLow = 0;
  let nearHigh = 0;
  let farLow = 0;
  let farHigh = 0;
  for (let hasGrown = true; hasGrown; ) {
    nearLow |= myLow & ~theirLow;
    nearHigh |= myHigh & ~theirHigh;
    farLow |= theirLow & ~myLow;
    farHigh |= theirHigh & ~myHigh;
    const myNewLow = bits.growLow(myLow, myHigh) & low & ~myLow;
    const myNewHigh = bits.growHigh(myLow, myHigh) & high & ~myHigh;
    const theirNewLow = bits.growLow(theirLow, theirHigh) & low & ~theirLow;
    const theirNewHigh = bits.growHigh(theirLow, theirHigh) & high & ~theirHigh;
    myLow |= myNewLow;
    myHigh |= myNewHigh;
    theirLow |= theirNewLow;
    theirHigh |= theirNewHigh;
    hasGrown = (myNewLow | myNewHigh | theirNewLow | theirNewHigh) !== 0;
  }
  const isAnySealed = myLow !== theirLow || myHigh !== theirHigh;
  const sealedLead = isAnySealed ? countTiles(myLow, myHigh) - countTiles(theirLow, theirHigh) : 0;
  nodes[node + CONTESTED] = myLow & theirLow;
  nodes[node + CONTESTED + 1] = myHigh & theirHigh;
  nodes[node + CONTESTED_COUNT] = countTiles(myLow & theirLow, myHigh & theirHigh);
  nodes[node + NEARER_LEAD] =
    countTiles(nearLow, nearHigh) - countTiles(farLow, farHigh) - sealedLead;
  return sealedLead;
}
