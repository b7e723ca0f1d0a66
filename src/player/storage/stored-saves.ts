// Where each item goes in a store, and in what form.
import { merged } from "../friends/standings.ts";
import { type Players, packFinish, packTable, unpackFinish, unpackTable } from "./packing.ts";
import type { Saved, Saves } from "./saves.ts";
import type { Store } from "./store.ts";
import { IS_VALID } from "./valid.ts";

type Kind = keyof Saved;
type Standings = Saved["standings"];

/** Packed items that share a key. Each is its name, in ASCII, and then its packed text, which has none. */
interface Group {
  readonly packed: string;
  readonly players?: Players;
}

/**
 * A month's results share a key, a year's standings, and other boards' items by their last character.
 * The second part is the item's name, and is a `*` in the key.
 */
const GROUPS = [
  /^(result:\w+:\d{4}-\d\d-)(\d\d)()$/,
  /^(standings:\w+:\d{4}-)(\d\d-\d\d)()$/,
  /^((?:best|standings):\w+:)([\w.-]+)(\w)$/,
];

const NAME = /[ -~]+/;
const ITEMS = /([ -~]+)([^ -~]*)/g;

const isGroup = ({ packed, players = [] }: Group): boolean =>
  packed === `${packed}` && players.every(Array.isArray);

/** A `score` is a result without its route. */
function unpacked<V>(
  kind: Kind | "score",
  text: string,
  isValid: (value: V) => boolean,
  players: Players = [],
) {
  try {
    const value =
      kind === "standings"
        ? { results: unpackTable(text, players) }
        : unpackFinish(text, kind !== "score");
    return isValid(value as V) ? (value as V) : undefined;
  } catch {
    // Damaged, which is as unreadable as invalid.
    return undefined;
  }
}

export function storedSaves(store: Store): Saves {
  /** An item's packed text, if it has one, and a way to put another in its place. */
  function open(key: string) {
    const [, start, name, end] = GROUPS.map((form) => form.exec(key)).find(Boolean) ?? [];
    if (!name) return undefined;
    const group = `${start}*${end}`;
    const { packed = "", players = [] } = store.read(group, isGroup) ?? {};
    let at = packed.indexOf(name);
    const isWhole = () => !NAME.test(packed.charAt(at - 1) + packed.charAt(at + name.length));
    while (at >= 0 && !isWhole()) at = packed.indexOf(name, at + 1);
    const text = at < 0 ? undefined : packed.slice(at + name.length).split(NAME, 1)[0]!;
    function put(next: string): boolean {
      const before = at < 0 ? packed : packed.slice(0, at);
      const after = at < 0 ? "" : packed.slice(at + name!.length + text!.length);
      return store.write(group, { packed: before + (next && name + next) + after, players });
    }
    return { text, players, put };
  }

  function getPacked<V>(kind: Kind, key: string, isValid: (value: V) => boolean): V | undefined {
    const item = open(key);
    if (item?.text === undefined) return undefined;
    const { text, players, put } = item;
    const value = unpacked(kind, text, isValid, players);
    if (value) return value;
    // It alone is kept aside, and the rest of its group stays in use.
    if (store.keepAside(`${key}:packed`, text)) put("");
    return undefined;
  }

  const saves: Saves = {
    get<K extends Kind>(kind: K, id: string, isSound = (_: Saved[K]) => true) {
      const key = `${kind}:${id}`;
      const isValid = (value: Saved[K]) => IS_VALID[kind](value) && isSound(value);
      const packed = getPacked(kind, key, isValid);
      // Format 2 gave every item a key of its own.
      const plain = store.read(key, isValid);
      if (kind !== "standings" || !packed || !plain) return packed ?? plain;
      const results = merged((packed as Standings).results, (plain as Standings).results);
      return { ...(packed as Saved[K]), results };
    },
    set(kind, id, value) {
      const key = `${kind}:${id}`;
      const item = open(key);
      if (!item) return store.write(key, value);
      const isSaved = item.put(
        kind === "standings"
          ? packTable((value as Standings).results, item.players)
          : packFinish(value as Saved["best"]),
      );
      if (isSaved) store.remove(key);
      return isSaved;
    },
    remove(kind, id) {
      const item = open(`${kind}:${id}`);
      if (item?.text) item.put("");
      store.remove(`${kind}:${id}`);
    },
    ids(kind) {
      function keysIn(key: string): string[] {
        if (!key.includes("*")) return [key];
        const names = store.read(key, isGroup)?.packed.match(new RegExp(NAME, "g")) ?? [];
        return names.map((name) => key.replace("*", name));
      }
      const keys = store.keys().filter((key) => key.startsWith(`${kind}:`));
      return [...new Set(keys.flatMap(keysIn))].map((key) => key.slice(kind.length + 1));
    },
    results(puzzleId) {
      const start = `result:${puzzleId}:`;
      const results = new Map<string, Saved["result"]>();
      // Whatever is not packed and sound goes the long way, which also keeps aside what is damaged.
      function add(day: string, text = ""): void {
        const result =
          (text && unpacked("score", text, IS_VALID.result)) ||
          saves.get("result", `${puzzleId}:${day}`);
        if (result) results.set(day, result);
      }
      for (const key of store.keys().filter((key) => key.startsWith(start))) {
        const [month, end] = key.slice(start.length).split("*");
        if (end === undefined) add(month!);
        else {
          const packed = store.read(key, isGroup)?.packed ?? "";
          for (const [, name, text] of packed.matchAll(ITEMS)) add(month! + name, text);
        }
      }
      return results;
    },
  };
  return saves;
}
