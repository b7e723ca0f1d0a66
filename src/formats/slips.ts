// Where any symbol is a color, a slip of the hand would make one more color, and another puzzle.
import { countsOf } from "../core/counts.ts";
import type { Layout } from "./dialect.ts";
import type { Problem } from "./problems.ts";
import { fold } from "./vocabulary.ts";

/** A digit, and the letters that pass for it. */
const LOOKALIKES = /^(0[oO]|1[lI])$/;
const NAME = /^[\p{Ll} -]+$/u;

/** Whether one letter added, dropped or changed, or two swapped, makes one name the other. */
function isOneEditApart(a: string, b: string): boolean {
  const at = [...a, ""].findIndex((letter, index) => letter !== b[index]);
  const [x, y] = [a.slice(at), b.slice(at)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return isSwap || x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1);
}

/** Two symbols that may be meant as one, the rarer first. */
export function findSlip({ cells, at }: Layout, symbols: readonly string[]): Problem | undefined {
  const counts = countsOf(cells.map(fold));
  const count = (symbol: string) => counts.get(fold(symbol))!;
  const digits = symbols.filter((symbol) => /^\d$/.test(symbol)).length;
  // A board of many colors runs through the digits and on into the letters.
  const isMixed = digits > 2 && symbols.length - digits > 2;
  function isSlip(rare: string, other: string): boolean {
    if (LOOKALIKES.test(rare + other) || LOOKALIKES.test(other + rare)) return !isMixed;
    const [a, b] = [fold(rare), fold(other)];
    if (a.replace("grey", "gray") === b.replace("grey", "gray")) return true;
    // Short codes, and names such as `color a`, differ by one letter on purpose.
    const areNames = NAME.test(a + b) && /\p{L}{3}$/u.test(b);
    return areNames && count(rare) === 1 && isOneEditApart(a, b);
  }
  for (const rare of symbols.toReversed()) {
    const other = symbols.find(
      (each) => each !== rare && count(each) >= count(rare) && isSlip(rare, each),
    );
    if (other) return { code: "lookalike", symbols: [rare, other], ...at(cells.indexOf(rare)) };
  }
  return undefined;
}
