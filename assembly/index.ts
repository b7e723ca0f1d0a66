// The Flood It search in WebAssembly SIMD. docs/solvers.md explains the method, and
// src/games/flood/plain.ts states it in short. An instance works on one board at a time.

import { allocateLine, moveCount, moves, playBlindly, playGreedily, restart } from "./line";
import { allocate, bytesInUse, release, reserve, unset, View } from "./memory";
import { beginPass, depth, floor, Phase, phase, stepPass, work } from "./pass";
import { prepareRanks } from "./rank";
import { allocateRegions, findRegions } from "./regions";
import { allocateSample } from "./split";
import { buildTables } from "./tables";

/** The tables of a board fit in this much for each cell, and a page more. */
const BYTES_PER_CELL = 160;
const WORK_PER_SLICE = 1_000_000;
const FIRST_WIDTH = 16;

let memoryLimit = 0;
let tablesEnd = 0;
let width = 0;
let freeMoves = 0;
/** The fewest paid moves lie from `least` to `most`. */
let least = 0;
let most = 0;
let best = unset<u8>();

/** Forgets the last board, and gives the place where the host writes the next one's color IDs. */
export function newBoard(boardWidth: i32, boardHeight: i32): View<u8> {
  release(0);
  reserve(BYTES_PER_CELL * boardWidth * boardHeight + 65536);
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
  if (width === 0) {
    buildTables();
    prepareRanks();
    allocateSample();
    tablesEnd = bytesInUse();
    startPass(FIRST_WIDTH);
  }
  for (const pause = work + WORK_PER_SLICE; work < pause; ) {
    if (phase === Phase.OutOfMemory) return false;
    if (phase < Phase.Solved) {
      stepPass();
      continue;
    }
    if (phase === Phase.Solved) {
      most = depth;
      best.copy(moves, moveCount);
    }
    least = max(least, min(floor, most));
    if (least === most) return false;
    startPass(nextWidth());
  }
  return true;
}

function nextWidth(): i32 {
  const growth = phase === Phase.Solved || most - least > 4 ? 8 : 64;
  return <i32>min(<i64>width * growth, 1 << 28);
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
