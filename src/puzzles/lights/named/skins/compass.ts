import { range } from "../../../../core/grid.ts";
import type { LightsBoard } from "../../rules.ts";
import { linksOf, paceOf } from "../links.ts";
import {
  at,
  box,
  type Drawing,
  disc,
  glow,
  line,
  outline,
  path,
  polar,
  type Shape,
  text,
  turned,
} from "./skin.ts";

/** From the outer ring in. */
const RADII = [132, 92, 52];
const COLORS = ["#ffd98a", "#8fe3ff", "#ffb3d9"];
const [X, Y] = [200, 164];

/** State 0 points left, and a step forward is clockwise. */
const angleOf = (state: number) => state * 60 - 90;

/** Dots trail the pointer: one for each sixth of a turn that it makes. */
function ring(cell: number, state: number, pace: number): Shape[] {
  const [radius, color] = [RADII[cell]!, COLORS[cell]!];
  const marks = range(6).map((place) =>
    at(...polar(radius, angleOf(place)), disc(6, "none", outline("#ffffff70", 1.5))),
  );
  const dots = range(Math.abs(pace)).map((dot) =>
    at(...polar(radius, (-Math.sign(pace) * (21 + dot * 7) * 57) / radius), disc(2.5, color)),
  );
  const pointer = at(0, -radius, glow(26, color), path("M0-19 13 13 0 7-13 13z", color));
  return [
    disc(radius, "none", outline("#22404f", 31)),
    ...marks,
    turned(angleOf(state), ...dots, pointer),
  ];
}

export function drawCompass(board: LightsBoard): Drawing {
  const links = linksOf(board);
  const rings = board.cells.flatMap((state, cell) => ring(cell, state, paceOf(links, cell)));
  const controls = links.map((_, control) => box(X + (control - 1) * 96, 356, 64));
  const groups = controls.map(({ x, y }, control) =>
    at(
      x,
      y,
      ...RADII.map((radius, cell) =>
        disc(radius / 5, "none", outline(links[control]![cell] ? COLORS[cell]! : "#2c4654", 4.5)),
      ),
    ),
  );
  const spot = (radius: number, state: number) => {
    const [x, y] = polar(radius, angleOf(state));
    return box(X + x, Y + y, 40);
  };
  return {
    width: 400,
    height: 398,
    shapes: [
      at(
        X,
        Y,
        disc(153, "none", outline("#b99a5b", 3)),
        ...rings,
        disc(24, "#b99a5b"),
        disc(16, "#10222c"),
      ),
      at(X, Y, path("M-158 0l-24-13v26z", "#ffd98a"), line("M-150 0h122", "#ffd98a50", 2)),
      ...groups,
    ],
    labels: controls.map(({ x, y }, control) => at(x - 45, y, text(control + 1, 16))),
    pieces: RADII.map((radius, cell) => spot(radius, board.cells[cell]!)),
    controls,
    places: RADII.map((radius) => range(6).map((state) => spot(radius, state))),
  };
}
