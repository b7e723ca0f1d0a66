// Boards of triangles and hexagons: which cells of a mesh are the board, and their colors.

import { MAX_SIDE, range } from "../../core/grid.ts";
import { connected } from "../../core/regions.ts";
import { asDrawn, neighborsOf, type Tiling } from "../../core/tiling.ts";
import { HOLE, type Palette, sortCells } from "../colors/cells.ts";
import { shadesOf } from "../colors/groups.ts";
import type { Edges } from "../edges.ts";
import { boxAround, cornersOf, type Frame, outlineOf, spotOf } from "../frame.ts";
import {
  areaOf,
  type Box,
  blend,
  boxOf,
  type Color,
  distance,
  holds,
  type Pixels,
} from "../pixels.ts";
import { regionsOf } from "../regions.ts";
import { bodyOf, isEven, meanAt, type Patch, placesIn, sheetOf } from "../samples.ts";
import { areaIn } from "../squares/tiles.ts";
import { type Bar, sortBySwatch } from "./bar.ts";
import { findMeshes, type Mesh } from "./meshes.ts";

export interface Mosaic {
  readonly frame: Frame;
  /** For each cell, its place in `colors`, or `HOLE`. */
  readonly cells: readonly number[];
  readonly colors: readonly Color[];
  readonly doubts: readonly number[];
}

interface Found extends Mosaic {
  /** How many cells straddle an edge. */
  readonly misfits: number;
}

/** A mesh as a frame over all of `room`, with what each cell looks like, if its middle is in it. */
interface Cover {
  readonly mesh: Mesh;
  readonly frame: Frame;
  readonly patches: readonly (Patch | undefined)[];
}

const MOST_TRIED = 4;
const MOST_CELLS = 5000;
const LEAST_TILES = 9;
const ALIKE = 18;

/** The coarsest mesh that explains the picture. */
export function findMosaic(
  pixels: Pixels,
  edges: Edges,
  palette: Palette,
  bar: Bar | undefined,
  tiles: Tiling | undefined,
): Mosaic | undefined {
  const room = bar?.room ?? boxOf(pixels);
  const meshes = findMeshes(edges, room).filter(
    (mesh) => (!tiles || mesh.tiles === tiles) && (!bar || fills(mesh, room)),
  );
  for (const mesh of meshes.slice(0, MOST_TRIED)) {
    const cover = coverOf(pixels, mesh, room);
    const found = cover && (bar ? aboveBar(cover, bar) : onPage(cover, palette));
    if (!found || (!bar && !isLikeBoard(found)) || hasCutCorners(pixels, found)) continue;
    const count = found.cells.filter((id) => id !== HOLE).length;
    if (
      count >= LEAST_TILES &&
      Math.max(found.frame.width, found.frame.height) <= MAX_SIDE &&
      found.misfits <= count / 25
    )
      return found;
  }
  return bar && findMosaic(pixels, edges, palette, undefined, tiles);
}

function isLikeBoard({ frame, cells, misfits }: Found): boolean {
  const sizes = regionsOf(frame, cells, HOLE).map(({ length }) => length);
  // In a mesh that is too fine, each true tile is a multiple of three or four cells.
  const isTooFine = [3, 4].some(
    (part) => sizes.filter((size) => size % part === 0).length > sizes.length * 0.75,
  );
  // A few large shapes fit any fine mesh but for their outlines.
  return !isTooFine && sizes.length >= Math.max(4, 4 * misfits);
}

/** Diamonds have their middles where hexagons do, and only a hexagon's corners show other tiles. */
function hasCutCorners(pixels: Pixels, { frame, cells, colors }: Mosaic): boolean {
  if (frame.tiles !== "hexagons") return false;
  const isCut = cells.flatMap((id, cell) => {
    const [x, y] = spotOf(frame, cell);
    return (id === HOLE ? [] : outlineOf(frame, cell)).map((corner) => {
      const color = meanAt(pixels, x + (corner[0] - x) * 0.85, y + (corner[1] - y) * 0.85, 0.75);
      return colors.some((other, at) => at !== id && distance(color, other) < ALIKE);
    });
  });
  return isCut.filter(Boolean).length > isCut.length / 6;
}

/** Whether whole rows fill a box. */
function fills({ sideways, across, origin }: Mesh, { left, top, right, bottom }: Box): boolean {
  return (sideways ? [left, right] : [top, bottom])
    .map((side) => (side - origin[1]) / across)
    .every((rows) => Math.abs(rows - Math.round(rows)) < 0.15);
}

