// The Flood It search in WebAssembly SIMD. docs/solvers.md explains the method, and
// src/games/flood/plain.ts states it in short. An instance works on one board at a time.

import { allocateLine, moveCount, moves, playBlindly, playGreedily, restart } from "./line";
import { allocate, bytesInUse, release, unset, View } from "./memory";
import { beginPass, depth, floor, Phase, phase, stepPass, work } from "./pass";
import { prepareRanks } from "./rank";
import { allocateRegions, findRegions } from "./regions";
import { allocateSample } from "./split";
import { buildTables } from "./tables";

const WORK_PER_SLICE = 1_000_000;

const FIRST_WIDTH = 16;
const GROWTH = 8;
/** Once the range is this narrow a proof is near, and the passes in between would be wasted. */
const NARROW_RANGE = 3;
const LEAP = 512;
const UNLIMITED = 1 << 28;

let memoryLimit = 0;
let tablesEnd = 0;
let width = 0;
/** The last width whose pass ran to its end, and the narrowest that ran out of memory since. */
let fitted = 0;
let tooWide = 0;
let freeMoves = 0;
/** The fewest paid moves lie from `least` to `most`. */
let least = 0;
let most = 0;
let best = unset<u8>();

/** Forgets the last board, and gives the place where the host writes the next one's color IDs. */
export function newBoard(boardWidth: i32, boardHeight: i32): View<u8> {
  release(0);
  return allocateRegions(boardWidth, boardHeight);
}

/** Finds a first answer for the board that was written. */
export function begin(start: i32, bytes: i32): void {
  findRegions(start);
  allocateLine();
  restart();
  least = playBlindly();
  restart();
  most = playGreedily();
  freeMoves = moveCount - most;
  best = allocate<u8>(moveCount);
  best.copy(moves, moveCount);
  memoryLimit = bytes;
  width = 0;
}

/** Searches for a few milliseconds, and tells whether there is more to do. */
export function advance(): bool {
  if (width === 0) prepare();
  for (const pause = work + WORK_PER_SLICE; work < pause; ) {
    if (phase < Phase.Solved) stepPass();
    else if (!followPass()) return false;
  }
  return true;
}

function prepare(): void {
  buildTables();
  prepareRanks();
  allocateSample();
  tablesEnd = bytesInUse();
  fitted = FIRST_WIDTH;
  tooWide = i32.MAX_VALUE;
  startPass(FIRST_WIDTH);
}

/** Takes in what a pass has found, and starts the next unless none is needed or would fit. */
function followPass(): bool {
  if (phase === Phase.OutOfMemory) {
    tooWide = width;
  } else {
    if (phase === Phase.Solved) {
      most = depth;
      best.copy(moves, moveCount);
      // A tighter limit leaves fewer states.
      tooWide = i32.MAX_VALUE;
    }
    least = max(least, min(floor, most));
    fitted = width;
  }
  // A pass that found nothing hints that `most` is the answer, and only the proof is missing.
  const isNear = most - least <= NARROW_RANGE + i32(phase === Phase.Exhausted);
  const next = widened(isNear && widened(LEAP) < tooWide ? LEAP : GROWTH);
  if (least === most || next >= tooWide) return false;
  startPass(next);
  return true;
}

function widened(factor: i32): i32 {
  return <i32>min(<i64>fitted * factor, UNLIMITED);
}

function startPass(passWidth: i32): void {
  width = passWidth;
  release(tablesEnd);
  beginPass(width, most, memoryLimit);
}

/** The color IDs of the best solution so far. */
export function bestMoves(): View<u8> {
  return best;
}

export function bestLength(): i32 {
  return freeMoves + most;
}

export function lowerBound(): i32 {
  return freeMoves + least;
}
