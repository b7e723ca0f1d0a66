// Lights Out by exhaustive search, with its own geometry and no algebra. It shares no code with src.

export interface Puzzle {
  readonly width: number;
  readonly height: number;
  /** 0 is off, 1 is lit and 2 is missing. */
  readonly cells: readonly number[];
  readonly goal: number;
  /** The cross, or a shape for each cell. */
  readonly controls: { wrap: boolean; press: "cross" | readonly (readonly number[])[] };
}

/** The cells that a press reaches, as often as it reaches them. */
function reach({ width, height, cells, controls }: Puzzle, cell: number): readonly number[] {
  const { wrap, press } = controls;
  if (cells[cell] === 2) return [];
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const cross = [
    [x, y],
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ] as const;
  const reached = cross
    .filter(([x, y]) => wrap || (x >= 0 && x < width && y >= 0 && y < height))
    .map(([x, y]) => ((y + height) % height) * width + ((x + width) % width));
  return (press === "cross" ? reached : press[cell]!).filter((other) => cells[other] !== 2);
}

function wrongCells({ cells, goal }: Puzzle): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] === 1 - goal);
}

const mask = (cells: readonly number[]) => cells.reduce((bits, cell) => bits ^ (1 << cell), 0);

/** Searches every position of a shape of up to 16 cells. The result gives a position's minimum. */
export function minimumOn(shape: Puzzle): (position: Puzzle) => number | undefined {
  const presses = shape.cells.map((_, cell) => mask(reach(shape, cell)));
  const depths = new Map([[0, 0]]);
  for (const [wrong, depth] of depths) {
    for (const press of presses) {
      if (!depths.has(wrong ^ press)) depths.set(wrong ^ press, depth + 1);
    }
  }
  return (position) => depths.get(mask(wrongCells(position)));
}

/** The minimum of a plain board, by trying every top row: each row forces the next. */
export function minimumByTopRow({ width, height, cells }: Puzzle): number | undefined {
  const rows = Array.from({ length: height }, (_, y) =>
    Number.parseInt(cells.slice(y * width, (y + 1) * width).join(""), 2),
  );
  const full = 2 ** width - 1;
  let minimum: number | undefined;
  for (let top = 0; top <= full; top++) {
    const pressed = [0, top];
    for (const [y, lit] of rows.entries()) {
      const row = pressed[y + 1]!;
      pressed.push((lit ^ pressed[y]! ^ row ^ (row << 1) ^ (row >> 1)) & full);
    }
    if (pressed.at(-1) !== 0) continue;
    let count = 0;
    for (let row of pressed) for (; row; row &= row - 1) count++;
    minimum = Math.min(minimum ?? count, count);
  }
  return minimum;
}

export function wins(puzzle: Puzzle, presses: readonly number[]): boolean {
  const wrong = new Set(wrongCells(puzzle));
  for (const cell of presses.flatMap((press) => reach(puzzle, press))) {
    if (!wrong.delete(cell)) wrong.add(cell);
  }
  return wrong.size === 0;
}

/** Whether an odd number of these cells must change, while each press changes an even number. */
export function provesUnsolvable(puzzle: Puzzle, proof: readonly number[]): boolean {
  const inProof = new Set(proof);
  const isOdd = (cells: readonly number[]) =>
    cells.filter((cell) => inProof.has(cell)).length % 2 === 1;
  return isOdd(wrongCells(puzzle)) && !puzzle.cells.some((_, cell) => isOdd(reach(puzzle, cell)));
}
