// Boards whose tiles make no clean blobs, being fused or textured, but whose edges keep step.
import { MAX_SIDE, range, type Size } from "../../core/grid.ts";
import type { Edge, Edges } from "../edges.ts";
import type { Candidate } from "./candidate.ts";

/** Evenly spaced lines, from one to another, with `cells` between them. */
interface Ruling {
  readonly from: number;
  readonly to: number;
  readonly cells: number;
  readonly score: number;
}

const MOST_ENDS = 24;
const LEAST_PITCH = 8;
const MOST_CELLS = MAX_SIDE / 2;

const pitchOf = ({ from, to, cells }: Ruling) => (to - from) / cells;

export function findRulings({ upright, level }: Edges, picture: Size): Candidate[] {
  // Each direction looks only within the other's lines, which shuts out captions and buttons.
  const columnsIn = (rows?: Ruling) => bestRuling(upright, picture.width, rows);
  const rowsIn = (columns?: Ruling) => bestRuling(level, picture.height, columns);
  return [rowsIn(columnsIn()), rowsIn(columnsIn(rowsIn()))].flatMap((rows): Candidate[] => {
    const columns = rows && columnsIn(rows);
    if (!rows || !columns) return [];
    if (Math.min(shareOn(upright, columns, rows), shareOn(level, rows, columns)) < 0.5) return [];
    const [width, height] = [columns.cells, rows.cells];
    const area = (columns.to - columns.from) * (rows.to - rows.from);
    return [
      {
        frame: {
          width,
          height,
          left: columns.from,
          top: rows.from,
          right: columns.to,
          bottom: rows.to,
        },
        support: 0.12 * area * Math.sqrt(width * height),
        evidenceAt: (row, column) =>
          row >= 0 && row < height && column >= 0 && column < width ? "area" : "none",
      },
    ];
  });
}

/** How much of the change in color within a grid is on its lines, and not inside its cells. */
function shareOn(edges: readonly Edge[], lines: Ruling, other: Ruling): number {
  let [on, all] = [0, 0];
  for (const { across, along, step } of edges) {
    const line = (across - lines.from) / pitchOf(lines);
    if (along < other.from || along > other.to || line < 0.2 || line > lines.cells - 0.2) continue;
    all += step;
    if (Math.abs(line - Math.round(line)) < 0.13) on += step;
  }
  return on / (all || 1);
}

/** The lines that have the most edges on them and the fewest between them. */
function bestRuling(edges: readonly Edge[], length: number, other?: Ruling): Ruling | undefined {
  const counts = new Float32Array(length + 1);
  for (const { across, along, slope } of edges) {
    const isWithin = !other || (along > other.from && along < other.to);
    if (isWithin && Math.abs(slope) < 0.25) counts[Math.round(across)]!++;
  }
  let total = 0;
  const totals = counts.map((count) => (total += count));
  const upTo = (at: number) => (at < 0 ? 0 : totals[Math.min(length, Math.floor(at))]!);
  const near = (at: number, reach = 1) => upTo(at + reach + 0.5) - upTo(at - reach - 0.5);
  const peaks = range(length)
    .filter(
      (at) =>
        counts[at]! > 0 &&
        [1, 2, 3].every(
          (by) => !(counts[at - by]! >= counts[at]! || counts[at + by]! > counts[at]!),
        ),
    )
    .sort((one, next) => near(next) - near(one))
    .slice(0, MOST_ENDS);
  if (peaks.length < 3) return undefined;
  // A line must earn its place, or half the pitch would do as well.
  const toll = 0.2 * Math.sqrt(near(peaks[2]!));
  const ends = [0, ...peaks, length];
  let best: Ruling | undefined;
  for (const from of ends) {
    for (const to of ends) {
      for (let cells = 3; cells <= Math.min(MOST_CELLS, (to - from) / LEAST_PITCH); cells++) {
        const pitch = (to - from) / cells;
        if (other && Math.abs(Math.log(pitch / pitchOf(other))) > 0.25) continue;
        const reach = 1 + pitch * 0.06;
        // The picture's own sides count only if tiles reach them.
        if ((from === 0 && !near(pitch, reach)) || (to === length && !near(to - pitch, reach)))
          continue;
        let score = 0;
        for (let line = 0; line <= cells; line++) {
          const at = from + line * pitch;
          const between = line < cells ? near(at + pitch / 2, pitch / 2 - reach - 1) : 0;
          score += Math.sqrt(near(at, reach)) - Math.sqrt(between / 2) - toll;
          if (score < -8 * toll) break;
        }
        if (score > (best?.score ?? 0)) best = { from, to, cells, score };
      }
    }
  }
  return best;
}
