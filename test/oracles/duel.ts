// Duel by its rules alone: every move is tried, and nothing is bounded or left out.
// A game is { width, colors, tiles, held, mover, idle }. A tile is its color, or "A" or "B" if owned.

function spread(tiles, width, owner, color) {
  for (;;) {
    const before = tiles;
    const touches = (at) =>
      [at - width, at + width, at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1].some(
        (other) => before[other] === owner,
      );
    tiles = before.map((tile, at) => (tile === color && touches(at) ? owner : tile));
    if (tiles.every((tile, at) => tile === before[at])) return tiles;
  }
}

export function newGame({ width, cells, colors }) {
  const [a, b] = [cells.length - width, width - 1];
  const held = { A: cells[a], B: cells[b] };
  const corners = cells.with(a, "A").with(b, "B");
  const tiles = spread(spread(corners, width, "A", held.A), width, "B", held.B);
  return { width, colors, tiles, held, mover: "A", idle: 0 };
}

const count = (tiles, owner) => tiles.filter((tile) => tile === owner).length;

export function movesOf({ tiles, colors, held, idle }) {
  if (idle === 6 || count(tiles, "A") + count(tiles, "B") === tiles.length) return [];
  return [...Array(colors).keys()].filter((color) => color !== held.A && color !== held.B);
}

export function after(game, color) {
  const { mover } = game;
  const tiles = spread(game.tiles, game.width, mover, color);
  return {
    ...game,
    tiles,
    held: { ...game.held, [mover]: color },
    mover: mover === "A" ? "B" : "A",
    idle: count(tiles, mover) > count(game.tiles, mover) ? 0 : game.idle + 1,
  };
}

/** `known` holds the values found so far for one board. */
export function minimax(game, known = new Map()) {
  const { tiles, held, mover, idle } = game;
  const key = `${tiles} ${held.A} ${held.B} ${mover} ${idle}`;
  if (!known.has(key)) {
    const values = movesOf(game).map((color) => 0 - minimax(after(game, color), known));
    const margin = count(tiles, mover) - count(tiles, mover === "A" ? "B" : "A");
    known.set(key, values.length > 0 ? Math.max(...values) : margin);
  }
  return known.get(key);
}
