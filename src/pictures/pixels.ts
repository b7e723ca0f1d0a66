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

/** Where a board lies in a picture, with its columns as `width` and its rows as `height`. */
export interface Upright extends Box, Size {}

export function scaled(frame: Upright, across: number, down = across): Upright {
  const { left, top, right, bottom } = frame;
  return {
    ...frame,
    left: left * across,
    top: top * down,
    right: right * across,
    bottom: bottom * down,
  };
}

/** Each square of `factor` pixels a side as its mean, with white behind what is transparent. */
export function shrink({ width, height, data }: Pixels, factor: number): Pixels {
  const size = { width: Math.floor(width / factor), height: Math.floor(height / factor) };
  const small = new Uint8ClampedArray(size.width * size.height * 4).fill(255);
  const scale = 1 / (255 * factor * factor);
  for (let y = 0, to = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * factor; row < (y + 1) * factor; row++) {
        const first = (row * width + x * factor) * 4;
        for (let from = first; from < first + factor * 4; from += 4) {
          const opacity = data[from + 3]!;
          red += (255 - data[from]!) * opacity;
          green += (255 - data[from + 1]!) * opacity;
          blue += (255 - data[from + 2]!) * opacity;
        }
      }
      small[to] = 255 - red * scale;
      small[to + 1] = 255 - green * scale;
      small[to + 2] = 255 - blue * scale;
    }
  }
  return { ...size, data: small };
}

export function distance(one: Color, other: Color): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);
}

/** The distance between the two that differ most. */
export function widest(colors: readonly Color[]): number {
  return Math.max(...colors.flatMap((one) => colors.map((other) => distance(one, other))));
}

export function median(values: readonly number[]): number {
  return Float32Array.from(values).sort()[values.length >> 1]!;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** One color for many, a channel at a time. */
export function blend(colors: readonly Color[], average = median): Color {
  const channel = (index: number) => average(colors.map((color) => color[index]!));
  return [channel(0), channel(1), channel(2)];
}
