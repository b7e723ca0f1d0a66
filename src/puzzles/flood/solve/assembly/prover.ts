import { Blockers } from "./blockers";
import { checkShape, checkStep } from "./checks";
import { ConflictAnalysis } from "./conflict-analysis";
import { Graph } from "./graph";
import { Line } from "./line";
import { firstOf, sizeOf } from "./mask";
import { MemoryBudget } from "./memory";
import { NogoodTable } from "./nogood-table";
import { Pool } from "./pool";
import { RegionSet } from "./set";
import { State } from "./state";

/** The prover gives up once it has had to make room this often without raising its bound. */
const MOST_SWEEPS = 64;
const NO_GOAL = -1;
/** What a level takes of the heap besides its sets, in 36 colors. */
const LEVEL_TABLE_BYTES = 1200;

/** One number of paid moves left: its nogoods, and the state of the path that has so many. */
class Level {
  readonly table: NogoodTable;
  readonly state: State;
  readonly blockers: Blockers;
  /** By open color: how many regions it would leave reached, before any free move. */
  readonly gains: StaticArray<i32>;
  /** The color being tried. */
  color: i32 = 0;

  constructor(graph: Graph, pool: Pool) {
    const state = new State(graph);
    this.table = new NogoodTable(pool);
    this.state = state;
    this.blockers = new Blockers(graph, state);
    this.gains = new StaticArray<i32>(graph.regions.colorCount);
  }

  static get cost(): i32 {
    return State.cost + 2 * RegionSet.cost + LEVEL_TABLE_BYTES;
  }
}

/** Searches depth first for a win within a goal, and learns a nogood from every failure. */
export class Prover {
  /** True once memory has stopped it. */
  isOver: bool = false;
  /** How many nogoods it has learned. */
  private time: i32 = 0;
  private goal: i32 = NO_GOAL;
  /** The paid moves left at the end of the path. */
  private left: i32 = 0;
  private readonly levels: Level[] = [];
  private readonly pool: Pool;
  private readonly analysis: ConflictAnalysis;
  private sweeps: i32 = 0;

  constructor(
    private readonly graph: Graph,
    private readonly best: Line,
    budget: MemoryBudget,
    /** No solution has fewer paid moves. */
    public least: i32,
  ) {
    this.pool = new Pool(budget, graph.regions.count);
    this.analysis = new ConflictAnalysis(graph);
    // Levels are paid for now, so that the goal can still rise once nogoods fill the memory.
    this.isOver = !budget.take(<i64>best.paid * Level.cost);
  }

  /**
   * One step toward a win in `goal` paid moves, which becomes the best line, or toward the proof
   * that there is none, which raises `least`. Tells how many columns of pages it read.
   */
  step(goal: i32): i32 {
    assert(goal >= this.least && goal < this.best.paid);
    if (goal !== this.goal) return this.restart(goal);
    const level = this.levels[this.left];
    if (this.left > 0 && level.blockers.open !== 0) return this.descend(level);
    this.learn(level);
    return 0;
  }

  private restart(goal: i32): i32 {
    while (this.levels.length <= goal) this.levels.push(new Level(this.graph, this.pool));
    this.goal = goal;
    this.levels[goal].state.reset();
    this.levels[goal].state.playFreeMoves();
    return this.enter(goal);
  }

  private enter(left: i32): i32 {
    this.left = left;
    if (left === 0) return 0;
    const level = this.levels[left];
    const below = this.levels[left - 1];
    const columns = below.table.search(level.blockers);
    if (sizeOf(level.blockers.open) < 2) return columns;
    for (let colors = level.blockers.open; colors !== 0; colors &= colors - 1) {
      const color = firstOf(colors);
      below.state.copy(level.state);
      below.state.flood(this.graph.ofColor[color]);
      level.gains[color] = below.state.reached.count();
    }
    return columns;
  }

  /** The strongest move goes first, since what stops it will stop weaker ones too. */
  private descend(level: Level): i32 {
    let color = firstOf(level.blockers.open);
    for (let colors = level.blockers.open; colors !== 0; colors &= colors - 1) {
      if (level.gains[firstOf(colors)] > level.gains[color]) color = firstOf(colors);
    }
    level.color = color;
    const child = this.levels[this.left - 1].state;
    child.follow(level.state, color);
    if (child.colorsLeft !== 0) return this.enter(this.left - 1);
    this.best.restart();
    for (let left = this.goal; left >= this.left; left--) this.best.play(this.levels[left].color);
    return 0;
  }

  private learn(level: Level): void {
    const nogood = this.pool.takeNogood();
    if (!nogood) {
      this.sweep();
      return;
    }
    nogood.lastUse = ++this.time;
    if (this.left > 0) this.analysis.explain(level.blockers, nogood);
    else this.analysis.explainEnd(level.state, nogood);
    if (!ASC_NO_ASSERT) {
      checkShape(nogood, level.state, this.graph.regions);
      if (this.left > 0) checkStep(nogood, level.blockers, this.graph.regions);
    }
    level.table.add(nogood);
    if (this.left < this.goal) {
      this.levels[++this.left].blockers.admit(nogood);
    } else {
      this.least = this.goal + 1;
      this.sweeps = 0;
    }
  }

  /** Forgets a quarter of the nogoods, from the longest tables. The path may hold some. */
  private sweep(): void {
    const total = this.keptUnder(i32.MAX_VALUE);
    let quota = total;
    // The quota falls by an eighth at a time.
    while (this.keptUnder(quota) > total - total / 4) quota = (quota * 7) / 8;
    for (let left = 0; left < this.levels.length; left++) this.levels[left].table.trim(quota);
    this.goal = NO_GOAL;
    this.isOver = ++this.sweeps > MOST_SWEEPS;
  }

  private keptUnder(quota: i32): i32 {
    let kept = 0;
    for (let left = 0; left < this.levels.length; left++) {
      kept += min(quota, this.levels[left].table.list.length);
    }
    return kept;
  }
}
