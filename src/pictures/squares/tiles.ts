// The tiles in a box of a sheet, under even light, and the cells that have none.
import { range, type Size } from "../../core/grid.ts";
import { type Cells, HOLE, type Palette, sortCells } from "../colors/cells.ts";
import { evenLight, lit } from "../colors/light.ts";
import {
  type Box,
  blend,
  type Color,
  distance,
  heightOf,
  mean,
  median,
  mix,
  nearest,
  widest,
  widthOf,
} from "../pixels.ts";
import {
  bodyOf,
  differences,
  isEven,
  type Patch,
  type Place,
  placesIn,
  type Sheet,
  typical,
} from "../samples.ts";

/** A box of a sheet, before its colors are sorted. */
interface Area extends Size {
  /** Where it is on its sheet. */
  readonly box: Box;
  /** What shows between the tiles, or around them if they touch. */
  readonly background: Color;
  /** These take the sheet's places, inside the box or not, and give what even light would show. */
  patchAt(place: Place): Patch;
  colorAt(x: number, y: number): Color;
  isBlank(place: Place): boolean;
}

export interface Tiles extends Omit<Cells, "match">, Area {
  /** The value that a cell would surely have, if any. */
  match(place: Place): number | undefined;
}

type Lamps = Extract<Palette, { exactly: number }>;

const ALIKE = 16;
/** Lamps that are nearer than this to the background cannot be seen. */
const FAINTEST = 3;
/** Lit and unlit lamps differ by more than this, if both differ from the background. */
const DISTINCT = 45;
/** How much of a seam's color may be that of the tiles. */
const BLURS = range(11).map((step) => step / 20);

export function areaIn(sheet: Sheet, box: Box, palette: Palette): Area {
  const size = { width: widthOf(box), height: heightOf(box) };
  const places = placesIn(box);
  // The sheen on paper is no mere gain, and its sorting needs none.
  const gain = evenLight(
    size,
    places.map((place) => (palette.shading ? undefined : bodyOf(sheet.patchAt(place)))),
  );
  const patchAt = (place: Place) => {
    const by = gain(place[0] - box.top, place[1] - box.left);
    const patch = sheet.patchAt(place);
    return distance(by, [1, 1, 1]) < 0.003 ? patch : patch.map((color) => lit(color, by));
  };
  const colorAt = (x: number, y: number) =>
    lit(sheet.colorAt(x, y), gain(y - box.top - 0.5, x - box.left - 0.5));
  const background = gapColor(box, colorAt) ?? colorAround(box, colorAt, 0.25);
  return against({ ...size, box, patchAt, colorAt }, background, ALIKE);
}

function against(
  area: Omit<Area, "background" | "isBlank">,
  background: Color,
  slack: number,
): Area {
  const isBlank = (place: Place) =>
    distance(bodyOf(area.patchAt(place)), background) < slack &&
    area
      .patchAt(place)
      .every((color) => distance(color, background) < Math.max(slack, ALIKE) * 1.5);
  return { ...area, background, isBlank };
}

export function readTiles(sheet: Sheet, box: Box, palette: Palette): Tiles {
  const usual = areaIn(sheet, box, palette);
  const { patchAt } = usual;
  const all = sortCells(usual, placesIn(box).map(patchAt), palette);
  const tiles: Tiles = { ...all, ...usual, match: (place) => all.match(patchAt(place)) };
  if (!("exactly" in palette)) {
    const doubts = [...new Set([...tiles.doubts, ...(palette.shading ? straddling(tiles) : [])])];
    return { ...tiles, doubts, background: unblurred(tiles) };
  }
  return findHoles(usual, all.colors, palette) ?? withFaintHoles(tiles);
}

/** The cells that show two tiles. In a grid that is too coarse for a pattern, many do so alike. */
const straddling = ({ box, colors, patchAt }: Tiles) =>
  placesIn(box).flatMap((place, cell) => (isEven(patchAt(place), colors) ? [] : [cell]));

/** A thin seam blurs into its tiles, and would hide that some cells show the page as it does. */
function unblurred({ box, cells, colors, background, colorAt }: Tiles): Color {
  const page = colorAround(box, colorAt, 0.25);
  const tile = blend(
    cells.map((id) => colors[id]!),
    mean,
  );
  const isBlur = BLURS.some((share) => distance(background, mix(page, tile, share)) < ALIKE);
  return isBlur && gapOf(colors, page) < gapOf(colors, background) ? page : background;
}

