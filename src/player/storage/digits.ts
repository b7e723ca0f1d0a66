// Many small numbers as one large one, written in characters of nearly 16 bits.
import { hash } from "../../core/random.ts";

/** The characters from U+0100 up to the surrogates, none of which JSON escapes. */
const FIRST = 0x100;
const BASE = 0xd800 - FIRST;

/** A whole number below its radix. It takes log2(radix) bits, with no rounding up. */
export type Digit = readonly [value: number, radix: number];

/** Any whole number: 0 takes one bit, and each doubling two more. */
export const count = (value: number): Digit[] =>
  value ? [[1, 2], [(value - 1) % 2, 2], ...count(Math.floor((value - 1) / 2))] : [[0, 2]];

const sealOf = (body: string): string => String.fromCharCode(FIRST + (hash(body) % BASE));

export function pack(digits: readonly Digit[]): string {
  let body = "";
  let rest = digits.reduceRight((high, [value, radix]) => high * BigInt(radix) + BigInt(value), 1n);
  for (; rest; rest /= BigInt(BASE))
    body = String.fromCharCode(FIRST + Number(rest % BigInt(BASE))) + body;
  return body + sealOf(body);
}

export interface Reader {
  digit(radix: number): number;
  count(): number;
}

/** Its reader throws if the text is damaged. */
export function unpack(text: string): Reader {
  const body = text.slice(0, -1);
  let rest = 0n;
  for (const unit of body) rest = rest * BigInt(BASE) + BigInt(unit.charCodeAt(0) - FIRST);
  if (text !== body + sealOf(body)) rest = 0n;
  function digit(radix: number): number {
    const divisor = BigInt(radix);
    const value = Number(rest % divisor);
    rest /= divisor;
    if (!rest) throw new RangeError("Damaged.");
    return value;
  }
  // A BigInt step for each bit made years of results slow to read, so it takes 30 at once.
  function count(): number {
    const bits = Number(BigInt.asUintN(30, rest));
    let value = 0;
    let used = 0;
    for (; (bits >> used) & 1; used += 2) value += (1 + ((bits >> (used + 1)) & 1)) << (used / 2);
    const isWhole = used < 30;
    rest >>= BigInt(isWhole ? used + 1 : used);
    if (!rest) throw new RangeError("Damaged.");
    return isWhole ? value : value + 2 ** 15 * count();
  }
  return { digit, count };
}
