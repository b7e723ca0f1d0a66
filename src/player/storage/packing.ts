// The items that pile up day by day, packed so that ten years of them fit. docs/saves.md has the bits.
import { type BitReader, count, fixed, sealed, unsealed } from "../../reading/links/bits.ts";
import type { DayResult, Friend } from "./saves.ts";

type Route = readonly number[];

const widthOf = (numbers: Route): number =>
  numbers.reduce((most, number) => Math.max(most, number), 0).toString(2).length;

const writeRoute = (route: Route, width: number): string =>
  count(route.length) + route.map((move) => fixed(move, width)).join("");

const readRoute = (bits: BitReader, width: number): Route =>
  Array.from({ length: bits.count() }, () => bits.fixed(width));

const COUNTED = [true, false, undefined];
const writeCounted = (counted?: boolean): string => count(COUNTED.indexOf(counted));

function readCounted(bits: BitReader): { counted?: boolean } {
  const counted = COUNTED[bits.count(2)];
  return counted === undefined ? {} : { counted };
}

const NUMBERS = ["moves", "hints", "restarts", "par", "at"] as const;

/** A best or a day's result. A field that is not named here stays as it is. */
export function packFinish(finish: Partial<DayResult>): object {
  const { moves, hints, restarts, par, at, counted, route, ...rest } = finish;
  const numbers = NUMBERS.map((name) =>
    finish[name] === undefined ? "0" : `1${count(finish[name])}`,
  );
  const width = route ? widthOf(route) : 0;
  const bits = [...numbers, writeCounted(counted), count(width), route && writeRoute(route, width)];
  return { packed: sealed(bits.join("")), ...rest };
}

/** Nothing, if it is damaged. */
export function unpackFinish({ packed, ...rest }: { packed?: string }): object | undefined {
  if (packed === undefined) return rest;
  return unsealed(packed, (bits) => {
    const numbers = NUMBERS.flatMap((name) =>
      bits.fixed(1) ? [[name, bits.count(Infinity)]] : [],
    );
    const counted = readCounted(bits);
    const width = bits.count();
    const route = width ? { route: readRoute(bits, width) } : {};
    return { ...Object.fromEntries(numbers), ...counted, ...route, ...rest };
  });
}

/** Some boards' standings, which name each player once between them. */
export interface Tables {
  readonly players: readonly (readonly [player: number, name: string, renames: number])[];
  readonly tables: Readonly<Record<string, string>>;
}

export const NO_TABLES: Tables = { players: [], tables: {} };

export function withTable(known: Tables, name: string, results: readonly Friend[]): Tables {
  const players = [...known.players];
  const places = results.map(({ player, name, renames }) => {
    const place = players.findIndex((p) => p[0] === player && p[1] === name && p[2] === renames);
    return place < 0 ? players.push([player, name, renames]) - 1 : place;
  });
  const placeWidth = widthOf(places);
  const moveWidth = widthOf(results.flatMap(({ route }) => route));
  const rows = results.flatMap(({ hints, restarts, counted, route }, row) => [
    fixed(places[row]!, placeWidth),
    count(hints),
    count(restarts),
    writeCounted(counted),
    writeRoute(route, moveWidth),
  ]);
  const head = [results.length, placeWidth, moveWidth].map(count);
  return { players, tables: { ...known.tables, [name]: sealed([...head, ...rows].join("")) } };
}

/** Nothing, if it is missing or damaged. */
export function tableIn({ players, tables }: Tables, name: string): Friend[] | undefined {
  return unsealed(tables[name] ?? "", (bits) => {
    const [length, placeWidth, moveWidth] = [bits.count(), bits.count(), bits.count()];
    return Array.from({ length }, () => {
      const [player, name, renames] = players[bits.fixed(placeWidth)]!;
      const [hints, restarts] = [bits.count(Infinity), bits.count(Infinity)];
      const counted = readCounted(bits);
      const route = readRoute(bits, moveWidth);
      return { player, name, renames, route, hints, restarts, ...counted };
    });
  });
}
