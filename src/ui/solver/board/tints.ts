// A picture's colors on the page, and their names.
import t from "#text/solver";
import { nameColors, toHex } from "../../../pictures/colors/names.ts";
import type { Color } from "../../../pictures/pixels.ts";

/** Where a name needs a number, it is the one on the tile, which counts from `first`. */
export const colorNames = (colors: readonly Color[], first: number): string[] =>
  nameColors(colors).map((name, value) =>
    name.rank ? `${t.colorName({ hue: name.hue })} ${value + first}` : t.colorName(name),
  );

/** Black or white, whichever has the greater contrast with a color. It is never under 4.5:1. */
function letterOn(color: Color): string {
  const [red, green, blue] = color.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! > 0.179 ? "#000" : "#fff";
}

/** Gives a function that recolors each value of a cell under `root`, or with no colors, none. */
export function createTints(root: HTMLElement): (colors: readonly Color[] | undefined) => void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  let shown: readonly Color[] | undefined;
  return (colors) => {
    if (colors === shown) return;
    shown = colors;
    root.classList.toggle("tinted", !!colors);
    const rules = colors?.map(
      (color, value) =>
        `.tinted :is([data-hue="${value}"], [data-state="${value}"])` +
        `{ --fill: ${toHex(color)}; --letter: ${letterOn(color)} }`,
    );
    sheet.replaceSync(rules?.join("") ?? "");
  };
}
