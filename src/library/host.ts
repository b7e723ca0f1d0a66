import { type Host, SLICE_MS } from "../core/search.ts";

export const DEFAULT_TIME_LIMIT = 60;

/** Node has `setImmediate`, which waits for no timer; browsers do not. */
const later: (callback: () => void) => unknown = globalThis.setImmediate ?? setTimeout;

export const host: Host = {
  now: () => performance.now(),
  breathe: () => new Promise<void>((resolve) => later(resolve)),
};

/** A function that gives the seconds left of a time limit that starts now. */
export function countdown(timeLimit = DEFAULT_TIME_LIMIT): () => number {
  const deadline = host.now() + timeLimit * 1000;
  return () => Math.max(0, deadline - host.now()) / 1000;
}

let nextBreath = 0;

/** Awaited between short searches, none of which runs long enough to pause by itself. */
export async function pace(): Promise<void> {
  if (host.now() < nextBreath) return;
  await host.breathe();
  nextBreath = host.now() + SLICE_MS;
}
