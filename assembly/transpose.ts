import { View } from "./memory";

/**
 * Transposes 128×128 bits in place: bit `j` of vector `i` trades places with bit `i` of vector `j`.
 * First the bytes move, as eight 16×16 squares; then the bits, as 256 squares of 8×8.
 */
export function transpose(tile: View<v128>): void {
  for (let at = 0; at < 32; at++) inline.always(interleaveBytes(tile.from(at), 32));
  for (let at = 0; at < 32; at++) inline.always(interleaveBytes(tile.from(at + 3 * (at & ~7)), 8));
  for (let at = 0; at < 128; at += 8) inline.always(transposeBits(tile.from(at)));
}

/** Deals the bytes of four vectors, `stride` apart, into one sequence. */
function interleaveBytes(vectors: View<v128>, stride: i32): void {
  const evenLow = zipLow(vectors[0], vectors[2 * stride]);
  const evenHigh = zipHigh(vectors[0], vectors[2 * stride]);
  const oddLow = zipLow(vectors[stride], vectors[3 * stride]);
  const oddHigh = zipHigh(vectors[stride], vectors[3 * stride]);
  vectors[0] = zipLow(evenLow, oddLow);
  vectors[stride] = zipHigh(evenLow, oddLow);
  vectors[2 * stride] = zipLow(evenHigh, oddHigh);
  vectors[3 * stride] = zipHigh(evenHigh, oddHigh);
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Each round swaps the two corners off the diagonal, in squares of 8, then 4, then 2. */
function transposeBits(square: View<v128>): void {
  for (let at = 0; at < 4; at++) inline.always(swapCorners(square.from(at), 4, 0x0f));
  for (let at = 0; at < 4; at++) inline.always(swapCorners(square.from(at + (at & 2)), 2, 0x33));
  for (let at = 0; at < 4; at++) inline.always(swapCorners(square.from(2 * at), 1, 0x55));
}

function swapCorners(vectors: View<v128>, side: i32, mask: i8): void {
  const upper = vectors[0];
  const lower = vectors[side];
  const change = v128.and(v128.xor(i64x2.shr_u(upper, side), lower), i8x16.splat(mask));
  vectors[0] = v128.xor(upper, i64x2.shl(change, side));
  vectors[side] = v128.xor(lower, change);
}
