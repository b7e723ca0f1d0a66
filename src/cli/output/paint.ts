// Color on the terminal.
const { stdout, env } = process;

/** Codes of the 256-color terminal, by ID. The first ten are near the site's colors. */
const PALETTE = [
  33, 209, 220, 30, 135, 154, 218, 18, 130, 250, 160, 28, 51, 201, 229, 94, 117, 54, 121, 88, 183,
  58, 214, 24, 198, 22, 223, 61, 43, 238, 142, 125, 195, 71, 231, 174,
];
/** A symbol that names a color is drawn in it. An initial takes the first name that fits. */
const NAMED = Object.entries({
  red: 160,
  green: 34,
  blue: 33,
  yellow: 226,
  orange: 208,
  purple: 93,
  white: 231,
  cyan: 51,
  magenta: 201,
  violet: 135,
  teal: 30,
  lime: 154,
  navy: 18,
  silver: 250,
  pink: 218,
  brown: 94,
  gray: 244,
  grey: 244,
  black: 16,
  coral: 209,
  gold: 220,
  rust: 130,
});

export function hasColor(): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : !!stdout.isTTY && env.TERM !== "dumb";
}

function isLight(code: number): boolean {
  if (code >= 232) return code >= 244;
  const [red, green, blue] = [36, 6, 1].map((step) => Math.floor((code - 16) / step) % 6);
  return 3 * red! + 6 * green! + blue! >= 19;
}

export function paint(text: string, code: number): string {
  return hasColor() ? `\x1b[38;5;${isLight(code) ? 16 : 231};48;5;${code}m${text}\x1b[0m` : text;
}

export function paletteOf(symbols: readonly string[]): readonly number[] {
  const named = symbols.map(
    (symbol) => NAMED.find(([name]) => [name, name[0]].includes(symbol.toLowerCase()))?.[1],
  );
  const isNamed = !named.includes(undefined) && new Set(named).size === named.length;
  return isNamed ? (named as number[]) : PALETTE;
}
