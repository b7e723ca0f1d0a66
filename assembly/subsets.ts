// Drops states that others contain. The states are split, again and again, on a region that about
// half have reached. One that has the region cannot lie inside one that lacks it, and none can lie
// inside any state of a branch unless it lies inside their union.
//
// Whether one state contains another is a coin toss to the processor, so the loops count and swap
// where plainer code would branch.

import { allocate, unset, View } from "./memory";
import { allocateRows, Row, Rows } from "./row";
import { regionToSplitList } from "./split";
import { vectorCount } from "./tables";

const LEAF_SIZE = 16;

@unmanaged
class Branch {
  union: Row;
  /** A leaf's states. */
  members: View<Row>;
  /** 0 unless this is a leaf. */
  memberCount: i32;
  having: Branch;
  lacking: Branch;
}

let branches = unset<u8>();
let unions = changetype<Rows>(0);
let branchCount = 0;
/** The states being tested against a branch. */
let suspects = unset<Row>();

export function allocateTree(stateCount: i32): void {
  branches = allocate<u8>(2 * stateCount * offsetof<Branch>());
  unions = allocateRows(2 * stateCount);
  suspects = allocate<Row>(stateCount);
}

/** Marks states as dropped, each of which lies inside one that is not. Reorders the list. */
export function dropSubsets(states: View<Row>, count: i32): void {
  branchCount = 0;
  if (count > 0) grow(states, count);
}

function newBranch(): Branch {
  const branch = changetype<Branch>(branches.from(branchCount * offsetof<Branch>()));
  branch.union = unions[branchCount++];
  branch.memberCount = 0;
  return branch;
}

function grow(states: View<Row>, count: i32): Branch {
  const branch = newBranch();
  if (count <= LEAF_SIZE) {
    fillLeaf(branch, states, count);
    return branch;
  }
  const region = regionToSplitList(states, count);
  const middle = region > 0 ? moveHavingToFront(states, count, region) : count / 2;
  const having = grow(states, middle);
  const lacking = grow(states.from(middle), count - middle);
  let suspectCount = 0;
  for (let at = middle; at < count; at++) {
    suspects[suspectCount] = states[at];
    suspectCount += i32(!states[at].isDropped);
  }
  dropThoseInside(having, suspectCount);
  branch.having = having;
  branch.lacking = lacking;
  for (let at = 0; at < vectorCount; at++) {
    branch.union.vectors[at] = v128.or(having.union.vectors[at], lacking.union.vectors[at]);
  }
  return branch;
}

function moveHavingToFront(states: View<Row>, count: i32, region: i32): i32 {
  let front = 0;
  for (let at = 0; at < count; at++) {
    const state = states[at];
    states[at] = states[front];
    states[front] = state;
    front += state.bit(region);
  }
  return front;
}

function fillLeaf(leaf: Branch, states: View<Row>, count: i32): void {
  // A state is not tested against those already dropped, so the last of equal states stays.
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const state = states[at];
    const containers =
      countContaining(states, kept, state) +
      countContaining(states.from(at + 1), count - at - 1, state);
    state.dropIf(containers > 0);
    states[at] = states[kept];
    states[kept] = state;
    kept += i32(containers === 0);
  }
  leaf.members = states;
  leaf.memberCount = kept;
  for (let at = 0; at < vectorCount; at++) {
    let union = states[0].vectors[at];
    for (let member = 1; member < kept; member++) {
      union = v128.or(union, states[member].vectors[at]);
    }
    leaf.union.vectors[at] = union;
  }
}

/** Drops those of the first `count` suspects that lie inside a state of the branch. */
function dropThoseInside(branch: Branch, count: i32): void {
  const inside = moveInsideToFront(branch.union, count);
  if (inside === 0) return;
  if (branch.memberCount === 0) {
    dropThoseInside(branch.lacking, inside);
    dropThoseInside(branch.having, inside);
    return;
  }
  for (let at = 0; at < inside; at++) {
    suspects[at].dropIf(countContaining(branch.members, branch.memberCount, suspects[at]) > 0);
  }
}

function countContaining(states: View<Row>, count: i32, state: Row): i32 {
  const vectors = vectorCount;
  let containers = 0;
  for (let at = 0; at < count; at++) containers += i32(states[at].contains(state, vectors));
  return containers;
}

function moveInsideToFront(union: Row, count: i32): i32 {
  const list = suspects;
  const vectors = vectorCount;
  let front = 0;
  for (let at = 0; at < count; at++) {
    const suspect = list[at];
    list[at] = list[front];
    list[front] = suspect;
    front += i32(union.contains(suspect, vectors));
  }
  return front;
}
