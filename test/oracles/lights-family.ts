// Every rule of the Lights Out family, read from board text and searched position by position.
// It has no algebra, and shares no code with src.

type Lamps = readonly (number | null)[];
type Step = (down: number, across: number) => boolean;

const NAMED: Record<string, Step> = {
  cross: (y, x) => Math.abs(y) + Math.abs(x) <= 1,
  around: (y, x) => Math.abs(y) + Math.abs(x) === 1,
  x: (y, x) => Math.abs(y) === Math.abs(x) && Math.abs(x) <= 1,
  square: (y, x) => Math.abs(y) <= 1 && Math.abs(x) <= 1,
  knight: (y, x) => Math.abs(y * x) === 2 || (y === 0 && x === 0),
};
const FARTHEST = 3;

/** A tile's corners on a lattice. Tiles that have two in common share an edge. */
const CORNERS: Record<string, (row: number, column: number) => string[]> = {
  triangles(row, x) {
    const [tip, base] = (row + x) % 2 ? [row + 1, row] : [row, row + 1];
    return [`${x},${tip}`, `${x - 1},${base}`, `${x + 1},${base}`];
  },
  hexagons(row, column) {
    const [x, y] = [2 * column + (row % 2), 3 * row];
    const sides = [x - 1, x + 1].flatMap((side) => [`${side},${y - 1}`, `${side},${y + 1}`]);
    return [`${x},${y - 2}`, `${x},${y + 2}`, ...sides];
  },
};

function stepOf(press: string): Step {
  const rows = press.split(".");
  const [middle, center] = [(rows.length - 1) / 2, (rows[0]!.length - 1) / 2];
  return NAMED[press] ?? ((y, x) => rows[middle + y]?.[center + x] === "1");
}

export function referee(text: string) {
  const [body = "", ...suffixes] = text.split(";");
  const rule = Object.fromEntries(suffixes.map((suffix) => [...suffix.split("="), "yes"]));
  const rows = body.split("/").filter(Boolean);
  const [width, height] = [rows[0]!.length, rows.length];
  const start: Lamps = [...rows.join("")].map((symbol) => (symbol === "_" ? null : +symbol));
  const states = +(rule.states ?? 2);
  const goal: string = (rule.goal ?? (rule.on ? "1" : "0")).replaceAll(".", "");
  const locked: string = (rule.locked ?? "").replaceAll(".", "");

  function cellsOf(cell: number): number[] {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const all = [...start.keys()];
    if (rule.tiles === "ring") return all.filter((other) => (other - cell + 1 + width) % width < 3);
    if (rule.tiles in CORNERS) {
      const cornersOf = (at: number) => CORNERS[rule.tiles]!(Math.floor(at / width), at % width);
      const own = new Set(cornersOf(cell));
      return all.filter((other) => cornersOf(other).filter((corner) => own.has(corner)).length > 1);
    }
    if (rule.shapes) {
      const bits = [...rule.shapes].map((hex) =>
        Number.parseInt(hex, 16).toString(2).padStart(4, "0"),
      );
      return all.filter((other) => bits.join("")[cell * all.length + other] === "1");
    }
    if (rule.press === "line") {
      return all.filter((other) => other % width === column || Math.floor(other / width) === row);
    }
    const isStep = stepOf(rule.press ?? "cross");
    const found: number[] = [];
    for (let y = row - FARTHEST; y <= row + FARTHEST; y++) {
      for (let x = column - FARTHEST; x <= column + FARTHEST; x++) {
        const [wrappedY, wrappedX] = [(y + 3 * height) % height, (x + 3 * width) % width];
        const isThere = rule.wrap || (wrappedY === y && wrappedX === x);
        if (isThere && isStep(y - row, x - column)) found.push(wrappedY * width + wrappedX);
      }
    }
    return found;
  }

  const wiring: (number[] | undefined)[] = rule.switches
    ? rule.switches.split(",").map((list: string) => list.split(".").map((lamp) => +lamp - 1))
    : start.map((lamp, cell) =>
        lamp === null || locked[cell] === "1" ? undefined : cellsOf(cell),
      );

  const legal = (lamps: Lamps) =>
    [...wiring.keys()].filter((move) => wiring[move] && (!rule["lit-only"] || lamps[move] === 1));

  function after(lamps: Lamps, move: number): Lamps {
    const next = [...lamps];
    for (const cell of wiring[move]!)
      if (next[cell] !== null) next[cell] = (next[cell]! + 1) % states;
    return next;
  }

  const goals = (goal === "same" ? [..."012345678".slice(0, states)] : [goal]).map((digits) =>
    start.map((lamp, cell) => (lamp === null ? null : +(digits[cell] ?? digits))),
  );
  const isWon = (lamps: Lamps) =>
    goals.some((each) => each.every((lamp, at) => lamp === lamps[at]));

  return {
    start,
    legal,
    after,
    goals,
    isWon,

    /** Whether the moves are legal, and win at the last and no sooner. */
    wins(moves: readonly number[]): boolean {
      let lamps = start;
      for (const move of moves) {
        if (isWon(lamps) || !legal(lamps).includes(move)) return false;
        lamps = after(lamps, move);
      }
      return isWon(lamps);
    },

    /** By breadth-first search, so only for a board with few positions. */
    minimum(from = start): number | undefined {
      const seen = new Set([from.join()]);
      let layer = [from];
      for (let depth = 0; layer.length > 0; depth++) {
        if (layer.some(isWon)) return depth;
        layer = layer
          .flatMap((lamps) => legal(lamps).map((move) => after(lamps, move)))
          .filter((lamps) => seen.size < seen.add(lamps.join()).size);
      }
      return undefined;
    },

    /** Whether no move changes the sum of these cells, which is not that of any goal. */
    isProof(cells: readonly number[]): boolean {
      const sum = (lamps: Lamps) => cells.reduce((total, cell) => total + lamps[cell]!, 0) % states;
      const isKept = wiring.every((list, move) => !list || sum(after(start, move)) === sum(start));
      return isKept && goals.every((each) => sum(each) !== sum(start));
    },
  };
}
