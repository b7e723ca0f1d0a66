import { type Search, solved } from "../../core/search.ts";
import { Reach } from "./reach.ts";
import type { Regions } from "./regions.ts";

const WORK_PER_SLICE = 100_000;

export function* searchPlain(regions: Regions, memoryLimit: number): Search {
  const root = new Reach(regions);
  const colors = regions.palette.map((_, color) => color);
  const greedy = new Reach(regions, root);
  let limit = 0;
  for (; !greedy.isComplete; limit++) {
    greedy.play(colors.reduce((a, b) => (greedy.gain(b) > greedy.gain(a) ? b : a)));
  }
  const free = greedy.moves.length - limit;
  const ids = (reach: Reach) => reach.moves.map((color) => regions.palette[color]!);
  let best = solved(ids(greedy), free + root.bound());
  const widest = memoryLimit / ((colors.length + 1) * (3 * regions.count + 2000));
  let work = 0;
  for (let width = 8; best.status !== "optimal" && width <= widest; width *= 8) {
    yield best;
    let floor = limit;
    let layer = [root];
    for (let depth = 1; layer.length > 0; depth++) {
      const children: { reach: Reach; bound: number }[] = [];
      for (const parent of layer) {
        for (const color of colors) {
          if (parent.gain(color) === 0) continue;
          const reach = new Reach(regions, parent).play(color);
          if (reach.weight === parent.weight) continue;
          const bound = reach.bound();
          if (depth + bound < limit) children.push({ reach, bound });
          work += regions.count;
          if (work > WORK_PER_SLICE) {
            work = 0;
            yield best;
          }
        }
      }
      children.sort((a, b) => a.bound - b.bound || b.reach.weight - a.reach.weight);
      layer = [];
      if (children[0]?.bound === 0) {
        limit = depth;
        best = solved(ids(children[0].reach), best.lowerBound);
        break;
      }
      for (const { reach, bound } of children) {
        work += layer.length;
        if (work > WORK_PER_SLICE) {
          work = 0;
          yield best;
        }
        if (layer.some((kept) => kept.contains(reach))) continue;
        if (layer.length === width) {
          floor = Math.min(floor, depth + bound);
          break;
        }
        layer.push(reach);
      }
    }
    if (free + floor > best.lowerBound) best = solved(best.moves, free + floor);
  }
  return best;
}
