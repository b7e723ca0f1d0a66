/** Moves that solve a board. The minimum lies from `lowerBound` to `moves.length`. */
export interface Solved {
  /** `optimal` when the search proved that nothing is shorter, `bounded` when it was cut off. */
  readonly status: "optimal" | "bounded";
  readonly moves: readonly number[];
  readonly lowerBound: number;
}

interface Unsolvable {
  readonly status: "unsolvable";
  /** Cells of which every move changes an even number, and of which an odd number must change. */
  readonly proof: readonly number[];
}

/** The search was cut off before it found a solution or ruled one out. */
interface Unknown {
  readonly status: "unknown";
  /** More time would not help: the search has filled its memory. */
  readonly cause?: "memory";
}

export const UNKNOWN: Unknown = Object.freeze({ status: "unknown" });

export const OUT_OF_MEMORY: Unknown = Object.freeze({ status: "unknown", cause: "memory" });

/** What a search has at a pause. */
export type Progress = Solved | Unknown;

export type Solution = Solved | Unsolvable | Unknown;

/**
 * A search that can stop at any time. It pauses every few milliseconds with its best answer so far
 * (the same object until it has a better one), so it needs no clock. End it early with `return`.
 */
export type Search = Generator<Progress, Solution, void>;

/** With Node's own memory on top, a process stays under 200 MB. */
export const DEFAULT_MEMORY_LIMIT = 120 * 2 ** 20;

export interface SearchLimits {
  /** Bytes of working memory. A search that would need more answers `bounded`. */
  readonly memoryLimit?: number | undefined;
}

export function solved(moves: readonly number[], lowerBound = moves.length): Solved {
  return lowerBound >= moves.length
    ? { status: "optimal", moves, lowerBound: moves.length }
    : { status: "bounded", moves, lowerBound };
}

/** Any work that pauses with its `Best` so far, which is its answer if it is stopped there. */
export type Pausing<Best, End> = Generator<Best, End, void>;

function stopAt<Best, End>(search: Pausing<Best, End>, best: Best): Best {
  search.return(undefined as End);
  return best;
}

/** Runs a search in one go, to its end or to the first pause at which `shouldStop` says so. */
export function finish<Best, End>(
  search: Pausing<Best, End>,
  shouldStop?: (best: Best) => boolean,
): Best | End {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    if (shouldStop?.(step.value)) return stopAt(search, step.value);
  }
}

/** The clock and the event loop, which pure code is handed. */
export interface Host {
  /** Milliseconds. */
  now(): number;
  /** Lets waiting messages and signals through. */
  breathe(): Promise<unknown>;
}

export interface Budget<Best = Solved> {
  /** Seconds, after which the best answer so far is returned. */
  readonly timeLimit?: number | undefined;
  /** Aborting it returns the best answer so far. */
  readonly signal?: { readonly aborted: boolean } | undefined;
  /** Called with each shorter solution or higher lower bound, until the last. */
  readonly onProgress?: ((best: Best) => void) | undefined;
}

export const SLICE_MS = 20;

/** Runs a search in slices, within a budget, leaving the thread able to hear a cancellation. */
export async function drive<Best extends { readonly status: string } | undefined, End>(
  search: Pausing<Best, End>,
  host: Host,
  budget: NoInfer<Budget<Exclude<Best, Unknown>>> = {},
): Promise<Best | End> {
  const deadline = host.now() + (budget.timeLimit ?? Infinity) * 1000;
  let sliceEnd = host.now() + SLICE_MS;
  let reported: Best | undefined;
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    const best = step.value;
    if (best !== reported && best?.status !== "unknown")
      budget.onProgress?.(best as Exclude<Best, Unknown>);
    reported = best;
    if (host.now() >= sliceEnd) {
      await host.breathe();
      sliceEnd = host.now() + SLICE_MS;
    }
    if (budget.signal?.aborted || host.now() >= deadline) return stopAt(search, best);
  }
}
