// How an item of an older format becomes one of today's, in storage and in backups alike.
import { boardId } from "../play/match.ts";

// biome-ignore lint/suspicious/noExplicitAny: an old item is checked only once it is migrated
type Item = Record<string, any>;

/** `sibling` gives another item by its key, as it is stored. */
type Step = (key: string, item: Item, sibling: (key: string) => Item | undefined) => Item;

/** A free game learns its board from the deal, and a day's result its route from the run. */
const fromFormat1: Step = (key, item, sibling) => {
  const [kind, puzzleId = "", name] = key.split(":");
  const { board = "" } = sibling(`deal:${puzzleId}`) ?? {};
  if (key === `run:${boardId(puzzleId, board)}`) return { ...item, board };
  const run = kind === "result" && sibling(`run:${puzzleId}:${name}`);
  const isItsRun =
    run &&
    run.moves?.length === item.moves &&
    run.hints === item.hints &&
    run.restarts === item.restarts;
  return isItsRun ? { ...item, route: run.moves } : item;
};

/** Format 3 also packs finishes and standings as it writes them, and reads them either way. */
const fromFormat2: Step = (_key, item) => {
  const { rung, ...rest } = item;
  return rung === undefined ? item : { ...rest, hintStep: rung };
};

/** The first leads from format 1 to 2. A new format is one more step. */
const STEPS = [fromFormat1, fromFormat2];

export const FORMAT_VERSION = STEPS.length + 1;

/** Nothing, if `version` is not one that this release can read. */
export function migrated(version: unknown, ...[key, item, sibling]: Parameters<Step>): unknown {
  if (!Number.isInteger(version)) return undefined;
  const done = (version as number) - 1;
  if (done < 0 || done > STEPS.length) return undefined;
  return STEPS.slice(done).reduce((value, step) => step(key, value, sibling), item);
}
