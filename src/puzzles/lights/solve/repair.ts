import { range } from "../../../core/grid.ts";
import { meter, type Work, within } from "../../../core/work.ts";
import { isWrong, kindOf, type LightsBoard, switchesOf } from "../rules.ts";
import { descend } from "./any-order/local-search.ts";
import { eliminate } from "./linear/elimination.ts";
import { groupsOf, has, type Row, toMoves, toRow } from "./linear/rows.ts";
import { invariantsOf, linearOf, stepsOwed } from "./linear/system.ts";
import { searchLights } from "./search.ts";
import { possibleSlips, type Slip } from "./slips.ts";

interface Toggles {
  /** Toggling these cells, and no neighbors, makes the board solvable. Empty if it already is. */
  readonly cells: number[];
  /** True when no fewer cells would do. */
  readonly isSmallest: boolean;
}

export interface Repair extends Toggles {
  /** Single mistakes in copying the board, likeliest first. Putting any one right makes it solvable. */
  readonly slips: Slip[];
}

/** How many sets of cells may be tried for one board. */
const TRIES = 2 ** 18;
/** A repair is an extra, and must not hold up the next board: this is about a quarter of a second. */
const PAUSES = 32;
/** One slip that is slow to judge must not use up the time of the others. */
const PAUSES_A_SLIP = 2;
const MOST_SLIPS = 24;
const NONE: Toggles = { cells: [], isSmallest: false };

/** A set of parity checks, a bit each. */
type Checks = bigint;

/**
 * Meets in the middle: it lists what every set of up to r cells changes, and looks for two that
 * together change `failed`. Finding none proves that more than 2r cells are needed.
 */
function fewestCells(
  cellFor: ReadonlyMap<Checks, number>,
  failed: Checks,
  budget: { tries: number },
): { cells?: number[]; least: number } {
  const sets = new Map<Checks, number[]>([[0n, []]]);
  let layer = [...sets];
  for (let radius = 0; ; radius++) {
    let cells: number[] | undefined;
    for (const [changed, set] of layer) {
      const rest = sets.get(changed ^ failed);
      if (rest && set.length + rest.length < (cells?.length ?? Infinity)) cells = [...set, ...rest];
    }
    if (cells) return { cells, least: cells.length };
    if (radius > 0 && layer.length * cellFor.size > budget.tries) return { least: 2 * radius + 1 };
    budget.tries -= layer.length * cellFor.size;
    const known = sets.size;
    for (const [changed, set] of layer) {
      for (const [checks, cell] of cellFor) {
        if (!sets.has(changed ^ checks)) sets.set(changed ^ checks, [...set, cell]);
      }
    }
    layer = [...sets].slice(known);
  }
}

function* repairGroup(
  board: LightsBoard,
  checks: readonly Row[],
  squares: readonly number[],
  budget: { tries: number },
): Work<Toggles> {
  const isDue = meter();
  const indices = (set: Checks) => range(checks.length).filter((bit) => (set >> BigInt(bit)) & 1n);
  const cellFor = new Map<Checks, number>();
  let failed = 0n;
  for (const cell of squares) {
    const bits = checks.map((check) => has(check, cell));
    const changed = BigInt(`0b${bits.reverse().join("")}`);
    if (!cellFor.has(changed)) cellFor.set(changed, cell);
    if (isWrong(board, cell)) failed ^= changed;
    if (isDue(32 * checks.length)) yield;
  }
  const { cells, least } = fewestCells(cellFor, failed, budget);
  if (cells) return { cells, isSmallest: true };

  // Elimination needs at most one cell for each check, and its kernel trades several for fewer.
  const candidates = [...cellFor.values()];
  const effects = candidates.map((cell) =>
    range(checks.length).filter((bit) => has(checks[bit]!, cell)),
  );
  const system = yield* eliminate(effects, range(effects.length), checks.length, 2);
  const { kernel, pressesFor } = system!;
  const picked = toRow(2, pressesFor(indices(failed))!, candidates.length);
  const trades = kernel.map((trade) => toRow(2, trade, candidates.length));
  const isSmallest = descend(2, picked, trades) === least;
  return { cells: toMoves(2, picked).map((index) => candidates[index]!), isSmallest };
}

function* repairAll(board: LightsBoard): Work<Toggles> {
  const invariants = yield* invariantsOf(board);
  if (!invariants) return NONE;
  const checks = invariants.map((check) => toRow(2, check, board.cells.length));
  const budget = { tries: TRIES };
  const parts: Toggles[] = [];
  for (const { patterns, mask } of yield* groupsOf(2, checks)) {
    parts.push(yield* repairGroup(board, patterns, toMoves(2, mask), budget));
  }
  return {
    cells: parts.flatMap(({ cells }) => cells).sort((a, b) => a - b),
    isSmallest: parts.every(({ isSmallest }) => isSmallest),
  };
}

/** False also where it takes too long to tell. */
function* provesSolvable(board: LightsBoard): Work<boolean> {
  if (kindOf(board) !== "sequence") {
    const system = yield* linearOf(board);
    return system?.pressesFor(stepsOwed(board)) !== undefined;
  }
  const search = searchLights(board);
  for (let pauses = 0; pauses <= PAUSES_A_SLIP; pauses++) {
    const { done, value } = search.next();
    if (done || "moves" in value) return "moves" in value;
    yield;
  }
  return false;
}

/** Adds to `found` as it goes, so that it can be cut short. */
function* findSlips(board: LightsBoard, found: Slip[]): Work {
  if (yield* provesSolvable(board)) return;
  const isDue = meter();
  const switches = switchesOf(board) ?? [];
  const [lamps, links] = [board.cells.length, switches.flat().length];
  const perSlip = 2 ** 14 + 32 * (lamps * board.states + links);
  // Another wiring takes another elimination, which may be too short to pause by itself.
  const perWiring = lamps * switches.length * Math.min(lamps, switches.length);
  for (const slip of possibleSlips(board)) {
    if ((yield* provesSolvable(slip.board)) && found.push(slip) === MOST_SLIPS) return;
    if (isDue(perSlip + (slip.kind === "state" ? 0 : perWiring))) yield;
  }
}

/**
 * What would make an unsolvable board solvable, as far as a fixed amount of work finds: single slips
 * under any rules, and where parity is the whole story, few cells to toggle.
 */
export function repair(board: LightsBoard): Repair {
  const slips: Slip[] = [];
  within(PAUSES, findSlips(board, slips));
  const isParity = board.states === 2 && kindOf(board) !== "sequence";
  return { ...((isParity && within(PAUSES, repairAll(board))) || NONE), slips };
}
