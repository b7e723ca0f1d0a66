// One game, played move by move. It gives the first answer and the first bound, and spells out the
// free moves of a solution that a pass has found.

import { allocate, unset } from "./memory";
import { colorCount, colorOf, firstNeighbor, neighbors, palette, regionCount } from "./regions";

/** The color IDs played since `restart`. */
export let moves = unset<u8>();
export let moveCount = 0;
export let isReached = unset<bool>();

let missingCount = 0;
/** By color: how many regions are not reached. */
let missing = unset<i32>();
/** By color: how many regions are reached but not flooded. They form a list that ends with 0. */
let waiting = unset<i32>();
let firstWaiting = unset<i32>();
let nextWaiting = unset<i32>();
let takenLists = unset<i32>();

export function allocateLine(): void {
  moves = allocate<u8>(regionCount);
  isReached = allocate<bool>(regionCount);
  missing = allocate<i32>(colorCount);
  waiting = allocate<i32>(colorCount);
  firstWaiting = allocate<i32>(colorCount);
  nextWaiting = allocate<i32>(regionCount);
  takenLists = allocate<i32>(colorCount);
}

/** Goes back to the board as it was given, and makes the moves that are free there. */
export function restart(): void {
  isReached.clear(regionCount);
  missing.clear(colorCount);
  waiting.clear(colorCount);
  firstWaiting.clear(colorCount);
  for (let region = 1; region < regionCount; region++) missing[colorOf[region]] += 1;
  missingCount = regionCount - 1;
  moveCount = 0;
  isReached[0] = true;
  reachAround(0);
  playFreeMoves();
}

/** Makes a paid move, and the free ones that follow. */
export function play(color: i32): void {
  playOne(color);
  playFreeMoves();
}

/** Finishes by always taking the most regions, and tells how many paid moves that took. */
export function playGreedily(): i32 {
  let paid = 0;
  for (; missingCount > 0; paid++) {
    let richest = 0;
    for (let color = 1; color < colorCount; color++) {
      if (waiting[color] > waiting[richest]) richest = color;
    }
    play(richest);
  }
  return paid;
}

/** Finishes by playing all colors at once, and tells how many steps that took. */
export function playBlindly(): i32 {
  let steps = 0;
  for (; missingCount > 0; steps++) {
    for (let color = 0; color < colorCount; color++) takenLists[color] = takeWaiting(color);
    for (let color = 0; color < colorCount; color++) flood(takenLists[color]);
    playFreeMoves();
  }
  return steps;
}

function playFreeMoves(): void {
  for (let color = 0; color < colorCount; color++) {
    if (missing[color] > 0 || waiting[color] === 0) continue;
    playOne(color);
    color = -1;
  }
}

function playOne(color: i32): void {
  moves[moveCount++] = palette[color];
  flood(takeWaiting(color));
}

function takeWaiting(color: i32): i32 {
  const first = firstWaiting[color];
  firstWaiting[color] = 0;
  waiting[color] = 0;
  return first;
}

function flood(first: i32): void {
  for (let region = first; region > 0; region = nextWaiting[region]) reachAround(region);
}

function reachAround(region: i32): void {
  for (let at = firstNeighbor[region]; at < firstNeighbor[region + 1]; at++) {
    const neighbor = neighbors[at];
    if (isReached[neighbor]) continue;
    const color = colorOf[neighbor];
    isReached[neighbor] = true;
    missingCount--;
    missing[color] -= 1;
    waiting[color] += 1;
    nextWaiting[neighbor] = firstWaiting[color];
    firstWaiting[color] = neighbor;
  }
}
