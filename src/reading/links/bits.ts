// Numbers and text packed into the characters that survive in a link.
import { hash } from "../../core/random.ts";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SEAL = 4;

/** Each of these gives a string of ones and zeros. */
export const fixed = (value: number, width: number): string =>
  value.toString(2).padStart(width, "0");

/** Elias's gamma code of `value + 1`: small numbers take few bits, and 0 takes one. */
export function count(value: number): string {
  const bits = (value + 1).toString(2);
  return "0".repeat(bits.length - 1) + bits;
}

export function text(words: string): string {
  const bytes = [...new TextEncoder().encode(words)];
  return count(bytes.length) + bytes.map((byte) => fixed(byte, 8)).join("");
}

/** Text in base64url, at six bits a character. */
export const base64 = (digits: string): string =>
  count(digits.length) + digits.replace(/./g, (digit) => fixed(DIGITS.indexOf(digit), 6));

export const readBase64 = (bits: BitReader, most: number): string =>
  Array.from({ length: bits.count(most) }, () => DIGITS[bits.fixed(6)]).join("");

const sealOf = (body: string): string => (hash(body) % 36 ** SEAL).toString(36).padStart(SEAL, "0");

/** Base64url, then a checksum of letters and digits, since a chat app may drop a last `-` or `_`. */
export function sealed(bits: string): string {
  const body = bits.replace(/.{1,6}/g, (six) => DIGITS[Number.parseInt(six.padEnd(6, "0"), 2)]!);
  return body + sealOf(body);
}

export interface BitReader {
  fixed(width: number): number;
  /** A count that may not pass `most`. */
  count(most?: number): number;
  text(): string;
}

/** What `read` makes of a sealed part. Nothing, if the part is cut, changed or runs out of bits. */
export function unsealed<T>(part: string, read: (reader: BitReader) => T): T | undefined {
  const body = part.slice(0, -SEAL);
  if (part !== body + sealOf(body)) return undefined;
  const bits = body.replace(/./g, (digit) => fixed(DIGITS.indexOf(digit), 6));
  let at = 0;
  const reader: BitReader = {
    fixed(width) {
      at += width;
      if (at > bits.length) throw new RangeError("Out of bits.");
      return Number.parseInt(`0${bits.slice(at - width, at)}`, 2);
    },
    count(most = 2 ** 30) {
      let width = 1;
      while (bits[at] === "0") [at, width] = [at + 1, width + 1];
      const value = reader.fixed(width) - 1;
      if (value > most) throw new RangeError("Too large.");
      return value;
    },
    text() {
      const length = reader.count(bits.length / 8);
      return new TextDecoder().decode(Uint8Array.from({ length }, () => reader.fixed(8)));
    },
  };
  try {
    return read(reader);
  } catch {
    return undefined;
  }
}
