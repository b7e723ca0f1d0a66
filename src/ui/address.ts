/** Safari throws at the 101st change of address in 30 seconds. These two allow 80 at most. */
const WINDOW_MS = 30_000;
const BURST = 40;
const SLOW_MS = WINDOW_MS / BURST;

/** When the latest changes were made, the last one first. */
let times: number[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/** Replaces the address at once or, in a long run of changes, soon. The latest call wins. */
export function replaceAddress(fragment: string, state: unknown = null): void {
  const [now, from] = [performance.now(), location.href];
  const isBusy = times.length === BURST && now - times.at(-1)! < WINDOW_MS;
  const wait = isBusy ? times[0]! + SLOW_MS - now : 0;
  clearTimeout(timer);
  if (wait > 0) {
    // The player may have gone elsewhere by then.
    timer = setTimeout(() => location.href === from && replaceAddress(fragment, state), wait);
    return;
  }
  times = [now, ...times].slice(0, BURST);
  history.replaceState(state, "", fragment);
}
