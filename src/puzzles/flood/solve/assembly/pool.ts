import { MemoryBudget } from "./memory";
import { Nogood } from "./nogood";
import { BATCH, PAGE_SIZE, Page } from "./page";

/** A search of a table stops at the first page that brings it to this many candidates. */
export const ENOUGH_CANDIDATES = 64;

/** What the tables share: nogoods and pages to be used again, and working room. */
export class Pool {
  readonly spareNogoods: Nogood[] = [];
  readonly sparePages: Page[] = [];

  readonly candidates: StaticArray<Nogood>;
  readonly edge: StaticArray<i32>;
  readonly vectors: StaticArray<v128> = new StaticArray<v128>(2 * BATCH);

  constructor(
    private readonly budget: MemoryBudget,
    regionCount: i32,
  ) {
    this.candidates = new StaticArray<Nogood>(ENOUGH_CANDIDATES + PAGE_SIZE);
    this.edge = new StaticArray<i32>(regionCount);
  }

  /** Null once memory is full. */
  takeNogood(): Nogood | null {
    if (this.spareNogoods.length > 0) return this.spareNogoods.pop();
    return this.budget.take(Nogood.cost) ? Nogood.allocate() : null;
  }

  takePage(): Page | null {
    if (this.sparePages.length > 0) return this.sparePages.pop();
    return this.budget.take(Page.cost) ? Page.allocate() : null;
  }
}
