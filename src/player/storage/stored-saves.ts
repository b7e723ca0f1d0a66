// Where each item goes in a store, and in what form.
import { isDay } from "../../core/days.ts";
import { merged } from "../friends/standings.ts";
import { NO_TABLES, packFinish, type Tables, tableIn, unpackFinish, withTable } from "./packing.ts";
import { IS_VALID, type Saved, type Saves } from "./saves.ts";
import type { Store } from "./store.ts";

type Standings = Saved["standings"];

const isFinish = (kind: keyof Saved): boolean => kind === "best" || kind === "result";
const isMonth = (id: string): boolean => /:\d{4}-\d\d$/.test(id);

/** A month's dailies share one key, as their friends are much the same. Another board has its own. */
function placeOf(id: string): [key: string, table: string] {
  const isDaily = isDay(id.split(":")[1]) && id.split(":").length === 2;
  return isDaily ? [`standings:${id.slice(0, -3)}`, id.slice(-2)] : [`standings:${id}`, ""];
}

const isTables = ({ players, tables }: Tables): boolean =>
  players.every(Array.isArray) && Object.values(tables).every((table) => table === `${table}`);

export function storedSaves(store: Store): Saves {
  /** What `unpack` makes of a key, which is unreadable if that is nothing. */
  function read<S, V>(key: string, unpack: (stored: S) => V | false | undefined): V | undefined {
    let value: V | undefined;
    store.read<S>(key, (stored) => {
      value = unpack(stored) || undefined;
      return !!value;
    });
    return value;
  }

  /** Format 2 wrote one table, as it is, under its board's key. */
  function readTable(key: string, table: string): Standings["results"] | undefined {
    const found = read(key, (stored: Tables | Standings) => {
      if ("results" in stored) return IS_VALID.standings(stored) && stored;
      if (!(table in stored.tables)) return isTables(stored) && { results: undefined };
      const standings = { results: tableIn(stored, table)! };
      return IS_VALID.standings(standings) && standings;
    });
    return found?.results;
  }

  function getStandings(id: string): Standings | undefined {
    const [key, table] = placeOf(id);
    const packed = readTable(key, table);
    const older = table ? readTable(`standings:${id}`, "") : undefined;
    const results = packed && older ? merged(packed, older) : (packed ?? older);
    return results && { results };
  }

  function setStandings(id: string, { results }: Standings): boolean {
    const [key, table] = placeOf(id);
    const others = (table && store.read(key, isTables)) || NO_TABLES;
    const isSaved = store.write(key, withTable(others, table, results));
    if (isSaved && table) store.remove(`standings:${id}`);
    return isSaved;
  }

  function daysIn(month: string): string[] {
    const { tables } = store.read(`standings:${month}`, isTables) ?? NO_TABLES;
    return Object.keys(tables).map((day) => `${month}-${day}`);
  }

  return {
    get<K extends keyof Saved>(kind: K, id: string, isSound = (_: Saved[K]) => true) {
      if (kind === "standings") return getStandings(id) as Saved[K] | undefined;
      return read(`${kind}:${id}`, (stored: object) => {
        const value = (isFinish(kind) ? unpackFinish(stored) : stored) as Saved[K];
        return IS_VALID[kind](value) && isSound(value) && value;
      });
    },
    set(kind, id, value) {
      if (kind === "standings") return setStandings(id, value as Standings);
      const stored = isFinish(kind) ? packFinish(value as Saved["best"]) : value;
      return store.write(`${kind}:${id}`, stored);
    },
    remove: (kind, id) => store.remove(`${kind}:${id}`),
    ids(kind) {
      const ids = store
        .keys()
        .filter((key) => key.startsWith(`${kind}:`))
        .map((key) => key.slice(kind.length + 1));
      if (kind !== "standings") return ids;
      return [...new Set(ids.flatMap((id) => (isMonth(id) ? daysIn(id) : id)))];
    },
  };
}
