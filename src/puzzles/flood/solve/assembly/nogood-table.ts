import { Blockers } from "./blockers";
import { firstOf, Mask } from "./mask";
import { Nogood } from "./nogood";
import { BATCH, PAGE_SIZE, Page } from "./page";
import { ENOUGH_CANDIDATES, Pool } from "./pool";
import { firstRegion, RegionSet, setBytes } from "./set";
import { State } from "./state";

/** Fewer nogoods than this are quicker to read one by one than from a page. */
const FEWEST_TO_PAGE = 48;
/** So many show well enough how long ago the rest were used. */
const SAMPLE_SIZE = 256;

/** The nogoods for one number of paid moves, oldest first. */
export class NogoodTable {
  readonly list: Nogood[] = [];
  private readonly pages: Page[] = [];
  /** The pages hold this many of the list, and no regions but these. */
  private paged: i32 = 0;
  private readonly pagedRegions: RegionSet = RegionSet.empty();

  constructor(private readonly pool: Pool) {}

  add(nogood: Nogood): void {
    this.list.push(nogood);
    if (this.list.length % BATCH === 0) this.fillPages();
  }

  /** Hands over those that the blockers' state has not reached. Tells how many columns it read. */
  search(blockers: Blockers): i32 {
    const reached = blockers.state.reached;
    const list = this.list;
    const candidates = this.pool.candidates;
    let count = 0;
    for (let at = list.length - 1; at >= this.paged && count < ENOUGH_CANDIDATES; at--) {
      candidates[count] = list[at];
      count += i32(!reached.meets(list[at].regions));
    }
    const edgeCount = this.paged > 0 ? this.listEdge(blockers.state) : 0;
    const sure = count;
    let number = this.pages.length;
    while (number > 0 && count < ENOUGH_CANDIDATES) count = this.scan(--number, edgeCount, count);
    // With no branch in this loop, the processor fetches many candidates at once.
    let kept = sure;
    for (let at = sure; at < count; at++) {
      const candidate = candidates[at];
      candidates[kept] = candidate;
      kept += i32(!reached.meets(candidate.regions));
    }
    blockers.reset(candidates, kept);
    return edgeCount * (this.pages.length - number);
  }

  /** Gives back all but about `count`, those that were used last. */
  trim(count: i32): void {
    const list = this.list;
    if (list.length <= count) return;
    const stride = 1 + list.length / SAMPLE_SIZE;
    // A binary search for the time after which `count` of them were used.
    let oldest = 0;
    for (let step = 1 << 30; step > 0; step >>= 1) {
      let newer = 0;
      for (let at = 0; at < list.length; at += stride) {
        newer += i32(list[at].lastUse >= oldest + step);
      }
      if (newer * stride > count) oldest += step;
    }
    let kept = 0;
    for (let at = 0; at < list.length; at++) {
      if (list[at].lastUse > oldest) list[kept++] = list[at];
      else this.pool.spareNogoods.push(list[at]);
    }
    list.length = kept;
    while (this.pages.length > 0) this.pool.sparePages.push(this.pages.pop());
    this.paged = 0;
    this.fillPages();
  }

  /** A state that has reached a nogood has nearly always done so at the flood's edge. */
  private listEdge(state: State): i32 {
    const edge = this.pool.edge;
    let count = 0;
    for (let at = 0, end = setBytes; at < end; at += 8) {
      for (
        let bits = state.waiting(at) & this.pagedRegions.word(at);
        bits !== 0;
        bits &= bits - 1
      ) {
        edge[count++] = firstRegion(bits, at);
      }
    }
    return count;
  }

  /** Adds those of a page that miss the edge to `count` candidates, and tells how many there are. */
  private scan(number: i32, edgeCount: i32, count: i32): i32 {
    const pool = this.pool;
    this.pages[number].findMissing(pool.edge, edgeCount, pool.vectors);
    const words = changetype<StaticArray<u64>>(pool.vectors);
    let filled: Mask = 0;
    for (let word = 0; word < PAGE_SIZE / 64; word++) filled |= u64(words[word] !== 0) << word;
    for (; filled !== 0; filled &= filled - 1) {
      const first = PAGE_SIZE * number + 64 * firstOf(filled);
      for (let bits = words[firstOf(filled)]; bits !== 0; bits &= bits - 1) {
        if (first + firstOf(bits) >= this.paged) return count;
        pool.candidates[count++] = this.list[first + firstOf(bits)];
      }
    }
    return count;
  }

  private fillPages(): void {
    const list = this.list;
    if (list.length < FEWEST_TO_PAGE) return;
    while (this.paged + BATCH <= list.length) {
      if (this.paged % PAGE_SIZE === 0) {
        const page = this.pool.takePage();
        if (!page) return;
        this.pages.push(page);
      }
      this.pages[this.pages.length - 1].write(list, this.paged, this.pool.vectors);
      for (let row = 0; row < BATCH; row++) this.pagedRegions.addAll(list[this.paged++].regions);
    }
  }
}
