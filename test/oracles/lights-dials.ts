// Dials and locks by plain search, from the rules alone.

export interface Dials {
  states: number;
  /** Undefined for a hole. */
  start: (number | undefined)[];
  goal: "same" | number[];
  /** Lamps count from 1, and a minus steps backward. */
  switches: number[][];
  twoWay: boolean;
  stops: boolean;
}

type Position = Dials["start"];

export function textOf({ states, start, goal, switches, twoWay, stops }: Dials): string {
  const row = (values: Position) => values.map((value) => value?.toString(36) ?? "_").join("");
  return [
    `${row(start)}/;states=${states};goal=${goal === "same" ? goal : row(goal)}`,
    twoWay ? ";two-way" : "",
    stops ? ";stops" : "",
    `;switches=${switches.map((list) => list.join(".")).join(",")}`,
  ].join("");
}

/** The position after each legal throw, by the number that the library gives it. */
export function throwsFrom(dials: Dials, position: Position): Map<number, Position> {
  const { states, switches } = dials;
  const backward = dials.twoWay ? switches.map((list) => list.map((lamp) => -lamp)) : [];
  const found = new Map<number, Position>();
  for (const [move, list] of [...switches, ...backward].entries()) {
    const next = [...position];
    for (const lamp of list) next[Math.abs(lamp) - 1]! += Math.sign(lamp);
    if (dials.stops && next.some((value) => value! < 0 || value! >= states)) continue;
    found.set(
      move,
      next.map((value) => value && (value + 100 * states) % states),
    );
  }
  return found;
}

export function isOpen({ goal }: Dials, position: Position): boolean {
  if (goal === "same") return new Set(position.filter((value) => value !== undefined)).size === 1;
  return position.every((value, lamp) => value === undefined || value === goal[lamp]);
}

/** The fewest moves, and the fewest runs that so many can make. Nothing, if there is no solution. */
export function fewest(dials: Dials, start = dials.start) {
  const seen = new Set<string>();
  let layer = [{ position: start, last: -1, runs: 0 }];
  for (let moves = 0; layer.length > 0; moves++) {
    const wins = layer.filter(({ position }) => isOpen(dials, position));
    if (wins.length > 0) return { moves, runs: Math.min(...wins.map(({ runs }) => runs)) };
    for (const { position } of layer) seen.add(`${position}`);
    const next = new Map<string, (typeof layer)[number]>();
    for (const from of layer) {
      for (const [last, position] of throwsFrom(dials, from.position)) {
        const runs = from.runs + (last === from.last ? 0 : 1);
        const key = `${position} ${last}`;
        if (seen.has(`${position}`) || (next.get(key)?.runs ?? Infinity) <= runs) continue;
        next.set(key, { position, last, runs });
      }
    }
    layer = [...next.values()];
  }
  return undefined;
}
