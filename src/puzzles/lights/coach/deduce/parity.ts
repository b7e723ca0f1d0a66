import type { Pencil } from "../../../../core/coach.ts";
import { hash } from "../../../../core/random.ts";
import { oddOnes } from "../../rules.ts";
import type { Lamp, Sheet } from "./sheet.ts";

/** Of the unmarked moves, only one changes an odd number of these one to three lamps. */
export interface Parity extends Pencil {
  readonly rule: "parity";
  readonly lamps: readonly number[];
}

function settledBy(group: readonly Lamp[]): Parity[] {
  const odd = oddOnes(group.flatMap(({ moves }) => moves));
  if (odd.length !== 1) return [];
  const lamps = group.map(({ cell }) => cell).sort((a, b) => a - b);
  const isPress = group.filter(({ isWrong }) => isWrong).length % 2 === 1;
  return [{ rule: "parity", lamps, press: isPress ? odd : [], skip: isPress ? [] : odd }];
}

/** A press is more use to a player than a square ruled out. */
const best = (found: readonly Parity[]) => found.find(({ press }) => press.length) ?? found[0];

const codes: number[] = [];
/** A move's random bits. A set of moves has the XOR of theirs, so moves that come twice cancel. */
const codeOf = (move: number): number => (codes[move] ??= hash(`move ${move} of a set`) >> 2);

/** A deduction from the fewest lamps. The third lamp is looked up, so only pairs are tried. */
export function parity(sheet: Sheet): Parity | undefined {
  const lamps = sheet.lamps.filter(({ moves }) => moves.length > 0);
  const single = best(lamps.flatMap((lamp) => (lamp.moves.length > 1 ? [] : settledBy([lamp]))));
  if (single) return single;

  const sums = lamps.map(({ moves }) => moves.reduce((sum, move) => sum ^ codeOf(move), 0));
  /** The lamps that have these moves, and one more. */
  const withOneMore = new Map<number, Lamp[]>();
  for (const [index, lamp] of lamps.entries()) {
    for (const move of lamp.moves) {
      const key = sums[index]! ^ codeOf(move);
      withOneMore.set(key, [...(withOneMore.get(key) ?? []), lamp]);
    }
  }
  const completed = (group: readonly Lamp[], last: readonly Lamp[] = []) =>
    last.flatMap((lamp) => (group.includes(lamp) ? [] : settledBy([...group, lamp])));
  const pair = best(lamps.flatMap((lamp, at) => completed([lamp], withOneMore.get(sums[at]!))));
  if (pair) return pair;

  const triples: Parity[] = [];
  for (let first = 0; first < lamps.length; first++) {
    for (let second = first + 1; second < lamps.length; second++) {
      const last = withOneMore.get(sums[first]! ^ sums[second]!);
      if (last) triples.push(...completed([lamps[first]!, lamps[second]!], last));
    }
  }
  return best(triples);
}
