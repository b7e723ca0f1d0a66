// One pass of the search: layer after layer, each a paid move deeper, in steps that are all short.
//
// A layer is split into buckets of similar states. Each bucket's children, less those that lie
// inside others, join the next layer. One stretch of memory holds all that grows:
//
//   | links of each layer so far | next layer →         | layer, spent from the left |
//
// A state's place in its layer is final once it is in a bucket, and its link is recorded then.

import { LANES } from "./block";
import {
  allocateBrood,
  brood,
  broodCount,
  clearBrood,
  expandBlock,
  loadParents,
  siftTight,
  tightCount,
} from "./brood";
import { realMoves } from "./endgame";
import { isReached, play, restart } from "./line";
import { allocate, bytesInUse, reserve, unset, View } from "./memory";
import { completeRank, rankInPlace } from "./rank";
import { colorCount, regionCount } from "./regions";
import { BOUND_SHIFT, COLOR_BITS, Rows, rowBytes } from "./row";
import { regionToSplitRows } from "./split";
import { allocateTree, dropSubsets } from "./subsets";
import { vectorCount } from "./tables";

/** What the next step of a pass does, or how the pass has ended. */
export enum Phase {
  Admit,
  Divide,
  Partition,
  Load,
  Expand,
  Sift,
  Keep,
  /** `line` holds a solution of `depth` paid moves. */
  Solved,
  /** Any solution under the limit has at least `floor` paid moves. */
  Exhausted,
  OutOfMemory,
}

export let phase = Phase.Exhausted;
export let depth = 0;
/** The fewest paid moves that could finish through a state that was cut. */
export let floor = 0;
/** Grows by about one for each few nanoseconds spent. */
export let work: i64 = 0;

/** Larger buckets find more subsets, but take longer over each state. */
const LARGEST_BUCKET = 2048;
const MOST_BROOD_BYTES = 1 << 20;
/** Past this many parts a split is just a halving, which can add no more than 32. */
const MOST_PARTS = 64;

let width = 0;
let limit = 0;
let bucketSize = 0;
/** By depth: the links of that layer's states. */
let linksAt = unset<View<u32>>();
let spaceEnd = changetype<Rows>(0);
let layer = changetype<Rows>(0);
let layerCount = 0;
let next = changetype<Rows>(0);
let nextCount = 0;

/** The worst rank that is being admitted, and for how many more states of just that rank. */
let worstRank: u32 = 0;
let tiesLeft = 0;

/** The layer is done up to `spent`. The rest lies in parts, with the first part's end on top. */
let spent = 0;
let partEnds = unset<i32>();
let partCount = 0;

/** In the part being split, states up to `front` have `pivot`; from there to `cursor`, none has. */
let pivot = 0;
let front = 0;
let cursor = 0;

let block = 0;
let blockCount = 0;

/** Looks for fewer than `moveLimit` paid moves, keeping about `beamWidth` states of each layer. */
export function beginPass(beamWidth: i32, moveLimit: i32, memoryLimit: i32): void {
  width = beamWidth;
  limit = moveLimit;
  floor = moveLimit;
  depth = 0;
  phase = allocatePass(memoryLimit) ? openFirstLayer() : Phase.OutOfMemory;
}

export function stepPass(): void {
  if (phase === Phase.Admit) phase = admit();
  else if (phase === Phase.Divide) phase = divide();
  else if (phase === Phase.Partition) phase = partition();
  else if (phase === Phase.Load) phase = load();
  else if (phase === Phase.Expand) phase = expand();
  else if (phase === Phase.Sift) phase = sift();
  else phase = keep();
}

function allocatePass(memoryLimit: i32): bool {
  const fitting = min(memoryLimit / 32, MOST_BROOD_BYTES) / (colorCount * rowBytes());
  bucketSize = max(1, min(fitting, min(2 * width, LARGEST_BUCKET)));
  linksAt = allocate<View<u32>>(limit + 1);
  partEnds = allocate<i32>(MOST_PARTS + 32);
  allocateBrood(bucketSize * colorCount);
  allocateTree(bucketSize * colorCount);
  // A layer may run somewhat over its width, which is an estimate.
  const ample = <i64>2 * width * (4 * limit + (colorCount + 1) * rowBytes());
  const space = <i32>min(ample, memoryLimit - bytesInUse() - 16);
  if (space < 2 * rowBytes() || !reserve(space + 16)) return false;
  linksAt[0] = allocate<u32>(space / 4);
  spaceEnd = changetype<Rows>(bytesInUse());
  return true;
}

