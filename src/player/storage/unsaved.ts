// What storage has refused waits here until there is room for it.
import { hash } from "../../core/random.ts";
import { mergeItem } from "./merge.ts";
import type { Item, Saved, Saves } from "./saves.ts";
import type { Store } from "./store.ts";
import { isItem } from "./valid.ts";

export interface RetryingSaves extends Saves {
  /** Tries again to store all that is waiting. True if any of it was. */
  retry(): boolean;
}

interface Waiting {
  readonly item: Item;
  /** Stands for the stored item that this one was to replace. */
  readonly replaces: number;
}

/** A whole backup may be waiting, and must not be offered to a full store again and again. */
const MOST_REFUSALS = 50;

/** `tabStore` holds what is waiting through a reload, or a visit to another page. */
export function retrying(stored: Saves, tabStore: Store): RetryingSaves {
  const waiting = new Map<string, Waiting>();
  const markOf = (kind: keyof Saved, id: string) => hash(JSON.stringify([stored.get(kind, id)]));

  for (const key of tabStore.keys()) {
    const [kind, ...id] = key.split(":");
    const itemOf = (value: object) => [kind, id.join(":"), value] as unknown as Item;
    const found = tabStore.read<{ replaces: number }>(key, (value) => isItem(itemOf(value)));
    if (!found) continue;
    const { replaces, ...value } = found;
    waiting.set(key, { item: itemOf(value), replaces });
  }

  function forget(key: string): void {
    if (waiting.delete(key)) tabStore.remove(key);
  }

  /** Another tab may have found room for the same item first. Then the two are merged. */
  function catchUp(key: string): Item | undefined {
    const { item, replaces } = waiting.get(key) ?? {};
    if (!item || replaces === markOf(item[0], item[1])) return item;
    forget(key);
    for (const change of mergeItem(saves, item)) saves.set(...change);
    return waiting.get(key)?.item;
  }

  const saves: RetryingSaves = {
    get<K extends keyof Saved>(kind: K, id: string, isSound = (_: Saved[K]) => true) {
      const value = catchUp(`${kind}:${id}`)?.[2] as Saved[K] | undefined;
      return value && isSound(value) ? value : stored.get(kind, id, isSound);
    },
    set(kind, id, value) {
      const key = `${kind}:${id}`;
      const isSaved = stored.set(kind, id, value);
      if (isSaved) forget(key);
      else {
        const replaces = markOf(kind, id);
        waiting.set(key, { item: [kind, id, value], replaces });
        tabStore.write(key, { ...value, replaces });
      }
      return isSaved;
    },
    remove(kind, id) {
      forget(`${kind}:${id}`);
      stored.remove(kind, id);
    },
    ids(kind) {
      const unsaved = [...waiting.values()].flatMap(({ item }) =>
        item[0] === kind ? item[1] : [],
      );
      return [...new Set([...stored.ids(kind), ...unsaved])];
    },
    results(puzzleId) {
      const results = stored.results(puzzleId);
      for (const key of [...waiting.keys()]) {
        const [, day] = key.split(`result:${puzzleId}:`);
        const result = day && saves.get("result", `${puzzleId}:${day}`);
        if (result) results.set(day, result);
      }
      return results;
    },
    retry() {
      const keys = [...waiting.keys()];
      let refusals = 0;
      for (const key of keys) {
        const item = catchUp(key);
        if (!item || stored.set(...item)) forget(key);
        else if (++refusals === MOST_REFUSALS) break;
      }
      return keys.some((key) => !waiting.has(key));
    },
  };
  return saves;
}
