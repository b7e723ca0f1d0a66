// A picture's colors as people would call them, so that no move rests on hue alone.
import type { Color } from "../pixels.ts";

/** Each name holds up to its angle on the color wheel. */
const WHEEL = [
  [14, "red"],
  [42, "orange"],
  [68, "yellow"],
  [166, "green"],
  [188, "cyan"],
  [250, "blue"],
  [305, "purple"],
  [342, "pink"],
  [360, "red"],
] as const;

type Hue = (typeof WHEEL)[number][1] | "brown" | "black" | "gray" | "white";

/** Two colors of one hue have a shade. More have a rank, from 1 for the lightest. */
export interface ColorName {
  readonly hue: Hue;
  readonly shade?: "lighter" | "darker";
  readonly rank?: number;
}

export const lightness = ([red, green, blue]: Color): number =>
  0.3 * red + 0.59 * green + 0.11 * blue;

export const toHex = (color: Color): string =>
  `#${color.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;

function hueOf(color: Color): Hue {
  const [red, green, blue] = color;
  const [most, least] = [Math.max(...color), Math.min(...color)];
  if (most - least < 24) return most < 64 ? "black" : most < 216 ? "gray" : "white";
  const turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const angle = ((turn * 180) / Math.PI + 360) % 360;
  const hue = WHEEL.find(([until]) => angle <= until)![1];
  const isWarm = hue === "red" || hue === "orange";
  if (isWarm && most < 170 && (hue === "orange" || least > most / 3)) return "brown";
  return hue === "red" && least > 140 ? "pink" : hue;
}

/** No two colors get the same name. */
export function nameColors(colors: readonly Color[]): ColorName[] {
  return colors.map((color) => {
    const hue = hueOf(color);
    const kin = colors
      .filter((other) => hueOf(other) === hue)
      .sort((one, other) => lightness(other) - lightness(one));
    const rank = kin.indexOf(color) + 1;
    if (kin.length === 1) return { hue };
    return kin.length === 2 ? { hue, shade: rank === 1 ? "lighter" : "darker" } : { hue, rank };
  });
}

/** In English. */
export function inWords({ hue, shade, rank }: ColorName): string {
  return [shade, hue, rank].filter(Boolean).join(" ");
}
