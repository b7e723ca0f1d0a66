/** The colors of each all differ in lightness. A board takes the first few. Dailies depend on them. */
export const PALETTES = [
  [0, 1, 2, 7, 9],
  [7, 3, 2, 8, 9],
  [4, 1, 2, 7, 9],
  [7, 1, 6, 0, 9],
  [4, 3, 6, 7, 9],
  [8, 5, 2, 7, 9],
];
