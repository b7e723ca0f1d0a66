// Which tiles share an edge, from where their middles lie. It shares no code with src.

/** Neighbors' middles are 1 apart, and all others' farther. */
function middleOf(tiles, width, cell) {
  const [row, column] = [Math.floor(cell / width), cell % width];
  if (tiles === "hexagons") return [column + (row % 2) / 2, row * Math.sqrt(0.75)];
  if (tiles === "triangles") {
    return [column * Math.sqrt(0.75), 1.5 * row + ((row + column) % 2 ? 0 : 0.5)];
  }
  if (tiles !== "ring") return [column, row];
  const [radius, angle] = [0.5 / Math.sin(Math.PI / width), (2 * Math.PI * column) / width];
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

export function touching({ tiles, width, height }) {
  const middles = Array.from({ length: width * height }, (_, cell) => middleOf(tiles, width, cell));
  const isBeside = ([x, y], [otherX, otherY]) =>
    Math.abs(Math.hypot(x - otherX, y - otherY) - 1) < 1e-6;
  return middles.map((one) => [...middles.keys()].filter((other) => isBeside(one, middles[other])));
}
