import {
  type Coaching,
  type DeadEnd,
  type Hint,
  type Line,
  type Loss,
  NO_SOLUTION_YET,
  type Review,
  type Solve,
  type Standing,
} from "./coach.ts";
import { type Grid, range } from "./grid.ts";
import { replay } from "./rules.ts";

/** A position of a run. The fewest moves from it lie from `least` to the length of `line`. */
interface Position<B> {
  readonly board: B;
  least: number;
  line: Line | undefined;
  isAsked: boolean;
}

/** Carrying a longer line through a whole run takes time that a late answer does not have. */
const LONG_LINE = 200;

const most = ({ line }: Position<unknown>) => line?.length ?? Infinity;
const fewest = (at: Position<unknown>) => (at.least === most(at) ? at.least : undefined);

/** What is known of every position of a run. An answer about one also bounds its neighbors. */
function study<B extends Grid>(
  coaching: Coaching<B, unknown>,
  start: B,
  moves: Line,
  solve: Solve<B>,
) {
  const boards = replay(coaching.rules, start, moves);
  if (!boards) throw new RangeError("The coach needs a legal run.");
  const positions = boards.map(
    (board): Position<B> => ({ board, least: 0, line: undefined, isAsked: false }),
  );

  function tighten(at: Position<B>, least: number, line: Line | undefined): boolean {
    const isShorter = line !== undefined && line.length < most(at);
    if (!isShorter && least <= at.least) return false;
    if (isShorter) at.line = line;
    at.least = Math.max(at.least, least);
    return true;
  }

  const isTooSlow = ({ line = [] }: Position<B>) => line.length > LONG_LINE && solve.isLate?.();

  function learn(index: number, least: number, line: Line): void {
    tighten(positions[index]!, least, line);
    for (let next = index + 1; next < positions.length; next++) {
      const from = positions[next - 1]!;
      if (isTooSlow(from)) break;
      const carried = from.line && coaching.lineAfter(from.line, moves[next - 1]!);
      if (!tighten(positions[next]!, from.least - 1, carried)) break;
    }
    for (let next = index - 1; next >= 0; next--) {
      const from = positions[next + 1]!;
      if (isTooSlow(from)) break;
      const carried = from.line && coaching.lineBefore(from.line, moves[next]!);
      if (!tighten(positions[next]!, from.least - coaching.setback, carried)) break;
    }
  }

  /** Solves the position after `index` moves, unless its minimum already follows. */
  async function ask(index: number, isNeeded = false): Promise<void> {
    const at = positions[index]!;
    if (at.isAsked || fewest(at) !== undefined || (!isNeeded && solve.isLate?.())) return;
    at.isAsked = true;
    const answer = await solve(at.board);
    if (answer.status === "unknown") return;
    if (answer.status !== "unsolvable") return learn(index, answer.lowerBound, answer.moves);
    if (index === 0)
      throw new RangeError("This board is unsolvable, so no move is better than another.");
    // Where moves cannot be undone by others, a solvable board can be played into a dead end.
    for (const later of positions.slice(index)) later.least = Infinity;
  }

  /** Whether par is in reach after `index` moves, if that is proven. */
  function isOnPar(index: number): boolean | undefined {
    if (index === 0 || index + most(positions[index]!) <= positions[0]!.least) return true;
    return index + positions[index]!.least > most(positions[0]!) ? false : undefined;
  }

  if (coaching.rules.isSolved(boards.at(-1)!)) learn(moves.length, 0, []);
  return { positions, ask, isOnPar };
}

/** Once par is out of reach it stays so, so the move that lost it is found by bisection. */
async function standingOf(run: ReturnType<typeof study>): Promise<Standing> {
  const { positions, ask, isOnPar } = run;
  const made = positions.length - 1;
  await ask(0);
  if (isOnPar(made) !== false) return { kind: isOnPar(made) ? "on-par" : "unknown" };
  let [on, off] = [0, made];
  while (off - on > 1) {
    const middle = (on + off) >> 1;
    if (isOnPar(middle) === undefined) await ask(middle);
    const verdict = isOnPar(middle);
    if (verdict === undefined) return { kind: "off-par", takeBack: undefined };
    if (verdict) on = middle;
    else off = middle;
  }
  return { kind: "off-par", takeBack: made - on };
}

