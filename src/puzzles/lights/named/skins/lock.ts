import { range } from "../../../../core/grid.ts";
import type { LightsBoard } from "../../rules.ts";
import {
  at,
  box,
  type Drawing,
  disc,
  glow,
  group,
  line,
  outline,
  type Shape,
  slab,
  text,
} from "./skin.ts";

const PITCH = 26;
const ROW = 46;
const MIDDLE = 3;
const WIDTH = 384;
/** The pins stand in one line, and the plates slide under them. */
const PINS = 202;
const PLATE = 7 * PITCH + 6;

function plate(): Shape[] {
  const holes = range(7).map((hole) =>
    at(
      (hole - MIDDLE) * PITCH,
      0,
      disc(7.5, "#17130f", outline(hole === MIDDLE ? "#ffd25e" : "#aeb0b3", 2)),
    ),
  );
  return [
    at(0, 3, slab(PLATE, 32, 6, "#3c3a39")),
    slab(PLATE, 32, 6, "#7f8084"),
    line("M-88-13.5h176", "#ffffff45", 1.5),
    ...holes,
  ];
}

function pin(isHome: boolean): Shape[] {
  return [
    ...(isHome ? [glow(20, "#ffd25e")] : []),
    disc(8, isHome ? "#ffd25e" : "#f0663f", outline("#2b1608", 1.5)),
    at(-2.5, -2.5, disc(2.5, "#ffffffb0")),
  ];
}

/** The first plate is the lowest. A step forward puts the pin in the next hole to the right. */
export function drawLock({ cells }: LightsBoard): Drawing {
  const height = cells.length * ROW + 24;
  const plates = cells.map((hole, cell) =>
    box(PINS + (MIDDLE - hole) * PITCH, height - 12 - (cell + 0.5) * ROW, PLATE + 8, ROW),
  );
  const shapes = plates.flatMap(({ x, y }, cell) => [
    at(PINS, y, slab(13 * PITCH + 10, 6, 3, "#00000059")),
    group({ class: "sliding", transform: `translate(${x} ${y})` }, ...plate()),
    at(PINS, y, ...pin(cells[cell] === MIDDLE)),
  ]);
  return {
    width: WIDTH,
    height,
    shapes: [at(PINS, height / 2, slab(PITCH + 4, height - 10, 8, "#ffd25e24")), ...shapes],
    labels: plates.map(({ y }, cell) => at(15, y, text(cell + 1, 16))),
    pieces: plates,
    controls: plates,
    places: plates.map(({ x, y }) =>
      range(7).map((hole) => box(x + (hole - MIDDLE) * PITCH, y, PITCH, ROW)),
    ),
    ways: plates.map(({ y }) => [box(PINS + 134, y, 82, ROW - 6), box(PINS - 134, y, 82, ROW - 6)]),
  };
}
