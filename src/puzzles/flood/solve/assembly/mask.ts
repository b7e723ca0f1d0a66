/** A set of colors, or of other things that number 64 at most. */
export type Mask = u64;

export function only(member: i32): Mask {
  return (<u64>1) << member;
}

export function firstOf(mask: Mask): i32 {
  return <i32>ctz(mask);
}

export function sizeOf(mask: Mask): i32 {
  return <i32>popcnt(mask);
}