/** How par was lost, if it is proven where, and what it cost. */
function lossOf<B extends Grid>(
  { refute }: Coaching<B, unknown>,
  positions: readonly Position<B>[],
  moves: Line,
  standing: Standing,
): Loss | undefined {
  if (!refute || standing.kind !== "off-par" || standing.takeBack === undefined) return undefined;
  const kept = moves.length - standing.takeBack;
  const [last, now] = [positions[kept]!, positions.at(-1)!];
  if (fewest(last) === undefined || fewest(now) === undefined) return undefined;
  const parLine = [...moves.slice(0, kept), ...last.line!];
  const reason = refute(now.board, Math.max(0, parLine.length - moves.length));
  return { parLine, ownLine: [...moves, ...now.line!], ...(reason && { reason }) };
}

/** Advice for the unsolved position that a run has reached. */
export async function hintFor<B extends Grid, Why>(
  coaching: Coaching<B, Why>,
  start: B,
  moves: Line,
  solve: Solve<B>,
): Promise<Hint<Why> | DeadEnd> {
  const run = study(coaching, start, moves, solve);
  const now = run.positions.at(-1)!;
  if (now.line) throw new RangeError("A solved board needs no hint.");
  let undo = -1;
  do await run.ask(moves.length - ++undo, true);
  while (run.positions[moves.length - undo]!.least === Infinity);
  if (undo > 0) return { undo };
  if (!now.line) throw new RangeError(NO_SOLUTION_YET);
  const standing = await standingOf(run);
  const isBest = fewest(now) !== undefined;
  const loss = lossOf(coaching, run.positions, moves, standing);
  return {
    standing,
    needed: { least: now.least, most: most(now) },
    isBest,
    ...coaching.advise(now.board, now.line, { moves, isShortest: isBest }),
    ...(loss && { loss }),
  };
}

/** Every move of a run, with its cost and the moves that were best in its place. */
export async function reviewOf<B extends Grid>(
  coaching: Coaching<B, unknown>,
  start: B,
  moves: Line,
  solve: Solve<B>,
): Promise<Review> {
  const { positions, ask } = study(coaching, start, moves, solve);
  for (const index of [0, moves.length, ...range(moves.length)]) await ask(index, index === 0);

  /** Whether the move that led to `after` is as good as the first of `line`, if that is proven. */
  async function isBest(after: B, line: Line): Promise<boolean | undefined> {
    const answer = await solve(after);
    if (answer.status === "unknown") return undefined;
    if (answer.status === "unsolvable" || answer.lowerBound >= line.length) return false;
    return answer.moves.length < line.length || undefined;
  }

  const reviewed = moves.map((move, index) => {
    const [before, after] = [fewest(positions[index]!), fewest(positions[index + 1]!)];
    const added = before === undefined || after === undefined ? undefined : after + 1 - before;
    const cost = after === Infinity ? after : added;
    const line = before === undefined ? undefined : positions[index]!.line;
    return { move, cost, line, best: [] as number[], undecided: [] as number[] };
  });

  // The other choices matter most where the player's own was not best.
  const mistakesFirst = [...reviewed.entries()].sort(
    ([, a], [, b]) => (b.cost ?? 0) - (a.cost ?? 0),
  );
  for (const [index, entry] of mistakesFirst) {
    const { board, least } = positions[index]!;
    if (least === Infinity) continue;
    await solve.pause?.();
    const { line, move, cost } = entry;
    const { best, open } =
      line && !solve.isLate?.()
        ? coaching.choices(board, line)
        : { best: line?.slice(0, 1) ?? [], open: coaching.rules.legalMoves(board) };
    const standIn = coaching.standIns?.(board) ?? ((other: number) => other);
    // The player's own move stands for those that do the same.
    const listed = (other: number) => (standIn(other) === standIn(move) ? move : standIn(other));
    const proven = new Set((cost === 0 ? [move, ...best] : best).map(listed));
    for (const other of new Set(open.map(listed))) {
      if (proven.has(other) || (other === move && cost !== undefined)) continue;
      const isAsked = line && other !== move && !solve.isLate?.();
      const verdict = isAsked ? await isBest(coaching.rules.play(board, other), line) : undefined;
      if (verdict) proven.add(other);
      else if (verdict === undefined) entry.undecided.push(other);
    }
    entry.best = [...proven].sort((a, b) => a - b);
    if (proven.has(move)) entry.cost = 0;
    const isExplained = line && cost && !solve.isLate?.();
    const reason = isExplained && coaching.refute?.(positions[index + 1]!.board, line.length - 1);
    if (reason) Object.assign(entry, { reason });
  }
  return { par: fewest(positions[0]!), needed: fewest(positions.at(-1)!), moves: reviewed };
}
