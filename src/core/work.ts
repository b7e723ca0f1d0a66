// Long work is a generator, so that whoever runs it can stop it.

/** It pauses every few milliseconds. End it early with `return`. */
export type Work<Result = void> = Generator<undefined, Result, void>;

/** Steps between pauses. A step is about one addition in an array. */
const SLICE = 2 ** 21;

/** Counts the steps that it is told of, and says when a pause is due. */
export type Meter = (steps: number) => boolean;

export function meter(first = SLICE): Meter {
  let left = first;
  return (steps) => {
    left -= steps;
    if (left > 0) return false;
    left = SLICE;
    return true;
  };
}

/** Does the work, and gives `answer` at each of its pauses. */
export function* pausing<A, R>(
  answer: A,
  work: Generator<unknown, R, void>,
): Generator<A, R, void> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield answer;
  }
}

/** Does the work in one go, but gives up if it takes more than so many pauses. */
export function within<R>(pauses: number, work: Work<R>): R | undefined {
  for (let left = pauses; left >= 0; left--) {
    const step = work.next();
    if (step.done) return step.value;
  }
  return undefined;
}

/** Does work that is known to be short in one go. */
export const atOnce = <R>(work: Work<R>): R => within(Infinity, work)!;

/** Like `map`, where each item takes about `steps` steps. */
export function* mapSlowly<T, R>(
  items: readonly T[],
  steps: number,
  make: (item: T) => R,
): Work<R[]> {
  const isDue = meter();
  const made: R[] = [];
  for (const item of items) {
    made.push(make(item));
    if (isDue(steps)) yield;
  }
  return made;
}
