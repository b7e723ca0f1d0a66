// What symbols are known to mean. Nothing here depends on letter case.

const LIT = /^(1|\*|on|true|yes|lit|[💡🟥🟧🟨🟩🟦🟪🔴🟠🟡🟢🔵🟣])$/iu;
const OFF = /^([0.·-]|off|false|no)$/i;
/** Blank beside a colored symbol; but which of black and white is lit swaps with the theme. */
const COLORLESS = /^[⬛⬜⚫⚪◼◻_]$/u;
const COLOR_NAME =
  /^(red|orange|yellow|green|blue|purple|violet|pink|brown|gr[ae]y|black|white|cyan|magenta|coral|gold|teal|lime|navy|rust|silver)$/i;

export type Kind = "number" | "upper" | "lower" | "word" | "sign";

export function kindOf(symbol: string): Kind {
  if (/^\d+$/.test(symbol)) return "number";
  if (/^\p{L}$/u.test(symbol)) return symbol === symbol.toLowerCase() ? "lower" : "upper";
  return /\p{L}|^#\d{3,}$/u.test(symbol) || /^[ -~]{2,}$/.test(symbol) ? "word" : "sign";
}

export const isLit = (symbol: string) => LIT.test(symbol);
export const isOff = (symbol: string) => OFF.test(symbol);
export const isBlank = (symbol: string) => isOff(symbol) || COLORLESS.test(symbol);

/** A word that is one cell even when it stands alone on its line. */
export function isKnownWord(symbol: string): boolean {
  return kindOf(symbol) === "word" && (isLit(symbol) || isOff(symbol) || COLOR_NAME.test(symbol));
}

/** The symbol that stands for every spelling of it. */
export const fold = (symbol: string) => symbol.toLowerCase();
