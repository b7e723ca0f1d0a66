// A second, sharper look at states whose bound leaves no move to spare. The bound lets every step
// play all colors at once; here the last moves must be real ones, and each color is tried in turn.

import { Block } from "./block";
import { allocate, unset, View } from "./memory";
import { colorCount } from "./regions";
import { Row } from "./row";

/** Each real move drops about two states in five, and multiplies the trials by the colors. */
export let realMoves = 0;
/** By the number of real moves left. */
let blocks = unset<Block>();

export function allocateEndgame(): void {
  realMoves = colorCount <= 10 ? 2 : 1;
  blocks = allocate<Block>(realMoves + 1);
  for (let left = 0; left <= realMoves; left++) blocks[left] = Block.allocate();
}

/** The lanes of up to 128 states that might still finish in `moves` paid moves. */
export function hopefulLanes(states: View<Row>, count: i32, moves: i32): v128 {
  const left = min(moves, realMoves);
  const block = blocks[left];
  block.load(states, count);
  for (let step = left; step < moves; step++) block.stepBlindly();
  return lanesFinishing(left);
}

function lanesFinishing(left: i32): v128 {
  const block = blocks[left];
  let finishing = block.retireFinished();
  if (left === 0) return finishing;
  for (let color = 0; color < colorCount; color++) {
    const lanes = v128.andnot(block.live, v128.or(finishing, block.cleared[color]));
    if (!v128.any_true(lanes)) continue;
    blocks[left - 1].loadAfterMove(block, lanes, color);
    finishing = v128.or(finishing, lanesFinishing(left - 1));
  }
  return finishing;
}
