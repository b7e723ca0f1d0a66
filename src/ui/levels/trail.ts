// One chapter's levels, as stops along a road that winds down the page.
import t from "#text/levels";
import { range } from "../../core/grid.ts";
import type { Progress } from "../../player/levels/progress.ts";
import type { LevelMatch } from "../../player/modes/level.ts";
import { h, icon, setVariables, svg } from "../dom.ts";
import type { Face } from "../face.ts";
import { BULB, STAR } from "../icons.ts";
import { fragmentOf } from "../modes/level.ts";
import { thumbnail } from "./thumbnail.ts";

export interface Stop extends Progress {
  readonly level: LevelMatch;
  readonly isNext: boolean;
}

// The road's drawing, in units that trail.css shares: a stop is 100 wide, and a row 130 high.
const ACROSS = 4;
const [WIDTH, MARGIN, ROW, TOP] = [100, 26, 130, 52];

function placeOf(index: number) {
  const [row, along] = [Math.floor(index / ACROSS), index % ACROSS];
  const column = row % 2 ? ACROSS - 1 - along : along;
  return { row, column, x: MARGIN + (column + 0.5) * WIDTH, y: row * ROW + TOP };
}

/** From the stop before to this one: a gentle wave along a row, and a half circle between rows. */
function leg(index: number): string {
  const [from, to] = [placeOf(index - 1), placeOf(index)];
  const sway = index % 2 ? 16 : -16;
  const curve =
    from.row === to.row
      ? `Q${(from.x + to.x) / 2} ${to.y + sway}`
      : `A${ROW / 2} ${ROW / 2} 0 0 ${to.row % 2}`;
  return `M${from.x} ${from.y}${curve} ${to.x} ${to.y}`;
}

function road(stops: readonly Stop[]): SVGElement {
  const legs = range(stops.length).slice(1);
  const walked = legs.filter((index) => stops[index - 1]!.stars > 0);
  const path = (kind: string, list: number[]) =>
    svg("path", { class: kind, d: list.map(leg).join("") });
  const size = [ACROSS * WIDTH + 2 * MARGIN, Math.ceil(stops.length / ACROSS) * ROW];
  return svg(
    "svg",
    { class: "road", viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": true },
    path("bed", legs),
    path("walked", walked),
    path("dashes", legs),
  );
}

function stopAt(face: Face, { level, stars, isHinted, isNext }: Stop, index: number): HTMLElement {
  const { number, par, pack, start } = level;
  const facts = [t.level(number), par && t.par(par), t.starsOf(stars, 3), isHinted && t.withHints];
  const label = facts.filter(Boolean).join(", ");
  const link = h(
    "a",
    {
      href: fragmentOf(pack, number),
      "data-level": number,
      "data-stars": stars,
      "aria-current": isNext ? "step" : undefined,
      "aria-label": label,
      title: label,
    },
    h("span", "stop", thumbnail(face, start), h("b", {}, `${number}`), isHinted && icon(BULB)),
    h("span", "earnings", ...range(3).map((star) => h("i", star < stars ? "won" : "", icon(STAR)))),
  );
  const item = h("li", {}, link);
  const { row, column } = placeOf(index);
  setVariables(item, { row: row + 1, column: column + 1 });
  return item;
}

export function trail(face: Face, stops: readonly Stop[]): HTMLElement {
  const items = stops.map((stop, index) => stopAt(face, stop, index));
  return h("div", "trail", road(stops), h("ol", {}, ...items));
}
