// Triangles and hexagons repeat along three waves, a sixth of a turn apart, and their edges keep step.
import { range } from "../../core/grid.ts";
import type { Edge, Edges } from "../edges.ts";
import { type Box, heightOf, holds, widthOf } from "../pixels.ts";

/** Endless rows of tiles. Lengths are in pixels, along the rows and across them. */
export interface Mesh {
  readonly tiles: "triangles" | "hexagons";
  readonly sideways: boolean;
  /** Half the width of a tile, and the distance between rows. */
  readonly along: number;
  readonly across: number;
  /** The top left corner of the box around a first tile. */
  readonly origin: readonly [along: number, across: number];
}

/** A point on an edge, and the angle from the rows at which the edge faces. */
interface Mark {
  readonly along: number;
  readonly across: number;
  readonly facing: number;
  readonly weight: number;
}

const TURN = 2 * Math.PI;
const MOST_MARKS = 800;
const LEAST_ROW = 9;
const MOST_PEAKS = 10;
const MOST_HIDDEN_ROWS = 40;
/** Rows that show less than this share of the slants may lie inside diamonds. */
const DIAMONDS = 0.6;
const REGULAR = Math.sqrt(3) / 2;
/** Tiles may be this much wider or narrower than regular ones. */
const STRETCH = 0.2;

/** The meshes that the edges in a box keep step with, the coarsest first. */
export function findMeshes(edges: Edges, box: Box): Mesh[] {
  const found = [false, true].flatMap((sideways) => meshesOf(edges, box, sideways));
  const best = Math.max(0.15, ...found.map(({ strength }) => strength));
  // Over a few rows, a wave that is a little off keeps step too, though not as well.
  const isEcho = ({ mesh, slanted }: (typeof found)[number]) =>
    found.some(
      (other) =>
        other.mesh.sideways === mesh.sideways &&
        Math.abs(Math.log(other.mesh.across / mesh.across)) < 0.25 &&
        other.slanted > slanted * 1.1,
    );
  return found
    .filter((one) => one.strength > best * 0.55 && !isEcho(one))
    .map(({ mesh }) => mesh)
    .sort((one, other) => other.across - one.across);
}

function marksOf({ upright, level }: Edges, box: Box, sideways: boolean): Mark[] {
  const from = (edges: readonly Edge[], isUpright: boolean) =>
    edges
      .filter(({ across, along }) =>
        isUpright ? holds(box, across, along) : holds(box, along, across),
      )
      .map(({ across, along, slope, step }) => {
        const weight = Math.min(step, 60);
        return isUpright === sideways
          ? { along, across, facing: Math.atan2(1, -slope), weight }
          : { along: across, across: along, facing: Math.atan2(-slope, 1), weight };
      });
  return amongSlants([...from(upright, true), ...from(level, false)]);
}

/** Without the captions and buttons that lie beyond where nearly all the slanted edges are. */
function amongSlants(marks: readonly Mark[]): Mark[] {
  const slants = marks.filter(({ facing }) => Math.abs(Math.abs(Math.cos(2 * facing)) - 0.5) < 0.3);
  const [isAlong, isAcross] = (["along", "across"] as const).map((axis) => {
    const places = Float32Array.from(slants, (mark) => mark[axis]).sort();
    const [low = 0, high = 0] = [0.15, 0.85].map(
      (share) => places[Math.floor(places.length * share)],
    );
    return (mark: Mark) => Math.abs(mark[axis] - (low + high) / 2) < (high - low) * 0.75;
  });
  return marks.filter((mark) => isAlong!(mark) && isAcross!(mark));
}

/** How well the marks that face one way keep step with a wave, from 0 to 1, and where, in turns. */
function waveOf(all: readonly Mark[], facing: number) {
  const near = all.filter((mark) => Math.cos(2 * (mark.facing - facing)) > 0);
  const marks = near.filter((_, at) => (at * 0.618034) % 1 < MOST_MARKS / near.length);
  const total = marks.reduce((sum, { weight }) => sum + weight, 1);
  return (perAlong: number, perAcross: number) => {
    let [x, y] = [0, 0];
    for (const { along, across, weight } of marks) {
      const angle = TURN * (along * perAlong + across * perAcross);
      x += weight * Math.cos(angle);
      y += weight * Math.sin(angle);
    }
    return { strength: Math.hypot(x, y) / total, phase: Math.atan2(y, x) / TURN };
  };
}

