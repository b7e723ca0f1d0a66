/** Safari throws at the 101st change of address in 30 seconds. This allows 40 at once, and 40 more. */
const WINDOW_MS = 30_000;
const COST_MS = WINDOW_MS / 40;

/** Each change costs time, which may be owed for up to one window. */
let paidAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Replaces the address at once or, in a long run of changes, soon. The latest call wins. */
export function replaceAddress(fragment: string, state: unknown = null): void {
  const now = performance.now();
  const { href } = location;
  clearTimeout(timer);
  if (paidAt > now + WINDOW_MS) {
    // The player may have gone elsewhere by then.
    timer = setTimeout(() => location.href === href && replaceAddress(fragment, state), COST_MS);
  } else {
    paidAt = Math.max(paidAt, now) + COST_MS;
    history.replaceState(state, "", fragment);
  }
}
