import { type Grid, range } from "../../../core/grid.ts";
import { chase, chaseTable, quietPatterns } from "../coach/chase.ts";
import { LIT, press } from "../rules.ts";
import { darkBoard } from "../variant.ts";
import t from "../words/en/pages.ts";

const SIZE = { width: 5, height: 5 };
const DARK = darkBoard(SIZE);

/** A small board with rings on the squares to press. Its caption or table cell says it in words. */
function diagram({ width, height, cells }: Grid, ringed: readonly number[] = []): string {
  // Each dot is a line of no length with round or square caps, which keeps the page light.
  const dots = (chosen: readonly number[], color: string, size: number) => {
    const path = chosen.map((cell) => `M${cell % width} ${Math.floor(cell / width)}h0`).join("");
    return path && `<path d="${path}" stroke="${color}" stroke-width="${size}"/>`;
  };
  const all = range(cells.length);
  const lit = all.filter((cell) => cells[cell] === LIT);
  const lamps = (chosen: readonly number[], size: number) =>
    dots(chosen, "#454c60", size) +
    dots(
      chosen.filter((cell) => lit.includes(cell)),
      "#ffd75e",
      size,
    );
  const rings = dots(ringed, "#fff", 0.86) + dots(ringed, "#20242f", 0.66) + lamps(ringed, 0.5);
  const box = `-.65 -.65 ${width + 0.3} ${height + 0.3}`;
  return `<svg class="diagram" viewBox="${box}" aria-hidden="true">${lamps(all, 0.78)}${rings}</svg>`;
}

function figures(drawings: readonly string[], captions: readonly string[]): string {
  const items = drawings.map(
    (drawing, index) => `<figure>${drawing}<figcaption>${captions[index]}</figcaption></figure>`,
  );
  return `<div class="diagrams">${items.join("")}</div>`;
}

function chaseDrawings(): string[] {
  const board = press(DARK, [1, 8, 12, 16]);
  const presses = chase(board);
  const inRow = (row: number) => presses.filter((cell) => Math.floor(cell / SIZE.width) === row);
  return [
    diagram(board, inRow(1)),
    diagram(press(board, inRow(1)), inRow(2)),
    diagram(press(board, presses)),
  ];
}

const numbers = (columns: readonly number[]) => columns.map((column) => column + 1).join(" ");

function table([bottomHeading, topHeading]: readonly string[]): string {
  const row = (cells: number[]) => ({ width: SIZE.width, height: 1, cells });
  const rows = chaseTable(SIZE).map(({ bottom, top }) => {
    const lit = diagram(row(range(SIZE.width).map((column) => +bottom.includes(column))));
    const pressed = diagram(row(Array(SIZE.width).fill(0)), top);
    return `<tr><td>${lit}${numbers(bottom)}<td>${pressed}${numbers(top)}`;
  });
  return `<table id="bottom-rows"><tr><th>${bottomHeading}<th>${topHeading}${rows.join("")}</table>`;
}

export function guide(): string {
  const { diagrams } = t;
  const quiet = quietPatterns(SIZE);
  const crosses = [0, 2, 12].map((cell) => diagram(press(DARK, [cell]), [cell]));
  const topRow = (pattern: readonly number[]) =>
    numbers(pattern.filter((cell) => cell < SIZE.width));
  return t.guide({
    solvable: 2 ** DARK.cells.length / (quiet.length + 1),
    table: table(diagrams.table),
    crossDiagrams: figures(crosses, diagrams.cross),
    chaseDiagrams: figures(chaseDrawings(), diagrams.chase),
    quietDiagrams: figures(
      quiet.map((pattern) => diagram(DARK, pattern)),
      quiet.map((pattern) => diagrams.quiet(pattern.length, topRow(pattern))),
    ),
  });
}
