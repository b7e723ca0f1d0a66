// Every eight-move sequence on the Classic board, played on bit masks. It shares no code with anything.

const ROWS = ["01231", "11320", "20231", "32102", "13023"];

// A sixth, empty column keeps a shift from running into the next row.
const MASKS = [0, 1, 2, 3].map((color) =>
  [...ROWS.join("-")].reduce(
    (mask, tile, bit) => (tile === `${color}` ? mask | (1 << bit) : mask),
    0,
  ),
);

function grow(owned: number, color: number): number {
  const wider =
    owned | (((owned << 1) | (owned >> 1) | (owned << 6) | (owned >> 6)) & MASKS[color]);
  return wider === owned ? owned : grow(wider, color);
}

export const SEQUENCES = Array.from({ length: 3 ** 8 }, (_, index) => {
  let color = 0;
  return [...index.toString(3).padStart(8, "0")].map((digit) => {
    color = (color + 1 + Number(digit)) % 4;
    return color;
  });
});

export function floodsAll(sequence: number[]): boolean {
  return sequence.reduce(grow, 1) === MASKS.reduce((all, mask) => all | mask);
}