/** The smallest frame that holds some cells of another, and where each of its cells is in that. */
function cropped({ mesh, frame }: Cover, cells: readonly number[]) {
  const isHexagons = mesh.tiles === "hexagons";
  const rowOf = (cell: number) => Math.floor(cell / frame.width);
  /** In half tiles along its row. */
  const halvesOf = (cell: number) =>
    isHexagons ? 2 * (cell % frame.width) + (rowOf(cell) % 2) : cell % frame.width;
  const [rows, halves] = [cells.map(rowOf), cells.map(halvesOf)];
  const top = Math.min(...rows);
  // A board's first triangle points up, and its first row of hexagons is not set in.
  const left = Math.min(...halves) - ((Math.min(...halves) + top) % 2);
  const width = Math.floor((Math.max(...halves) - left) / (isHexagons ? 2 : 1)) + 1;
  const height = Math.max(...rows) - top + 1;
  const sources = range(width * height).map((cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const from = isHexagons ? Math.floor((left + 2 * column + (row % 2)) / 2) : left + column;
    return from < 0 || from >= frame.width ? -1 : (top + row) * frame.width + from;
  });
  return { frame: frameOn(mesh, left, top, width, height), sources };
}

/** A part of a mesh, from a row and a number of half tiles along it. */
function frameOn(mesh: Mesh, left: number, top: number, width: number, height: number): Frame {
  const { tiles, sideways, along, across, origin } = mesh;
  const layout = { width, height, tiles, ...(sideways && { sideways }) };
  const [halves, rows] =
    tiles === "triangles" ? [width + 1, height] : [2 * width + Number(height > 1), height + 1 / 3];
  const [x, y] = asDrawn(layout, [origin[0] + left * along, origin[1] + top * across]);
  const [wide, high] = asDrawn(layout, [halves * along, rows * across]);
  return { ...layout, corners: cornersOf({ left: x, top: y, right: x + wide, bottom: y + high }) };
}

function coverOf(pixels: Pixels, found: Mesh, room: Box): Cover | undefined {
  const { along, across, origin, sideways, tiles } = found;
  const before = (at: number, period: number) => at - Math.ceil(at / period + 0.6) * period;
  const mesh = {
    ...found,
    origin: [before(origin[0], 2 * along), before(origin[1], 2 * across)] as const,
  };
  const [length, depth] = sideways ? [room.bottom, room.right] : [room.right, room.bottom];
  const width = Math.ceil((length - mesh.origin[0]) / along / (tiles === "hexagons" ? 2 : 1));
  const height = Math.ceil((depth - mesh.origin[1]) / across);
  if (width * height > MOST_CELLS || Math.max(width, height) > MAX_SIDE + 4) return undefined;
  const frame = frameOn(mesh, 0, 0, width, height);
  return { mesh, frame, patches: patchesIn(pixels, frame, room) };
}

/** A cell whose middle is outside `room` has no patch. */
function patchesIn(pixels: Pixels, frame: Frame, room: Box): (Patch | undefined)[] {
  const sheet = sheetOf(pixels, frame, room);
  const slack = Math.sqrt(areaOf(boxAround(frame.corners)) / areaOf(boxOf(frame))) / 5;
  const reach = {
    left: room.left - slack,
    top: room.top - slack,
    right: room.right + slack,
    bottom: room.bottom + slack,
  };
  return placesIn(boxOf(frame)).map((place, cell) =>
    holds(reach, ...spotOf(frame, cell)) ? sheet.patchAt(place) : undefined,
  );
}

/** The board is all that the bar leaves, and what has no swatch is a gap. */
function aboveBar(cover: Cover, { swatches }: Bar): Found | undefined {
  const shown = range(cover.patches.length).filter((cell) => cover.patches[cell]);
  const { frame, sources } = cropped(cover, shown);
  const patches = sources.map((cell) => cover.patches[cell]);
  const sorted = sortBySwatch(frame, patches, swatches);
  const misfits = patches.filter((patch) => patch && !isEven(patch)).length;
  return sorted && { ...sorted, frame, misfits };
}

