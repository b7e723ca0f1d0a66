import { type Bitboard, countTiles } from "./bitboard.ts";
import {
  CONTESTED,
  FREE_TILES,
  IDLE,
  MY_COLOR,
  MY_FRONT,
  THEIR_COLOR,
  THEIR_FRONT,
} from "./nodes.ts";

/** The tiles that a key describes. A key of all the free tiles also has the idle count. */
type Scope = typeof CONTESTED | typeof FREE_TILES;

/**
 * A bound on a node's score, with its patience: the highest idle count at which it holds whatever
 * tiles are sealed. Both are packed in 16 bits, which are never all zero.
 */
export type Proof = number;

export const NO_PROOF = 0;
/** The patience of a bound that holds for its own position only. */
export const NO_PATIENCE = -1;

export const proofOf = (bound: number, patience: number): Proof => (bound << 3) | (patience + 2);
export const boundOf = (proof: Proof): number => proof >> 3;
export const patienceOf = (proof: Proof): number => (proof & 7) - 2;

// An entry is the whole key, and then a lower and an upper proof in one word.
const KEY_SIZE = 7;
const PROOFS = 7;
const ENTRY_SIZE = 8;
const ABSENT = -1;
/** Stands for every color that no tile in scope has, since those are all alike. */
const SPENT = 63;

/** What is proved about nodes, in a fixed memory. Keys are whole, so no two can be confused. */
export class Table {
  private readonly colorSets: Int32Array;
  private readonly entries: Int32Array;
  private readonly key = new Int32Array(KEY_SIZE);
  private readonly shift: number;

  /** It has 2 ** `sizeBits` entries, in pairs. */
  constructor(bits: Bitboard, sizeBits: number) {
    this.colorSets = bits.colorSets;
    this.entries = new Int32Array(ENTRY_SIZE << sizeBits);
    this.shift = 33 - sizeBits;
  }

  /** A proof that the node's score is at least `target`, or that it is less. */
  find(nodes: Int32Array, node: number, target: number): Proof {
    const shared = this.entryIn(this.loadKey(nodes, node, CONTESTED));
    if (shared === ABSENT) return NO_PROOF;
    const proof = this.proofIn(shared, target, nodes[node + IDLE]!);
    if (proof !== NO_PROOF) return proof;
    const own = this.entryIn(this.loadKey(nodes, node, FREE_TILES));
    return own === ABSENT ? NO_PROOF : this.proofIn(own, target, NO_PATIENCE);
  }

  store(nodes: Int32Array, node: number, proof: Proof, isLower: boolean): void {
    // The shared entry is made in any case, so that `find` can stop when there is none.
    let entry = this.claim(this.loadKey(nodes, node, CONTESTED));
    if (patienceOf(proof) < nodes[node + IDLE]!) {
      entry = this.claim(this.loadKey(nodes, node, FREE_TILES));
    }
    const old = this.entries[entry + PROOFS]!;
    this.entries[entry + PROOFS] = isLower
      ? (proof << 16) | (old & 0xffff)
      : (old & ~0xffff) | (proof & 0xffff);
  }

  private proofIn(entry: number, target: number, patience: number): Proof {
    const lower = this.entries[entry + PROOFS]! >> 16;
    const upper = (this.entries[entry + PROOFS]! << 16) >> 16;
    if (patienceOf(lower) >= patience && boundOf(lower) >= target) return lower;
    if (patienceOf(upper) >= patience && boundOf(upper) < target) return upper;
    return NO_PROOF;
  }

  private entryIn(pair: number): number {
    if (this.holdsKey(pair)) return pair;
    return this.holdsKey(pair + ENTRY_SIZE) ? pair + ENTRY_SIZE : ABSENT;
  }

  /** The key's entry, made if need be. The first of a pair keeps the node with more tiles. */
  private claim(pair: number): number {
    const { entries, key } = this;
    const found = this.entryIn(pair);
    if (found !== ABSENT) return found;
    const isLarger = countTiles(key[0]!, key[1]!) >= countTiles(entries[pair]!, entries[pair + 1]!);
    const entry = isLarger ? pair : pair + ENTRY_SIZE;
    for (let word = 0; word < ENTRY_SIZE; word++) {
      entries[pair + ENTRY_SIZE + word] = entries[entry + word]!;
      entries[entry + word] = word < KEY_SIZE ? key[word]! : NO_PROOF;
    }
    return entry;
  }

  /** Makes the node's key, and gives the pair of entries where it may be. */
  private loadKey(nodes: Int32Array, node: number, scope: Scope): number {
    const { key } = this;
    const low = nodes[node + scope]!;
    const high = nodes[node + scope + 1]!;
    key[0] = low;
    key[1] = high;
    key[2] = nodes[node + MY_FRONT]! & low;
    key[3] = nodes[node + MY_FRONT + 1]! & high;
    key[4] = nodes[node + THEIR_FRONT]! & low;
    key[5] = nodes[node + THEIR_FRONT + 1]! & high;
    const mine = nodes[node + MY_COLOR]!;
    const theirs = nodes[node + THEIR_COLOR]!;
    key[6] =
      this.nameOf(mine, low, high) |
      (this.nameOf(theirs, low, high) << 6) |
      (mine === theirs ? 1 << 12 : 0) |
      ((scope === CONTESTED ? 7 : nodes[node + IDLE]!) << 13);
    let hash = 0;
    for (let word = 0; word < KEY_SIZE; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ key[word]!, 0x9e3779b1);
    }
    return (hash >>> this.shift) * 2 * ENTRY_SIZE;
  }

  private nameOf(color: number, low: number, high: number): number {
    const { colorSets } = this;
    return (colorSets[2 * color]! & low) | (colorSets[2 * color + 1]! & high) ? color : SPENT;
  }

  private holdsKey(entry: number): boolean {
    for (let word = 0; word < KEY_SIZE; word++) {
      if (this.entries[entry + word] !== this.key[word]) return false;
    }
    return true;
  }
}
