import { pausing, type Work } from "../../../core/work.ts";
import { FREE, isOver, legalColors, marginOf, type Position, play, tilesOf } from "../rules.ts";
import { Prover } from "./prover.ts";

/** The mover's tiles less the other's at the end lie from `least` to `most`, if both play their best. */
interface Range {
  readonly least: number;
  readonly most: number;
}

/** What a color leads to. It is exact when `least` and `most` meet. */
interface Outcome extends Range {
  readonly color: number;
}

interface Findings {
  /** In order of ID: every color that reaches `value`, or those proved so far to reach `least`. */
  readonly best: readonly number[];
  /** For each legal color, in order of ID. */
  readonly outcomes: readonly Outcome[];
}

export interface DuelProgress extends Findings, Range {
  readonly status: "bounded";
}

export interface DuelSolved extends Findings {
  readonly status: "optimal";
  readonly value: number;
}

/**
 * A search that can stop at any time. It pauses every few milliseconds with what it has proved
 * (the same object until it has more), so it needs no clock. End it early with `return`.
 */
export type DuelSearch = Generator<DuelProgress, DuelSolved, void>;

export interface DuelOptions {
  /** Makes every outcome exact, and not only the best. */
  readonly everyColor?: boolean | undefined;
}

/** What having the move is usually worth. It is only where the search starts. */
const FIRST_MOVE_EDGE = 2;

function progressOf(outcomes: readonly Outcome[]): DuelProgress {
  const least = Math.max(...outcomes.map((outcome) => outcome.least));
  const most = Math.max(...outcomes.map((outcome) => outcome.most));
  const best = outcomes.filter((outcome) => outcome.least === least).map(({ color }) => color);
  return { status: "bounded", least, most, best, outcomes };
}

/** Before any search, the free tiles might all go either way. */
function widestRange(position: Position, margin: number): Range {
  const free = isOver(position) ? 0 : tilesOf(position, FREE);
  return { least: margin - free, most: margin + free };
}

/** The target that tells most about a range: one next to the guess, as far as the range allows. */
const targetIn = ({ least, most }: Range, guess: number): number =>
  Math.min(Math.max(guess, least + 1), most);

/** The value of a position, and every best color. */
export function* searchDuel(position: Position, { everyColor }: DuelOptions = {}): DuelSearch {
  const { board, turn } = position;
  if (isOver(position)) {
    return { status: "optimal", value: marginOf(position, turn), best: [], outcomes: [] };
  }
  const prover = new Prover(board);
  let progress = progressOf(
    legalColors(position).map((color) => {
      const next = play(position, color);
      return { color, ...widestRange(next, marginOf(next, turn)) };
    }),
  );

  const outcomeOf = (color: number) => progress.outcomes.find((each) => each.color === color)!;
  const isOpen = ({ least, most }: Outcome) => least < most && most >= progress.least;

  /** Learns whether a color reaches a target. */
  function* narrow(outcome: Outcome, target: number): Generator<DuelProgress, void, void> {
    const test = prover.test(play(position, outcome.color), 1 - target);
    const bound = 0 - (yield* pausing(progress, test));
    const narrowed = bound >= target ? { ...outcome, least: bound } : { ...outcome, most: bound };
    progress = progressOf(progress.outcomes.map((old) => (old === outcome ? narrowed : old)));
  }

  yield progress;
  // A color that cannot match the best so far is dropped after one test, so likely ones go first.
  for (const [rank, color] of prover.rankColors(position).entries()) {
    const guess = rank === 0 ? marginOf(position, turn) + FIRST_MOVE_EDGE : -Infinity;
    for (let outcome = outcomeOf(color); isOpen(outcome); outcome = outcomeOf(color)) {
      yield* narrow(outcome, targetIn(outcome, Math.max(guess, progress.least)));
    }
  }
  while (everyColor) {
    const open = progress.outcomes.find(({ least, most }) => least < most);
    if (!open) break;
    yield* narrow(open, open.most);
  }
  const { least: value, best, outcomes } = progress;
  return { status: "optimal", value, best, outcomes };
}

/** The value alone, which is less work. It is quickest when the guess is close. */
export function* findValue(prover: Prover, position: Position, guess: number): Work<number> {
  let { least, most } = widestRange(position, marginOf(position, position.turn));
  while (least < most) {
    const target = targetIn({ least, most }, guess);
    const bound = yield* prover.test(position, target);
    if (bound >= target) least = bound;
    else most = bound;
  }
  return least;
}
