// Judges a deduction by its own words, and by every shortest solution. It shares no code with src.
import { referee } from "./lights-family.ts";

export function judgeOfReasons(text) {
  const { start, legal, after, goals } = referee(text);
  const moves = legal(start);
  const changes = new Map(
    moves.map((move) => [move, after(start, move).map((lamp, at) => lamp !== start[at])]),
  );
  const hits = (move, lamps) => lamps.filter((lamp) => changes.get(move)[lamp]).length;
  const isWrong = (lamp, { press }) => press.reduce(after, start)[lamp] !== goals[0][lamp];
  const openIn = ({ press, skip }) => moves.filter((move) => ![...press, ...skip].includes(move));
  const plus = (marks, { press, skip }) => ({
    press: [...marks.press, ...press],
    skip: [...marks.skip, ...skip],
  });
  const areApart = (lamps, marks) =>
    new Set(lamps).size === lamps.length &&
    lamps.every((lamp) => isWrong(lamp, marks)) &&
    openIn(marks).every((move) => hits(move, lamps) < 2);

  /** Whether what a step says can be seen on the board. */
  function holds(step, marks, par) {
    const { rule, lamps, press, skip } = step;
    const [open, settled] = [openIn(marks), [...press, ...skip]];
    if (settled.length === 0 || !settled.every((move) => open.includes(move))) return false;
    if (rule === "parity") {
      const odd = open.filter((move) => hits(move, lamps) % 2);
      const wrong = lamps.filter((lamp) => isWrong(lamp, marks)).length;
      const isOne = settled.length === 1 && `${odd}` === `${settled}`;
      return lamps.length <= 3 && isOne && press.length === wrong % 2;
    }
    if (rule === "count") {
      const isIdle = press.length === 0 && skip.every((move) => hits(move, lamps) === 0);
      return isIdle && areApart(lamps, marks) && lamps.length === par - marks.press.length;
    }
    let supposed = plus(marks, { press: skip, skip: press });
    for (const link of step.chain) {
      if (!holds(link, supposed, par)) return false;
      supposed = plus(supposed, link);
    }
    if (settled.length > 1 || !areApart(lamps, supposed)) return false;
    return step.end === "stuck"
      ? lamps.length === 1 && openIn(supposed).every((move) => hits(move, lamps) === 0)
      : lamps.length > par - supposed.press.length;
  }

  /** By trying every set of moves, so only for a small board. */
  function shortest() {
    const bitsOf = (flags) => flags.reduce((bits, flag, at) => bits | (Number(flag) << at), 0);
    const owed = bitsOf(start.map((lamp, at) => lamp !== goals[0][at]));
    const effects = moves.map((move) => bitsOf(changes.get(move)));
    const sums = effects.reduce((all, bits) => all.concat(all.map((sum) => sum ^ bits)), [0]);
    const sets = sums.flatMap((sum, set) =>
      sum === owed ? [moves.filter((_, at) => (set >> at) & 1)] : [],
    );
    return sets.filter((set) => sets.every(({ length }) => length >= set.length));
  }

  return { moves, holds, plus, shortest };
}

export const fits = (set, { press, skip }) =>
  press.every((move) => set.includes(move)) && !skip.some((move) => set.includes(move));
