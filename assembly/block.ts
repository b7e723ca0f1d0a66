import { allocate, allocateRecords, View } from "./memory";
import { colorCount, colorOf, regionCount } from "./regions";
import { Row } from "./row";
import { crossingsOf, endAfterStep, firstBorder, regionsOf, vectorCount } from "./tables";
import { transpose } from "./transpose";

export const LANES = 128;

/** A vector for each region, in which each state has one bit: its lane. */
export type Columns = View<v128>;

export function allocateColumns(): Columns {
  return allocate<v128>(LANES * vectorCount);
}

/** Up to 128 states turned on their side, so that one vector operation moves them all. */
@unmanaged
export class Block {
  /** The lanes in play. The others hold leftovers. */
  live: v128;
  columns: Columns;
  /** Working room, in which each lane is a subset of its state. Below `start` it is the same. */
  spare: Columns;
  /** By color: the lanes in which it has had its free move. */
  cleared: View<v128>;
  /** The live lanes have reached all regions below `start`, and none from `end` on. */
  start: i32;
  end: i32;

  static allocate(): Block {
    const block = allocateRecords<Block>(1);
    block.columns = allocateColumns();
    block.spare = allocateColumns();
    block.cleared = allocate<v128>(colorCount);
    return block;
  }

  load(states: View<Row>, count: i32): void {
    for (let vector = 0; vector < vectorCount; vector++) {
      const tile = this.columns.from(LANES * vector);
      for (let lane = 0; lane < count; lane++) tile[lane] = states[lane].vectors[vector];
      tile.from(count).clear(LANES - count);
      transpose(tile);
    }
    this.spare.clear(regionCount);
    // Region 1 touches the flood, so every state has it.
    this.live = this.columns[1];
    this.end = regionCount;
    while (!v128.any_true(this.columns[this.end - 1])) this.end--;
    this.settle();
  }

  /**
   * Takes the states one paid move past `parents`. Byte `i` of each column, eight lanes, plays
   * `colors[i]` in the parents of byte `groups[i]`. Lanes that gain nothing are not live.
   */
  loadChildren(parents: Block, groups: v128, colors: v128): void {
    const source = parents.columns;
    const columns = this.columns;
    const played = this.spare;
    const lanesPlaying = this.cleared;
    for (let color = 0; color < colorCount; color++) {
      lanesPlaying[color] = i8x16.eq(colors, i8x16.splat(<i8>color));
    }
    for (let region = 0, count = regionCount, colorAt = colorOf; region < count; region++) {
      const column = i8x16.swizzle(source[region], groups);
      columns[region] = column;
      played[region] = v128.and(column, lanesPlaying[colorAt[region]]);
    }
    const end = endAfterStep[parents.end];
    spread(played, columns, parents.start, end);
    let gained = i64x2(0, 0);
    for (let region = parents.start; region < end; region++) {
      gained = v128.or(gained, v128.xor(columns[region], i8x16.swizzle(source[region], groups)));
    }
    this.live = gained;
    this.end = end;
    this.settle();
  }

  /** Takes some lanes of `source` one paid move on. Such a block cannot step blindly. */
  loadAfterMove(source: Block, lanes: v128, color: i32): void {
    const columns = this.columns;
    const start = source.start;
    columns.copy(source.columns, regionCount);
    for (let entry = crossingsOf[color]; entry.region >= start; entry = entry.next) {
      columns[entry.region] = v128.or(columns[entry.region], columns[entry.source]);
    }
    this.cleared.copy(source.cleared, colorCount);
    this.live = lanes;
    this.start = start;
    this.playFreeMoves();
  }

  /** Plays all colors at once, and then the free moves. */
  stepBlindly(): void {
    const before = this.columns;
    this.columns = this.spare;
    this.spare = before;
    this.end = endAfterStep[this.end];
    spread(before, this.columns, this.start, this.end);
    this.advanceStart();
    this.playFreeMoves();
  }

  /** Takes the lanes that have flooded the board out of play, and tells which they were. */
  retireFinished(): v128 {
    let finished = this.live;
    for (let color = 0; color < colorCount; color++) {
      finished = v128.and(finished, this.cleared[color]);
    }
    this.live = v128.andnot(this.live, finished);
    return finished;
  }

  private settle(): void {
    this.start = 1;
    this.advanceStart();
    this.cleared.clear(colorCount);
    this.playFreeMoves();
  }

  private advanceStart(): void {
    const columns = this.columns;
    const spare = this.spare;
    const live = this.live;
    let start = this.start;
    for (; start < this.end && !v128.any_true(v128.andnot(live, columns[start])); start++) {
      spare[start] = columns[start];
    }
    this.start = start;
  }

  /** Plays each color in the lanes that have reached all of it, until none is left to play. */
  private playFreeMoves(): void {
    const columns = this.columns;
    const start = this.start;
    for (let color = 0, idle = 0; idle < colorCount; idle++) {
      let lanes = v128.andnot(this.live, this.cleared[color]);
      let entry = regionsOf[color];
      for (; entry.region >= start && v128.any_true(lanes); entry = entry.next) {
        lanes = v128.and(lanes, columns[entry.region]);
      }
      if (v128.any_true(lanes)) {
        this.cleared[color] = v128.or(this.cleared[color], lanes);
        this.end = max(this.end, crossingsOf[color].region + 1);
        for (entry = crossingsOf[color]; entry.region >= start; entry = entry.next) {
          columns[entry.region] = v128.or(columns[entry.region], lanes);
        }
        idle = 0;
      }
      color = color + 1 === colorCount ? 0 : color + 1;
    }
  }
}

/** Adds to `target` the neighbors of what `source` holds, in the regions from `start` to `end`. */
function spread(source: Columns, target: Columns, start: i32, end: i32): void {
  const last = firstBorder[end];
  for (let border = firstBorder[start]; border !== last; border = border.next) {
    const one = v128.or(atOffset(source, border.first)[0], atOffset(source, border.second)[0]);
    const two = v128.or(atOffset(source, border.third)[0], atOffset(source, border.fourth)[0]);
    const column = atOffset(target, border.region);
    column[0] = v128.or(column[0], v128.or(one, two));
  }
}

function atOffset(columns: Columns, offset: u32): Columns {
  return columns.as<u8>().from(offset).as<v128>();
}
