// The places where a picture's color changes, with the direction of each.
import { median, type Pixels } from "./pixels.ts";

/** An edge that was met along a row, or along a column with the two axes exchanged. */
export interface Edge {
  readonly across: number;
  readonly along: number;
  /** How far across it runs for each step along. */
  readonly slope: number;
  /** How much the color changes. */
  readonly step: number;
}

export interface Edges {
  /** Those nearer to upright than to level: `across` is x. */
  readonly upright: readonly Edge[];
  /** The others: `across` is y. */
  readonly level: readonly Edge[];
}

const SCANS = 240;
const LEAST_STEP = 10;

export function findEdges({ width, height, data }: Pixels): Edges {
  const spacing = Math.ceil(Math.max(width, height) / SCANS);

  /** `next` and `down` are the bytes to the next pixel in a scan, and to the one beside it. */
  function scan(length: number, lines: number, next: number, down: number): Edge[] {
    const change = (at: number, to: number, beside: number) =>
      (data[at + to - beside]! -
        data[at - to - beside]! +
        data[at + to + beside]! -
        data[at - to + beside]!) /
        4 +
      (data[at + to]! - data[at - to]!) / 2;
    const edges: Edge[] = [];
    const steps = new Float32Array(length);
    const channels = new Uint8Array(length);
    for (let along = 1; along < lines - 1; along += spacing) {
      steps.fill(0);
      for (let x = 1; x < length - 1; x++) {
        for (let channel = 0; channel < 3; channel++) {
          const step = Math.abs(change(along * down + x * next + channel, next, down));
          if (step <= steps[x]!) continue;
          steps[x] = step;
          channels[x] = channel;
        }
      }
      const least = Math.max(LEAST_STEP, 3 * median(steps.filter((_, x) => x % 16 === 1)));
      for (let x = 1; x < length - 1; x++) {
        const step = steps[x]!;
        if (step < least || step <= steps[x - 1]! || step < steps[x + 1]!) continue;
        const at = along * down + x * next + channels[x]!;
        const slope = -change(at, down, next) / change(at, next, down);
        // The top of the parabola through three steps places an edge between pixels.
        const [before, after] = [steps[x - 1]!, steps[x + 1]!];
        const across = x + 0.5 + (after - before) / (2 * (2 * step - before - after));
        if (Math.abs(slope) <= 1) edges.push({ across, along: along + 0.5, slope, step });
      }
    }
    return edges;
  }
  return { upright: scan(width, height, 4, width * 4), level: scan(height, width, width * 4, 4) };
}
