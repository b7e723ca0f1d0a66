import type { Saves } from "./saves.ts";
import { createStore, type Trouble } from "./store.ts";
import { storedSaves } from "./stored-saves.ts";
import { retrying } from "./unsaved.ts";

/** A browser does not say when it has room again. */
const RETRY_MS = 1000;

/** The saves of a page, or of an element for as long as its `signal` lasts. */
export function browserSaves(
  onTrouble: (trouble: Trouble) => void,
  prefix = "fewest:",
  signal = new AbortController().signal,
): Saves {
  const store = createStore(() => localStorage, onTrouble, prefix);
  const tabStore = createStore(
    () => sessionStorage,
    () => {},
    `unsaved-${prefix}`,
  );
  const saves = retrying(storedSaves(store), tabStore);
  // What was waiting may have been merged with another tab's, so the page looks again.
  const timer = setInterval(() => saves.retry() && dispatchEvent(new Event("storage")), RETRY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("pagehide", saves.retry, { signal });
  saves.retry();
  return saves;
}
