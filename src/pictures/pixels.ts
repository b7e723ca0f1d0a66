import type { Size } from "../core/grid.ts";

/** Red, green, blue and opacity, a byte each, row by row: what a canvas and the decoders give. */
export interface Pixels extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

export type Color = readonly [red: number, green: number, blue: number];

/** A rectangle in a picture's pixels. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);

export const boxOf = ({ width, height }: Size): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

export const holds = (box: Box, x: number, y: number): boolean =>
  x > box.left && x < box.right && y > box.top && y < box.bottom;

/** Where a board lies in a straight picture, with its columns as `width` and its rows as `height`. */
export interface Upright extends Box, Size {}

/** With white behind what is transparent. */
export function opaque(pixels: Pixels): Pixels {
  let at = 3;
  while (pixels.data[at] === 255) at += 4;
  if (at >= pixels.data.length) return pixels;
  const data = new Uint8ClampedArray(pixels.data);
  for (; at < data.length; at += 4) {
    for (let channel = at - 3; channel < at; channel++) {
      data[channel] = 255 - ((255 - data[channel]!) * data[at]!) / 255;
    }
  }
  return { width: pixels.width, height: pixels.height, data };
}

/** Each square of `factor` pixels a side as its mean. Opacity is ignored from here on. */
export function shrink(pixels: Pixels, factor: number): Pixels {
  if (factor === 1) return pixels;
  const { width, height, data } = pixels;
  const size = { width: Math.floor(width / factor), height: Math.floor(height / factor) };
  const small = new Uint8ClampedArray(size.width * size.height * 4);
  const scale = 1 / (factor * factor);
  for (let y = 0, to = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * factor; row < (y + 1) * factor; row++) {
        const first = (row * width + x * factor) * 4;
        for (let from = first; from < first + factor * 4; from += 4) {
          red += data[from]!;
          green += data[from + 1]!;
          blue += data[from + 2]!;
        }
      }
      small[to] = red * scale;
      small[to + 1] = green * scale;
      small[to + 2] = blue * scale;
    }
  }
  return { ...size, data: small };
}

export function distance(one: Color, other: Color): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);
}

/** The distance between the two that differ most. */
export function widest(colors: readonly Color[]): number {
  let most = 0;
  for (const one of colors) for (const other of colors) most = Math.max(most, distance(one, other));
  return most;
}

export const isGray = (color: Color): boolean =>
  Math.max(...color) - Math.min(...color) < 12 + mean(color) / 8;

export function median(values: ArrayLike<number>): number {
  return new Float32Array(values).sort()[values.length >> 1]!;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** One color for many, a channel at a time. */
export function blend(colors: readonly Color[], average: typeof mean = median): Color {
  const channel = (index: number) => average(colors.map((color) => color[index]!));
  return [channel(0), channel(1), channel(2)];
}

/** `share` of the way from one color to the other. */
export const mix = (one: Color, other: Color, share: number): Color => [
  one[0] + (other[0] - one[0]) * share,
  one[1] + (other[1] - one[1]) * share,
  one[2] + (other[2] - one[2]) * share,
];

export function nearest(middles: readonly Color[], color: Color): number {
  let best = 0;
  for (let at = 1; at < middles.length; at++) {
    if (distance(middles[at]!, color) < distance(middles[best]!, color)) best = at;
  }
  return best;
}
