// A node's score is what the mover will still add to their lead, counting sealed tiles as owned.
// docs/solvers.md says why the search is exact.
import type { Work } from "../../../core/work.ts";
import { type DuelBoard, IDLE_LIMIT, legalColors, marginOf, type Position } from "../rules.ts";
import { Bitboard } from "./bitboard.ts";
import { countProof } from "./counting.ts";
import {
  CONTESTED_COUNT,
  GAIN,
  loadNode,
  MY_COLOR,
  NEARER_LEAD,
  NODE_SIZE,
  playNode,
  SEALED_LEAD,
  THEIR_COLOR,
} from "./nodes.ts";
import { boundOf, NO_PATIENCE, NO_PROOF, type Proof, patienceOf, proofOf, Table } from "./table.ts";

const STEPS_A_PAUSE = 2048;
/** 2 MB. */
const TABLE_BITS = 16;
const FULL_PATIENCE = IDLE_LIMIT - 1;
const WORST_SCORE = -1000;
const ROOT = 0;

/** A node on the path from the root, whose score is being tested against `target`. */
interface Frame {
  node: number;
  target: number;
  /** The children that are left to search, the most promising last. */
  readonly children: Int32Array;
  left: number;
  /** What the children so far have proved: a lower bound once it meets the target, else an upper. */
  bound: number;
  patience: number;
}

/** Null-window alpha-beta for one board. It runs one test at a time, and keeps what it learns. */
export class Prover {
  private readonly colors: number;
  private readonly bits: Bitboard;
  private readonly table: Table;
  private readonly nodes: Int32Array;
  /** The stack is explicit, so that the search can pause at any depth. */
  private readonly frames: Frame[] = [];
  private depth = -1;

  constructor(board: DuelBoard) {
    const tiles = board.cells.length;
    const longestGame = tiles * IDLE_LIMIT;
    this.colors = board.colors;
    this.bits = new Bitboard(board);
    this.table = new Table(this.bits, Math.min(TABLE_BITS, 8 + (tiles >> 1)));
    this.nodes = new Int32Array((1 + longestGame * board.colors) * NODE_SIZE);
  }

  /** A bound on a position's value: a lower one if it is `target` or more, else an upper one. */
  *test(position: Position, target: number): Work<number> {
    loadNode(this.bits, this.nodes, ROOT, position);
    const lead = marginOf(position, position.turn) + this.nodes[ROOT + SEALED_LEAD]!;
    this.depth = -1;
    let proof = countProof(this.bits, this.nodes, ROOT, target - lead);
    if (proof === NO_PROOF) this.open(ROOT, target - lead);
    while (proof === NO_PROOF) {
      yield;
      proof = this.advance();
    }
    return lead + boundOf(proof);
  }

  /** The legal colors, the most promising first. */
  rankColors(position: Position): number[] {
    loadNode(this.bits, this.nodes, ROOT, position);
    const promiseOf = (color: number) => {
      playNode(this.bits, this.nodes, ROOT, color, NODE_SIZE);
      return this.promiseOf(NODE_SIZE);
    };
    return legalColors(position).sort((a, b) => promiseOf(b) - promiseOf(a));
  }

  /** Searches until the next pause, and gives the root's proof if it has it by then. */
  private advance(): Proof {
    const { nodes, frames } = this;
    for (let step = 0; step < STEPS_A_PAUSE; step++) {
      const frame = frames[this.depth]!;
      const isReached = frame.bound >= frame.target;
      if (isReached || frame.left === 0) {
        const proof = proofOf(frame.bound, frame.patience);
        this.table.store(nodes, frame.node, proof, isReached);
        if (this.depth === 0) return proof;
        this.learn(frames[--this.depth]!, frame.node, proof);
      } else {
        const child = frame.children[--frame.left]!;
        const target = nodes[child + GAIN]! - frame.target + 1;
        const proof = this.table.find(nodes, child, target);
        if (proof === NO_PROOF) this.open(child, target);
        else this.learn(frame, child, proof);
      }
    }
    return NO_PROOF;
  }

  /** Puts a node on the stack, with its children in order. */
  private open(node: number, target: number): void {
    const { nodes, frames, colors } = this;
    const depth = ++this.depth;
    if (depth === frames.length) {
      frames.push({
        node,
        target,
        children: new Int32Array(colors),
        left: 0,
        bound: 0,
        patience: 0,
      });
    }
    const frame = frames[depth]!;
    const { children } = frame;
    frame.node = node;
    frame.target = target;
    frame.left = 0;
    frame.bound = WORST_SCORE;
    frame.patience = FULL_PATIENCE;
    for (let color = 0; color < colors && frame.bound < target; color++) {
      if (color === nodes[node + MY_COLOR] || color === nodes[node + THEIR_COLOR]) continue;
      const child = (1 + depth * colors + color) * NODE_SIZE;
      playNode(this.bits, nodes, node, color, child);
      const proof = countProof(this.bits, nodes, child, nodes[child + GAIN]! - target + 1);
      if (proof !== NO_PROOF) {
        this.learn(frame, child, proof);
        continue;
      }
      const promise = this.promiseOf(child);
      let at = frame.left++;
      for (; at > 0 && this.promiseOf(children[at - 1]!) > promise; at--) {
        children[at] = children[at - 1]!;
      }
      children[at] = child;
    }
  }

  /** How good the move to a child looks. It decides only the order of the search. */
  private promiseOf(child: number): number {
    const { nodes } = this;
    return (
      6 * nodes[child + GAIN]! - 4 * nodes[child + NEARER_LEAD]! - nodes[child + CONTESTED_COUNT]!
    );
  }

  /** Passes a child's proof up to its parent. */
  private learn(frame: Frame, child: number, proof: Proof): void {
    const { nodes } = this;
    const bound = nodes[child + GAIN]! - boundOf(proof);
    // Only a contested tile is sure to reset the idle count, whatever tiles are sealed.
    const isReset = nodes[child + CONTESTED_COUNT] !== nodes[frame.node + CONTESTED_COUNT];
    const below = patienceOf(proof);
    const patience = below === NO_PATIENCE ? below : isReset ? FULL_PATIENCE : below - 1;
    frame.patience = bound >= frame.target ? patience : Math.min(frame.patience, patience);
    frame.bound = Math.max(frame.bound, bound);
  }
}
