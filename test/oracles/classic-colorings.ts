// Breadth-first search over whole colorings of the Classic board. It shares no code with anything.

const START = "0123111320202313210213023";

function recolor(board: string, color: string): string {
  const tiles = [...board];
  const old = tiles[0];
  const fill = (row: number, column: number) => {
    if (row < 0 || row > 4 || column < 0 || column > 4 || tiles[row * 5 + column] !== old) return;
    tiles[row * 5 + column] = color;
    fill(row - 1, column);
    fill(row + 1, column);
    fill(row, column - 1);
    fill(row, column + 1);
  };
  fill(0, 0);
  return tiles.join("");
}

/** The boards first met after 0, 1, 2 … moves. */
export function coloringsByDepth(): string[][] {
  const seen = new Set([START]);
  const layers = [[START]];
  for (const layer of layers) {
    const next = layer
      .flatMap((board) =>
        [..."0123"].filter((color) => color !== board[0]).map((color) => recolor(board, color)),
      )
      .filter((board) => !seen.has(board) && seen.add(board));
    if (next.length > 0) layers.push(next);
  }
  return layers;
}