/** The value near `first` that scores best, by steps that halve. */
function climb(score: (value: number) => number, first: number, step: number): number {
  return range(5).reduce(
    (best, halvings) =>
      bestOf([best, best - step / 2 ** halvings, best + step / 2 ** halvings], score),
    first,
  );
}

function bestOf(values: readonly number[], score: (value: number) => number): number {
  const scores = values.map(score);
  return values[scores.indexOf(Math.max(...scores))]!;
}

function meshesOf(edges: Edges, box: Box, sideways: boolean) {
  const marks = marksOf(edges, box, sideways);
  const [rows, falling, rising] = [3, 1, -1].map((twelfths) =>
    waveOf(marks, (twelfths * TURN) / 12),
  );
  const [length, depth] = sideways ? [heightOf(box), widthOf(box)] : [widthOf(box), heightOf(box)];
  const step = 1 / (3 * depth);
  const ofRows = (perRow: number) => rows!(0, perRow).strength;
  const slants = (perTile: number, perRow: number) =>
    [falling!(perTile, perRow / 2), rising!(perTile, -perRow / 2)] as const;
  const ofSlants = (perTile: number, perRow: number) =>
    Math.min(...slants(perTile, perRow).map((wave) => wave.strength));
  // Triangles that pair into diamonds show no rows, so the slants speak for those of regular tiles.
  const ofAll = (perRow: number) =>
    ofRows(perRow) + (perRow * depth < MOST_HIDDEN_ROWS ? ofSlants(perRow * REGULAR, perRow) : 0);
  const spectrum = range(Math.ceil(1 / LEAST_ROW / step)).map((at) => ofAll(at * step));
  const peaks = range(spectrum.length).filter(
    (at) => at > 8 && spectrum[at]! > spectrum[at - 1]! && spectrum[at]! >= spectrum[at + 1]!,
  );
  // The overtones of a thin line are as strong as its wave, so slow waves go first.
  const worth = (at: number) => spectrum[at]! / at ** 0.25;
  return peaks
    .sort((one, other) => worth(other) - worth(one))
    .slice(0, MOST_PEAKS)
    .flatMap((peak) => {
      const rough = climb(ofAll, peak * step, step / 2);
      const [regular, by] = [rough * REGULAR, 1 / (3 * length)];
      const most = Math.floor((regular * STRETCH) / by);
      const tried = range(2 * most + 1).map((at) => regular + (at - most) * by);
      const ofTiles = (perTile: number) => ofSlants(perTile, rough);
      const perTile = climb(ofTiles, bestOf(tried, ofTiles), by / 2);
      const perRow = climb((next) => ofRows(next) + 4 * ofSlants(perTile, next), rough, step / 2);
      const [down, up] = slants(perTile, perRow);
      const level = rows!(0, perRow);
      const slanted = ofSlants(perTile, perRow);
      // The three waves crest together at a triangle's corners. Round a hexagon they never do.
      const accord = Math.cos(TURN * (down.phase - up.phase - level.phase));
      // The wave of rows that hardly show may be only that of marks on the tiles.
      const mayBeDiamonds = level.strength < slanted * DIAMONDS;
      const [along, across] = [0.5 / perTile, 1 / perRow];
      const meshOf = (tiles: Mesh["tiles"], back: number, above: number): Mesh => ({
        tiles,
        sideways,
        along,
        across,
        origin: [(down.phase + up.phase - back) * along, (down.phase - up.phase - above) * across],
      });
      const strength = Math.min(level.strength, slanted);
      const triangles = {
        mesh: meshOf("triangles", 1, 0),
        slanted,
        strength: Math.max(strength, slanted * DIAMONDS),
      };
      const hexagons = { mesh: meshOf("hexagons", 0, 2 / 3), slanted, strength };
      return [
        ...(accord > 0.7 || mayBeDiamonds ? [triangles] : []),
        ...(accord < -0.7 ? [hexagons] : []),
      ];
    });
}