/** The board is the islands of even cells that stand out from the background. */
function onPage(cover: Cover, palette: Palette): Found | undefined {
  const { patches } = cover;
  const around = (cell: number) => neighborsOf(cover.frame)[cell]!;
  const plain = patches.flatMap((patch) => (patch && isEven(patch) ? [bodyOf(patch)] : []));
  const colors = shadesOf(plain, ALIKE / 2).map(({ color }) => color);
  const bodies = patches.map((patch) =>
    patch && isEven(patch, colors) ? bodyOf(patch) : undefined,
  );
  const even = range(bodies.length).filter((cell) => bodies[cell]);
  const isUneven = (cell: number) => patches[cell] && !bodies[cell];
  const isAlike = (cell: number, color: Color | undefined) =>
    !!color && !!bodies[cell] && distance(bodies[cell], color) < ALIKE;

  const borders = even.filter((cell) =>
    around(cell).some((next) => bodies[next] && !isAlike(next, bodies[cell])),
  );
  const [busiest] = connected(borders, around);
  if (!busiest) return undefined;
  const background =
    rimColor(cropped(cover, busiest), bodies) ?? rimColor(cropped(cover, even), bodies);
  const isBlank = (cell: number) => isAlike(cell, background);
  const islands = connected(
    even.filter((cell) => !isBlank(cell)),
    around,
  );
  const main = islands.find((island) => island.some((cell) => busiest.includes(cell)));
  if (!main) return undefined;
  // Buttons and letters do not keep to the mesh, so uneven cells lie around them.
  const isRough = (cell: number) => isUneven(cell) || (isBlank(cell) && !isEven(patches[cell]!));
  const isPart = (island: number[]) =>
    island.filter((cell) => around(cell).some(isRough)).length <= island.length / 5 &&
    island.some(
      (cell) => isEven(patches[cell]!) && main.some((other) => isAlike(cell, bodies[other])),
    );
  const parts = islands.filter((one) => one !== main && isPart(one));
  const tiles = new Set([...main, ...parts.flat()]);
  // A few buttons may keep to it by chance.
  const scraps = parts.filter(({ length }) => length < LEAST_TILES).flat();

  const { frame, sources } = cropped(cover, [...tiles]);
  const isTile = (cell: number) =>
    tiles.has(cell) ||
    (isUneven(cell) && around(cell).filter((next) => tiles.has(next)).length > 1);
  const sorted = sortCells(
    frame,
    sources.map((cell) => (isTile(cell) ? patches[cell] : undefined)),
    palette,
  );
  // A gap among tiles, or in a board that runs out of the picture, may be a tile of its color.
  const [, ...enclosed] = connected(
    range(patches.length).filter((cell) => !isTile(cell)),
    around,
  );
  const isCut = (cell: number) => around(cell).some((next) => !patches[next]);
  const mayBeTile = enclosed.flat().some(isBlank) || [...tiles].some(isCut);
  const isUnsure = (cell: number) =>
    tiles.has(cell)
      ? scraps.includes(cell) || around(cell).some((next) => isUneven(next) && !isTile(next))
      : patches[cell] && (mayBeTile || !isBlank(cell));
  return {
    ...sorted,
    frame,
    doubts: [...sorted.doubts, ...range(sources.length).filter((cell) => isUnsure(sources[cell]!))],
    misfits: new Set([...tiles].flatMap(around).filter(isUneven)).size,
  };
}

/** The color of much of a frame's outermost cells, if they have one. */
function rimColor(
  { frame, sources }: ReturnType<typeof cropped>,
  bodies: readonly (Color | undefined)[],
): Color | undefined {
  const rim = placesIn(boxOf(frame)).flatMap(([row, column], cell) => {
    const isOuter = row % (frame.height - 1) === 0 || column % (frame.width - 1) === 0;
    const color = bodies[sources[cell]!];
    return isOuter && color ? [color] : [];
  });
  const most = shadesOf(rim, ALIKE).find(({ members }) => members.length > rim.length / 2);
  return most && blend(most.members.map((at) => rim[at]!));
}

/** The board within corners that someone has marked. */
export function readMosaic(
  pixels: Pixels,
  frame: Frame,
  palette: Palette,
  bar: Bar | undefined,
): Mosaic {
  const sorted = bar && sortBySwatch(frame, patchesIn(pixels, frame, bar.room), bar.swatches);
  if (sorted) return { ...sorted, frame };
  const { patchAt, isBlank } = areaIn(sheetOf(pixels, frame), boxOf(frame), palette);
  const places = placesIn(boxOf(frame));
  const blanks = range(places.length).filter((cell) => isBlank(places[cell]!));
  const read = (gaps: readonly number[]) =>
    sortCells(
      frame,
      places.map((place, cell) => (gaps.includes(cell) ? undefined : patchAt(place))),
      palette,
    );
  const holed = blanks.length < places.length * 0.8 ? read(blanks) : undefined;
  // Unlit lamps may not show.
  return holed && holed.colors.length > 1
    ? { ...holed, frame, doubts: [...holed.doubts, ...blanks] }
    : { ...read([]), frame };
}
