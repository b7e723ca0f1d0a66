import { hash } from "../../core/random.ts";
import { FORMAT_VERSION, migrated } from "./migrate.ts";

/**
 * `not-saving`: play goes on in memory. `kept-aside`: something unreadable was moved to safety.
 * `newer`: a later release wrote an item, which stays as it is.
 */
export type Trouble = "not-saving" | "kept-aside" | "newer";

export interface Store {
  read<T>(key: string, isValid: (value: T) => boolean): T | undefined;
  /** False if it was not stored. */
  write(key: string, value: object): boolean;
  remove(key: string): void;
  /** Moves an unreadable item's text to safety. False if it could not. */
  keepAside(key: string, text: string): boolean;
  keys(): string[];
}

/**
 * Versioned JSON over web storage that may be blocked, full or corrupt. It never throws, never
 * overwrites what it could not read, and reports each kind of trouble once.
 */
export function createStore(
  storage: () => Storage,
  onTrouble: (trouble: Trouble) => void,
  prefix = "fewest:",
): Store {
  const untouchable = new Set<string>();
  const reported = new Set<Trouble>();

  function report(trouble: Trouble): void {
    if (!reported.has(trouble)) onTrouble(trouble);
    reported.add(trouble);
  }

  function attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(storage());
    } catch {
      report("not-saving");
      return undefined;
    }
  }

  function put(key: string, text: string | null): boolean {
    if (untouchable.has(key)) return false;
    const done = attempt((storage) => {
      if (text === null) storage.removeItem(prefix + key);
      else storage.setItem(prefix + key, text);
      return true;
    });
    return done === true;
  }

  /** A newer release's data stays where that release will look for it. */
  function keepAside(key: string, text: string, isNewer = false): boolean {
    if (!isNewer && put(`kept:${key}:${hash(text)}`, text) && put(key, null)) {
      report("kept-aside");
      return true;
    }
    untouchable.add(key);
    report(isNewer ? "newer" : "not-saving");
    return false;
  }

  const textOf = (key: string) => attempt((storage) => storage.getItem(prefix + key));

  function sibling(key: string): object | undefined {
    try {
      // Most are missing, and years of results would each pay for a throw.
      return JSON.parse(textOf(key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  function write(key: string, value: object): boolean {
    return put(key, JSON.stringify({ v: FORMAT_VERSION, ...value }));
  }

  return {
    read<T>(key: string, isValid: (value: T) => boolean) {
      const text = textOf(key);
      if (typeof text !== "string") return undefined;
      let isNewer = false;
      try {
        const { v, ...stored } = JSON.parse(text);
        isNewer = v > FORMAT_VERSION;
        const value = migrated(v, key, stored, sibling);
        if (value && isValid(value as T)) {
          // What it learned from a sibling must outlast that sibling.
          if (value !== stored) write(key, value as object);
          return value as T;
        }
      } catch {
        // Not JSON, or too misshapen for `isValid` to finish: unreadable either way.
      }
      keepAside(key, text, isNewer);
      return undefined;
    },
    write,
    keepAside,
    remove(key) {
      put(key, null);
    },
    keys() {
      const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
      return stored.map((key) => key.slice(prefix.length));
    },
  };
}
