import type { Pencil } from "../../../../core/coach.ts";
import type { Lamp, Sheet } from "./sheet.ts";

/** These wrong lamps need a press each, which is all that par leaves. No other move is made. */
export interface Count extends Pencil {
  readonly rule: "count";
  readonly lamps: readonly number[];
}

/** The search for lamps gives up after so many tries, which can only miss a deduction. */
const TRIES = 2000;

/** Sets of `size` wrong lamps of which no unmarked move changes two. */
export function* lampsApart({ lamps }: Sheet, size: number): Generator<Lamp[]> {
  let tries = 0;
  function* extend(chosen: Lamp[], rest: Lamp[]): Generator<Lamp[]> {
    if (chosen.length >= size) return yield chosen;
    for (const [index, lamp] of rest.entries()) {
      if (chosen.length + rest.length - index < size || tries++ > TRIES) return;
      const isApart = ({ moves }: Lamp) => !moves.some((move) => lamp.moves.includes(move));
      yield* extend([...chosen, lamp], rest.slice(index + 1).filter(isApart));
    }
  }
  const wrong = lamps.filter(({ isWrong }) => isWrong);
  yield* extend(
    [],
    wrong.sort((a, b) => a.moves.length - b.moves.length),
  );
}

export function count(sheet: Sheet): Count | undefined {
  for (const group of lampsApart(sheet, sheet.left)) {
    const serving = new Set(group.flatMap(({ moves }) => moves));
    const skip = sheet.open.filter((move) => !serving.has(move));
    const lamps = group.map(({ cell }) => cell).sort((a, b) => a - b);
    if (skip.length > 0) return { rule: "count", lamps, press: [], skip };
  }
  return undefined;
}
