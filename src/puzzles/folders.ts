/**
 * Keys what `import.meta.glob` found in the puzzles' folders by each folder's name, which is its
 * puzzle's ID. So a file with the usual name needs no row in a list.
 */
export function byPuzzle<T>(found: Record<string, T>): Record<string, T> {
  const idIn = (path: string) => /[^./]+/.exec(path.replace(/.*puzzles/, ""))![0];
  return Object.fromEntries(Object.entries(found).map(([path, value]) => [idIn(path), value]));
}
