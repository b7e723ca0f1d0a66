/** A move, made so many times in a row. */
export interface Repeat {
  readonly move: number;
  readonly times: number;
}

/** The moves as runs of one move each, in order. */
export function repeatsOf(moves: readonly number[]): Repeat[] {
  const repeats: { move: number; times: number }[] = [];
  for (const move of moves) {
    const last = repeats.at(-1);
    if (last?.move === move) last.times++;
    else repeats.push({ move, times: 1 });
  }
  return repeats;
}
