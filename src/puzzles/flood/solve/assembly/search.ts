import { Beam } from "./beam";
import { Graph } from "./graph";
import { Heuristic } from "./heuristic";
import { Line } from "./line";
import { MemoryBudget } from "./memory";
import { Prover } from "./prover";
import { setBytes } from "./set";

/** Work is an estimate of nanoseconds that depends on the board alone. */
const WORK_PER_SLICE = 3_000_000;

/** On a board of so few regions the prover first works alone, and that is usually all it takes. */
const SMALL_BOARD = 512;
const HEAD_START = 2_000_000;
/** Once the range is this narrow, the prover skips the bounds in between. */
const NARROW_RANGE = 2;

/** The width of the first beam, and how much wider each next one is. */
const FIRST_WIDTH = 16;
const GROWTH = 4;
/** The beam works as much as the prover while the range is this wide, and less as it narrows. */
const WIDE_RANGE = 16;

/** Closes the range from both ends: ever wider beams from above, and the prover from below. */
export class Search {
  readonly best: Line;
  private readonly prover: Prover;
  private readonly beamMemory: MemoryBudget;
  /** Null until the first beam. */
  private heuristic: Heuristic | null = null;
  private beam: Beam | null = null;
  /** The work that the prover may still do alone, and then the work that the beam is owed. */
  private headStart: i32;
  private owed: i64 = 0;

  constructor(
    private readonly graph: Graph,
    memoryLimit: i32,
  ) {
    const best = new Line(graph);
    const least = best.playBlindly();
    best.restart();
    best.playGreedily();
    this.best = best;
    this.prover = new Prover(graph, best, new MemoryBudget(memoryLimit - memoryLimit / 4), least);
    this.beamMemory = new MemoryBudget(memoryLimit / 4);
    this.headStart = graph.regions.count <= SMALL_BOARD ? HEAD_START : 0;
  }

  get lowerBound(): i32 {
    return this.best.length - this.range;
  }

  /** Searches for a few milliseconds, and tells whether there is more to do. */
  advance(): bool {
    const prover = this.prover;
    for (let work = 0; work < WORK_PER_SLICE; ) {
      if (this.range === 0) return false;
      if (!this.heuristic && (this.headStart <= 0 || prover.isOver)) this.startBeams();
      const beam = this.beam;
      if (beam && (this.owed > 0 || prover.isOver)) work += this.stepBeam(beam);
      else if (prover.isOver) return false;
      else work += this.stepProver();
    }
    return this.range > 0;
  }

  private get range(): i32 {
    return this.best.paid - this.prover.least;
  }

  private stepProver(): i32 {
    const skips = this.headStart > 0 || this.range <= NARROW_RANGE;
    const columns = this.prover.step(skips ? this.best.paid - 1 : this.prover.least);
    // The factors here and in `beamStepWork` are fitted to timings.
    const work = (this.graph.regions.colorCount + 6) * (30 + setBytes) + 4 * columns;
    if (this.headStart > 0) this.headStart -= work;
    else this.owed += (work * min(this.range, WIDE_RANGE)) / WIDE_RANGE;
    return work;
  }

  private get beamStepWork(): i32 {
    return (this.graph.regions.colorCount + 1) * (60 + 2 * setBytes);
  }

  private stepBeam(beam: Beam): i32 {
    beam.step();
    if (beam.isOver) this.beam = this.beamOf(beam.width * GROWTH);
    this.owed -= this.beamStepWork;
    return this.beamStepWork;
  }

  /** The first beam is owed all its work, so that a good answer comes early. */
  private startBeams(): void {
    this.heuristic = new Heuristic(this.graph.regions);
    this.beam = this.beamOf(FIRST_WIDTH);
    this.owed = (<i64>FIRST_WIDTH * this.best.paid * this.beamStepWork) / 2;
  }

  private beamOf(width: i32): Beam | null {
    const heuristic = this.heuristic!;
    if (!this.beamMemory.take(<i64>width * Beam.cost(this.graph, heuristic, this.best)))
      return null;
    return new Beam(this.graph, heuristic, this.best, width);
  }
}
