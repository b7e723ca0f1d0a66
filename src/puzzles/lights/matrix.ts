import { range } from "../../core/grid.ts";

type Shapes = readonly (readonly number[])[];

/** Four bits to a digit, the highest first, with zeros to fill the last digit. */
export function toHex(length: number, setBits: readonly number[]): string {
  const digits = new Uint8Array(Math.ceil(length / 4));
  for (const bit of setBits) digits[bit >> 2]! |= 8 >> (bit & 3);
  return Array.from(digits, (digit) => digit.toString(16)).join("");
}

export function bitAt(hex: string, bit: number): number {
  return (Number.parseInt(hex[bit >> 2]!, 16) >> (3 - (bit & 3))) & 1;
}

/** Simon Tatham's matrix: bit `i * area + j` is set when pressing cell `i` flips cell `j`. */
export function toMatrix(shapes: Shapes): string {
  const area = shapes.length;
  const setBits = shapes.flatMap((shape, pressed) => shape.map((cell) => pressed * area + cell));
  return toHex(area * area, setBits);
}

export function fromMatrix(hex: string, area: number): Shapes {
  const cells = range(area);
  return cells.map((pressed) => cells.filter((cell) => bitAt(hex, pressed * area + cell)));
}
