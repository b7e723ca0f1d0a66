// The daily's colors. Every date's board depends on every draw here, so none may change.
import { lowestBit } from "../../../core/bits.ts";
import { pick, type Random } from "../../../core/random.ts";

/** Sets of pieces, as bits. */
type Sets = readonly number[];

/** The pieces that fit in a set. */
export const MOST_PIECES = 31;

function neighborsOfAll(around: Sets, set: number): number {
  let near = 0;
  for (let rest = set; rest; rest &= rest - 1) near |= around[lowestBit(rest)]!;
  return near;
}

/**
 * Colors the pieces by playing them: each move gives its color to all the bare pieces that it can
 * take in. The game starts at one of `starts` and goes on at another. If it takes in the last piece
 * with its last move, this gives the pieces of each color, which `moves` moves are known to solve.
 */
export function colorByPlaying(
  around: Sets,
  starts: readonly number[],
  colors: number,
  moves: number,
  random: Random,
): Sets | undefined {
  const ofColor: number[] = Array(colors).fill(0);
  const firstMoves = 1 + random(moves >> 1);
  let bare = 2 ** around.length - 1;
  // The region that has been played and left, which joins the next when that takes its color.
  let [left, leftColor] = [0, 0];
  for (const count of [firstMoves, moves - firstMoves]) {
    let near = bare & (1 << pick(starts, random));
    let [taken, color] = [0, 0];
    // Before the first move, the start itself gets a color.
    for (let move = 0; move <= count; move++) {
      let added = 0;
      color += random(colors);
      for (let tries = 0; !added; tries++) {
        if (tries === colors) return undefined;
        color = (color + 1) % colors;
        if (color === leftColor && near & left & ~taken) added = left;
        for (let rest = near & bare; rest; rest &= rest - 1) {
          if (around[lowestBit(rest)]! & ofColor[color]!) continue;
          ofColor[color]! |= rest & -rest;
          added |= rest & -rest;
        }
      }
      bare &= ~added;
      taken |= added;
      near |= neighborsOfAll(around, added);
    }
    [left, leftColor] = [taken, color];
  }
  return left === 2 ** around.length - 1 && !ofColor.includes(0) ? ofColor : undefined;
}

/** Whether `moves` moves, all on one piece, can take in every piece. */
export function oneRegionSolves(around: Sets, ofColor: Sets, moves: number): boolean {
  function solves(taken: number, near: number, movesLeft: number): boolean {
    let colorsLeft = 0;
    for (const set of ofColor) if (set & ~taken) colorsLeft++;
    if (colorsLeft === 0 || colorsLeft > movesLeft) return colorsLeft === 0;
    for (const set of ofColor) {
      const added = set & near & ~taken;
      if (added && solves(taken | added, near | neighborsOfAll(around, added), movesLeft - 1))
        return true;
    }
    return false;
  }
  return around.some((near, piece) => solves(1 << piece, near, moves));
}