/** Among lamps that barely show, a cell that is far more like the background may be a hole. */
function withFaintHoles(tiles: Tiles): Tiles {
  const { box, cells, colors, doubts, background, patchAt } = tiles;
  const dim = nearest(colors, background);
  const gap = distance(colors[dim]!, background);
  if (colors.length < 2 || gap < FAINTEST || gap > ALIKE) return tiles;
  const patches = placesIn(box).map(patchAt);
  const look = typical(patches.filter((_, cell) => cells[cell] === dim));
  const isHole = (patch: Patch) =>
    2 * median(patch.map((color) => distance(color, background))) <
    median(differences(patch, look));
  const holes = range(cells.length).filter((cell) => isHole(patches[cell]!));
  return {
    ...tiles,
    cells: cells.map((id, cell) => (holes.includes(cell) ? HOLE : id)),
    doubts: [...new Set([...doubts, ...holes])],
  };
}

/** What shows in a hole is what shows between the lamps, or else in a rim, which may be thin. */
function findHoles(usual: Area, lamps: readonly Color[], palette: Lamps): Tiles | undefined {
  // Light is evened by the lamps, so a hole that is far from them may be well off the background.
  const read = (background: Color, slack: number) =>
    withHoles(against(usual, background, Math.max(slack, gapOf(lamps, background) / 4)), palette);
  const rimAt = (out: number) => colorAround(usual.box, usual.colorAt, out);
  const rim = rimAt(0.07);
  const first = read(usual.background, ALIKE);
  // A lamp under the pointer may happen to look like the background, and so may unlit ones.
  if (!first || (holesOf(first).length === 1 && gapOf(first.colors, usual.background) < DISTINCT))
    return read(rim, ALIKE / 2.5) ?? read(rimAt(0.035), ALIKE / 2.5);
  // Grid lines may have a lamp's color, and then the holes have passed for lamps.
  const isRimLamp =
    gapOf(first.colors, rim) < ALIKE * 1.5 && distance(rim, usual.background) > DISTINCT;
  const second = isRimLamp && read(rim, ALIKE);
  if (!second || holesOf(second).length >= holesOf(first).length) return first;
  return { ...second, doubts: [...new Set([...second.doubts, ...holesOf(second)])] };
}

const holesOf = ({ cells }: Tiles) => range(cells.length).filter((cell) => cells[cell] === HOLE);

const gapOf = (colors: readonly Color[], background: Color) =>
  Math.min(...colors.map((color) => distance(color, background)));

/** Blank cells are holes if the others have every state among them. Otherwise they are unlit. */
function withHoles(view: Area, palette: Lamps): Tiles | undefined {
  const { box, background, patchAt, isBlank } = view;
  const places = placesIn(box);
  const holes = range(places.length).filter((cell) => isBlank(places[cell]!));
  const drawn = range(places.length).filter((cell) => !holes.includes(cell));
  if (holes.length === 0 || drawn.length < 4) return undefined;
  const lamps = sortCells(
    view,
    places.map((place, cell) => (holes.includes(cell) ? undefined : patchAt(place))),
    palette,
  );
  const isCommon = (id: number) => lamps.cells.filter((other) => other === id).length > 1;
  const isClear = widest(lamps.colors) > DISTINCT && lamps.doubts.length <= drawn.length / 5;
  const gap = gapOf(lamps.colors, background);
  if (!isClear || !range(palette.exactly).every(isCommon) || gap < ALIKE * 0.7) return undefined;
  const isShaky = holes.length === 1 || gap < ALIKE * 1.5;
  return {
    ...lamps,
    ...view,
    doubts: [...lamps.doubts, ...(isShaky ? holes : [])],
    match: (place) => (isBlank(place) ? HOLE : lamps.match(patchAt(place))),
  };
}

/** Nothing, if the tiles touch. */
function gapColor(box: Box, colorAt: Area["colorAt"]): Color | undefined {
  const inner = { ...box, left: box.left + 1, top: box.top + 1 };
  const crossings = placesIn(inner).map(([y, x]) => colorAt(x, y));
  const gap = blend(crossings);
  const gaps = crossings.filter((color) => distance(color, gap) < ALIKE * 1.5);
  return gaps.length > crossings.length * 0.7 ? gap : undefined;
}

/** What lies `out` cells outside. */
function colorAround(box: Box, colorAt: Area["colorAt"], out: number): Color {
  const { left, top, right, bottom } = box;
  return blend([
    ...range(widthOf(box)).flatMap((x) =>
      [top - out, bottom + out].map((y) => colorAt(left + x + 0.5, y)),
    ),
    ...range(heightOf(box)).flatMap((y) =>
      [left - out, right + out].map((x) => colorAt(x, top + y + 0.5)),
    ),
  ]);
}
