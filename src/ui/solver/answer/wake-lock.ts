/** Keeps the screen on while someone follows steps with their hands on another device. */
export function createWakeLock(): (isWanted: boolean) => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let wanted = false;

  function apply(): void {
    // A browser lets go by itself when the page is hidden, and may refuse on a low battery.
    if (wanted && !document.hidden) {
      lock ??= navigator.wakeLock?.request().catch(() => undefined);
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }

  document.addEventListener("visibilitychange", apply);
  return (isWanted) => {
    wanted = isWanted;
    apply();
  };
}
