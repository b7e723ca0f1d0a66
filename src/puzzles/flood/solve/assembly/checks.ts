// What the checked build asks of each nogood, region by region from the plain lists.

import { Blockers } from "./blockers";
import { firstOf, Mask, only } from "./mask";
import { Nogood } from "./nogood";
import { Regions } from "./regions";
import { State } from "./state";

/** It is sealed, its neighborhood is right, and the state that it came from has not reached it. */
export function checkShape(nogood: Nogood, state: State, regions: Regions): void {
  let held: Mask = 0;
  let touching: Mask = 0;
  for (let region = 0; region < regions.count; region++) {
    const isHeld = nogood.regions.has(region);
    let isNear = isHeld;
    for (let at = regions.firstNeighbor[region]; at < regions.firstNeighbor[region + 1]; at++) {
      isNear = isNear || nogood.regions.has(regions.neighbors[at]);
    }
    assert(isNear === nogood.neighborhood.has(region));
    assert(!isHeld || !state.reached.has(region));
    if (isHeld) held |= only(regions.colorOf[region]);
    if (isNear) touching |= only(regions.colorOf[region]);
  }
  assert(held !== 0 && held === touching);
}

/** From outside it, each color misses one of the blockers. */
export function checkStep(nogood: Nogood, blockers: Blockers, regions: Regions): void {
  for (let colors = blockers.state.colorsLeft; colors !== 0; colors &= colors - 1) {
    const color = firstOf(colors);
    let rest = blockers.against[color];
    while (rest !== 0 && canEnter(blockers.list[firstOf(rest)], color, nogood, regions)) {
      rest &= rest - 1;
    }
    assert(rest !== 0);
  }
}

function canEnter(blocker: Nogood, color: i32, outside: Nogood, regions: Regions): bool {
  if (!outside.regions.contains(blocker.regions)) return true;
  for (let region = 0; region < regions.count; region++) {
    const isDoor = regions.colorOf[region] === color && blocker.neighborhood.has(region);
    if (isDoor && !outside.regions.has(region)) return true;
  }
  return false;
}
