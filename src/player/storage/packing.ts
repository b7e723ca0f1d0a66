// The items that pile up day by day, packed so that ten years of them fit. docs/saves.md has the digits.
import { count, type Digit, pack, type Reader, unpack } from "./digits.ts";
import type { DayResult, Friend } from "./saves.ts";

type Route = readonly number[];

const radixOf = (numbers: Route): number =>
  numbers.reduce((most, number) => Math.max(most, number), 1) + 1;

const writeRoute = (route: Route, radix: number, least = 0): Digit[] => [
  ...count(route.length - least),
  ...route.map((move): Digit => [move, radix]),
];

const readRoute = (reader: Reader, radix: number, least = 0): Route =>
  Array.from({ length: least + reader.count() }, () => reader.digit(radix));

const COUNTED = [true, false, undefined];
const writeCounted = (counted?: boolean): Digit[] => count(COUNTED.indexOf(counted));

function readCounted(reader: Reader): { counted?: boolean } {
  const counted = COUNTED[reader.count()];
  return counted === undefined ? {} : { counted };
}

const NUMBERS = ["moves", "hints", "restarts", "par", "at"] as const;

/** A best or a day's result. */
export function packFinish(finish: Partial<DayResult>): string {
  const { counted, route } = finish;
  const radix = route ? radixOf(route) : 0;
  return pack([
    ...NUMBERS.flatMap((name) => count((finish[name] ?? -1) + 1)),
    ...writeCounted(counted),
    ...count(radix),
    ...(route ? writeRoute(route, radix) : []),
  ]);
}

export function unpackFinish(text: string, withRoute: boolean): object {
  const reader = unpack(text);
  const finish: Record<string, unknown> = {};
  for (const name of NUMBERS) {
    const value = reader.count() - 1;
    if (value >= 0) finish[name] = value;
  }
  Object.assign(finish, readCounted(reader));
  const radix = reader.count();
  if (radix > 0 && withRoute) finish.route = readRoute(reader, radix);
  return finish;
}

/** Those whom some tables name, once between them. */
export type Players = (readonly [player: number, name: string, renames: number])[];

/** Adds anyone new to `players`. */
export function packTable(results: readonly Friend[], players: Players): string {
  const places = results.map(({ player, name, renames }) => {
    const place = players.findIndex((p) => p[0] === player && p[1] === name && p[2] === renames);
    return place < 0 ? players.push([player, name, renames]) - 1 : place;
  });
  const placeRadix = radixOf(places);
  const moveRadix = radixOf(results.flatMap(({ route }) => route));
  const least = results.length && Math.min(...results.map(({ route }) => route.length));
  const rows = results.flatMap(({ hints, restarts, counted, route }, row): Digit[] => [
    [places[row]!, placeRadix],
    ...count(hints),
    ...count(restarts),
    ...writeCounted(counted),
    ...writeRoute(route, moveRadix, least),
  ]);
  return pack([...[results.length, placeRadix, moveRadix, least].flatMap(count), ...rows]);
}

export function unpackTable(text: string, players: Players): Friend[] {
  const reader = unpack(text);
  const { count } = reader;
  const [length, placeRadix, moveRadix, least] = [count(), count(), count(), count()];
  return Array.from({ length }, () => {
    const [player, name, renames] = players[reader.digit(placeRadix)]!;
    const [hints, restarts] = [count(), count()];
    const counted = readCounted(reader);
    const route = readRoute(reader, moveRadix, least);
    return { player, name, renames, route, hints, restarts, ...counted };
  });
}
