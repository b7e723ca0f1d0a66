// What a player touches. Each region is one button, made of its tiles, and they are one Tab stop.
import play from "#text/play";
import { countsOf } from "../../../core/counts.ts";
import { drawingOf } from "../../../core/shapes.ts";
import { type Arrow, STEPS } from "../../../ui/boards/cursor.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import type { Marks } from "../../../ui/boards/view.ts";
import { nameOf } from "../../../ui/colors/colors.ts";
import { layer } from "../../../ui/colors/layer.ts";
import { fill, hasFocus, set, svg } from "../../../ui/dom.ts";
import type { Region, RegionMap } from "../regions.ts";
import { cellOfMove, GAP, type QuiltBoard } from "../rules.ts";
import t from "../words/en/play.ts";
import { border } from "./marks.ts";
import { scaled } from "./paper.ts";

/** For an arrow up or down, a step to the side counts as this many ahead. */
const SIDESTEP = 2;

function describe(board: QuiltBoard, { color, cells, middle, neighbors }: Region): string {
  const counts = [...countsOf([...neighbors].map((other) => other.color))];
  const touches = counts.sort(([a], [b]) => a - b).map(([id, many]) => [nameOf(id), many] as const);
  return `${t.region(nameOf(color), cells.length, placeName(board, middle))}, ${t.touches(touches)}`;
}

export function createTargets(start: QuiltBoard, onTouch: (cell: number) => void) {
  const { shapes } = drawingOf(start);
  const tiles = shapes.map(({ corners }, cell) =>
    svg("polygon", { "data-cell": cell, points: corners.map(scaled).join(" ") }),
  );
  const gaps = svg("g", {}, ...tiles.filter((_, cell) => start.cells[cell] === GAP));
  const element = layer(start, "targets");
  set(element, { "aria-hidden": undefined, role: "none" });
  let map: RegionMap;
  /** In reading order. */
  let buttons = new Map<Region, SVGElement>();
  /** A tile, so that it outlasts its region. */
  let cursor: number | undefined;

  const current = () => map.at[cursor ?? -1] ?? [...buttons.keys()][0]!;
  const focus = () => buttons.get(current())!.focus({ preventScroll: true });
  const pointOf = ({ middle }: Region) => shapes[middle]!.center;

  function moveTo(cell: number | undefined): void {
    set(buttons.get(current())!, { tabindex: -1 });
    cursor = cell;
    set(buttons.get(current())!, { tabindex: 0 });
  }

  function touch(cell: number): void {
    moveTo(cell);
    onTouch(cell);
  }

  function createButton(region: Region): SVGElement {
    const own = region.cells.map((cell) => tiles[cell]!);
    for (const tile of own) set(tile, { "data-color": region.color });
    const line = border(start, region.cells, "solid");
    const button = svg("g", { role: "button", tabindex: -1 }, ...own, line);
    // A screen reader's click is on no tile.
    button.onclick = ({ target }) =>
      touch(region.cells[own.indexOf(target as SVGElement)] ?? region.middle);
    return button;
  }

  // Not on the buttons' parent: Chromium makes a Tab stop of a drawing that listens for the focus.
  function follow({ target }: FocusEvent): void {
    for (const [region, button] of buttons) {
      if (button === target && region !== current()) moveTo(region.middle);
    }
  }

  /** Left and right go through all the regions. Up and down go to the nearest that way. */
  function toward([down, across]: Arrow): Region | undefined {
    const regions = [...buttons.keys()];
    if (!Number.isFinite(across)) return regions.at(across < 0 ? 0 : -1);
    if (across) return regions[regions.indexOf(current()) + across];
    const [x, y] = pointOf(current());
    const ahead = (region: Region) => (pointOf(region)[1] - y) * down;
    const away = (region: Region) => ahead(region) + SIDESTEP * Math.abs(pointOf(region)[0] - x);
    return regions.filter((region) => ahead(region) > 0.01).sort((a, b) => away(a) - away(b))[0];
  }

  function showRegions(next: RegionMap): void {
    const wasFocused = hasFocus(element);
    const order = (region: Region) =>
      Math.round(pointOf(region)[1] * 100) * tiles.length + pointOf(region)[0];
    const regions = next.all.toSorted((a, b) => order(a) - order(b));
    map = next;
    buttons = new Map(regions.map((region) => [region, createButton(region)]));
    fill(element, gaps, ...buttons.values());
    moveTo(cursor);
    if (wasFocused) focus();
  }

  return {
    element,
    follow,
    resetCursor: () => moveTo(undefined),
    show(next: RegionMap, marks: Marks, isFrozen: boolean): void {
      if (next !== map) showRegions(next);
      const cellsOf = (kind: "hinted" | "nudged") => marks[kind]?.map(cellOfMove) ?? [];
      const hinted = cellsOf("hinted");
      for (const [cell, tile] of tiles.entries()) {
        set(tile, { "data-hinted": hinted.includes(cell) || undefined });
      }
      for (const [region, button] of buttons) {
        const notes = (["hinted", "nudged"] as const)
          .filter((kind) => cellsOf(kind).some((cell) => map.at[cell] === region))
          .map((kind) => play.marks[kind]);
        const label = [describe(start, region), ...notes].join(", ");
        set(button, { "aria-label": label, "aria-disabled": isFrozen });
      }
      // The cursor goes to a hint's region.
      if (hinted[0] === undefined) return;
      moveTo(hinted[0]);
      if (hasFocus(element)) focus();
    },
    commandFor(key: string): (() => void) | undefined {
      const arrow = STEPS[key];
      if (!arrow && key !== " " && key !== "Enter") return undefined;
      return () => {
        // The first key only shows where the cursor is.
        if (!hasFocus(element)) return focus();
        if (arrow) moveTo((toward(arrow) ?? current()).middle);
        focus();
        if (!arrow) touch(cursor ?? current().middle);
      };
    },
  };
}