function openFirstLayer(): Phase {
  restart();
  next = changetype<Rows>(linksAt[0]);
  nextCount = 1;
  next[0].rank = 0;
  next[0].vectors.clear(vectorCount);
  for (let region = 1; region < regionCount; region++) {
    next[0].bytes[region >> 3] |= u8(isReached[region]) << (<u8>(region & 7));
  }
  return openLayer();
}

function openLayer(): Phase {
  if (nextCount === 0) return Phase.Exhausted;
  worstRank = nextCount > width ? rankInPlace(next, nextCount, width - 1) : u32.MAX_VALUE;
  tiesLeft = width / 4 + 1;
  layer = spaceEnd;
  layerCount = 0;
  return Phase.Admit;
}

/** Moves the best of the next layer to the far end of memory, where they are the layer. */
function admit(): Phase {
  for (const stop = max(0, nextCount - bucketSize); nextCount > stop; ) {
    const state = next[--nextCount];
    if (state.rank < worstRank || (state.rank === worstRank && tiesLeft-- > 0)) {
      layer = layer.from(-1);
      layer[0].copy(state);
      layerCount++;
    } else {
      floor = min(floor, depth + <i32>(state.rank >> BOUND_SHIFT));
    }
    work += 4 * vectorCount;
  }
  if (nextCount > 0) return Phase.Admit;
  linksAt[depth + 1] = linksAt[depth].from(layerCount);
  next = changetype<Rows>(linksAt[depth + 1]);
  spent = 0;
  partEnds[0] = layerCount;
  partCount = 1;
  return next[0].isBefore(layer[0]) ? Phase.Divide : Phase.OutOfMemory;
}

/** Takes the nearest part as a bucket, or starts to split it. */
function divide(): Phase {
  const count = partEnds[partCount - 1] - spent;
  if (count <= bucketSize) return Phase.Load;
  pivot = partCount < MOST_PARTS ? regionToSplitRows(layer.from(spent), count) : 0;
  front = spent;
  cursor = spent;
  if (pivot > 0) return Phase.Partition;
  partEnds[partCount++] = spent + count / 2;
  return Phase.Divide;
}

/** Goes on moving the states that have the pivot to the front of their part. */
function partition(): Phase {
  const end = partEnds[partCount - 1];
  for (const stop = min(end, cursor + bucketSize); cursor < stop; cursor++) {
    if (layer[cursor].bit(pivot)) layer[cursor].swap(layer[front++]);
  }
  work += 2 * vectorCount * bucketSize;
  if (cursor < end) return Phase.Partition;
  partEnds[partCount++] = front;
  return Phase.Divide;
}

function load(): Phase {
  const count = min(LANES, partEnds[partCount - 1] - spent);
  for (let at = spent; at < spent + count; at++) linksAt[depth][at] = layer[at].link;
  blockCount = loadParents(layer, spent, count);
  block = 0;
  spent += count;
  return Phase.Expand;
}

function expand(): Phase {
  const winner = expandBlock(block++, movesLeft());
  work += regionCount * (8 + min(limit - depth, 200) / 4);
  if (winner >= 0) return playOut(winner);
  if (block < blockCount) return Phase.Expand;
  return spent < partEnds[partCount - 1] ? Phase.Load : Phase.Sift;
}

function sift(): Phase {
  siftTight(movesLeft());
  work += regionCount * colorCount ** realMoves;
  return tightCount > 0 ? Phase.Sift : Phase.Keep;
}

/** Moves a bucket's children to the next layer, but for those that lie inside others. */
function keep(): Phase {
  dropSubsets(brood, broodCount);
  for (let at = 0; at < broodCount; at++) {
    const child = brood[at];
    if (child.isDropped) continue;
    // One row is left between the layers, so that `admit` never copies a row onto itself in part.
    if (!next[nextCount + 2].isBefore(layer[spent])) return Phase.OutOfMemory;
    completeRank(child);
    next[nextCount++].copy(child);
  }
  work += 40 * vectorCount * broodCount;
  clearBrood();
  if (--partCount > 0) return Phase.Divide;
  depth++;
  return openLayer();
}

/** How many more paid moves a child of the layer may take. */
function movesLeft(): i32 {
  return limit - depth - 2;
}

function playOut(link: u32): Phase {
  restart();
  playUpTo(link, depth++);
  return Phase.Solved;
}

/** Plays the moves that lead to a state, by following its links back to the start. */
function playUpTo(link: u32, parentDepth: i32): void {
  if (parentDepth > 0) playUpTo(linksAt[parentDepth][link >> COLOR_BITS], parentDepth - 1);
  play(link & ((1 << COLOR_BITS) - 1));
}
