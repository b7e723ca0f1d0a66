// What could not be loaded is tried again, so that a lost connection costs no reload.

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

/** Sent to the window when something has loaded that had failed to. */
export const RECOVERED = "fewest-recovered";

/**
 * Repeats `attempt` until it gives something: when the connection returns, when the player acts,
 * and otherwise after ever longer waits.
 */
export async function retry<T>(attempt: () => Promise<T | undefined | false>): Promise<T> {
  for (let wait = FIRST_WAIT_MS; ; wait *= 2) {
    const value = await attempt();
    if (value && wait > FIRST_WAIT_MS) dispatchEvent(new Event(RECOVERED));
    if (value) return value;
    const waiting = new AbortController();
    await new Promise((resolve) => {
      setTimeout(resolve, Math.min(wait, LONGEST_WAIT_MS));
      for (const type of ["online", "click", "keyup"]) addEventListener(type, resolve, waiting);
    });
    waiting.abort();
  }
}

/** For code or styles that the page cannot do without. What a button loads waits for a second press. */
export async function load<T>(start: () => T | Promise<T>): Promise<T> {
  const attempt = async () => ({ loaded: await start() });
  return (await retry(() => attempt().catch((error) => void console.warn(error)))).loaded;
}
