// What symbols are known to mean. Nothing here depends on letter case.

const STATE_NAME = /^(on|off|true|false|yes|no|lit|unlit)$/i;
const COLOR_NAME =
  /^(red|orange|yellow|green|blue|purple|violet|pink|brown|gr[ae]y|black|white|cyan|magenta|coral|gold|teal|lime|navy|rust|silver|#[\da-f]{6})$/i;

/** A `glyph` is a letter that has no case, such as a Korean syllable. */
type Kind = "number" | "upper" | "lower" | "glyph" | "word" | "sign";

export function kindOf(symbol: string): Kind {
  if (/^\d+$/.test(symbol)) return "number";
  if (/^\p{Lu}$/u.test(symbol)) return "upper";
  if (/^\p{L}$/u.test(symbol)) return /\p{Ll}/u.test(symbol) ? "lower" : "glyph";
  return /\p{L}|^#\d{3,}$/u.test(symbol) || /^[ -~]{2,}$/.test(symbol) ? "word" : "sign";
}

export const isWord = (symbol: string) => kindOf(symbol) === "word";

/** A word that is one cell even when it stands alone on its line. */
export const isKnownWord = (symbol: string) => COLOR_NAME.test(symbol) || STATE_NAME.test(symbol);

/** Whether words could be the names of colors: those repeat, and prose or packed rows hardly do. */
export function areNames(words: readonly string[]): boolean {
  const names = [...symbolsOf(words)];
  return names.length <= 0.75 * words.length || names.join(" ").split(" ").some(isKnownWord);
}

/** The symbol that stands for every spelling of it. */
export const fold = (symbol: string) => symbol.toLowerCase();

/** A cell without the brackets that mark a start. */
export const bare = (cell: string) => /^\[([^[\]]+)\]$/.exec(cell)?.[1]?.trim() ?? cell;

export const symbolsOf = (cells: readonly string[]) =>
  new Set([...new Set(cells)].map((cell) => fold(bare(cell))));

export const kindsOf = (cells: readonly string[]) =>
  new Set([...new Set(cells)].map((cell) => kindOf(bare(cell))));

/** Whether labels count from 0, 1 or A, each perhaps after the same word, as in `Row 1`. */
export function countsUp(cells: readonly string[], first = /^(\D*)(0?[01])$/): boolean {
  if (isKnownWord(cells[0] ?? "")) return false;
  const [, word = "", from] = first.exec(fold(cells[0] ?? "")) ?? [];
  const expected = (index: number) => (from ? word + (Number(from) + index) : letters(index));
  return cells.every((cell, index) => fold(cell).replace(/(?<!\d)0(?=\d)/, "") === expected(index));
}

/** A spreadsheet's name for a column: a to z, then aa. */
function letters(index: number): string {
  const last = String.fromCharCode(97 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

/** Each symbol once, whatever its letter case, as it is first written. */
export function distinct(cells: readonly string[]): string[] {
  const first = new Map<string, string>();
  for (const cell of new Set(cells)) if (!first.has(fold(cell))) first.set(fold(cell), cell);
  return [...first.values()];
}
