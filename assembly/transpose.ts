import { View } from "./memory";

/** Transposes 128×128 bits in place: bit `j` of vector `i` trades places with bit `i` of `j`. */
export function transpose(tile: View<v128>): void {
  inline.always(swapQuarters(tile, 1, 0x5555555555555555));
  inline.always(swapQuarters(tile, 2, 0x3333333333333333));
  inline.always(swapQuarters(tile, 4, 0x0f0f0f0f0f0f0f0f));
  inline.always(swapQuarters(tile, 8, 0x00ff00ff00ff00ff));
  inline.always(swapQuarters(tile, 16, 0x0000ffff0000ffff));
  inline.always(swapQuarters(tile, 32, 0x00000000ffffffff));
  for (let at = 0; at < 64; at++) {
    const upper = tile[at];
    const lower = tile[at + 64];
    tile[at] = v128.shuffle<u64>(upper, lower, 0, 2);
    tile[at + 64] = v128.shuffle<u64>(upper, lower, 1, 3);
  }
}

function swapQuarters(tile: View<v128>, side: i32, mask: u64): void {
  const left = i64x2.splat(mask);
  for (let pair = 0; pair < 64; pair++) {
    const at = pair + (pair & -side);
    const upper = tile[at];
    const lower = tile[at + side];
    const change = v128.and(v128.xor(i64x2.shr_u(upper, side), lower), left);
    tile[at] = v128.xor(upper, i64x2.shl(change, side));
    tile[at + side] = v128.xor(lower, change);
  }
}
