// The match that an address asks for, dealt by the worker if need be.
import { type Day, dayAt } from "../../../core/days.ts";
import { fail, ok, type Result } from "../../../core/result.ts";
import { dayId, dayToPlay } from "../../../player/modes/daily.ts";
import { isUnderWay, keep } from "../../../player/play/keeping.ts";
import type { Services } from "../../../player/play/match.ts";
import type { Refusal } from "../../../player/play/open-link.ts";
import { savedState } from "../../../player/play/run.ts";
import { readAddress } from "../../../reading/links/address.ts";
import { load, retry } from "../../../ui/retry.ts";
import { asDuel, duelPuzzle } from "../puzzle.ts";
import type { LinkNews } from "./link.ts";
import {
  type DuelMatch,
  dailyMatch,
  duelMatch,
  type Kind,
  readTerms,
  storedMatch,
  storedMatches,
  type Terms,
  TURN,
} from "./match.ts";
import { EXACT_LIMIT } from "./session.ts";

/** Two games by link share a serial once in so many. */
const SERIALS = 2 ** 20;

const NO_BOARD = asDuel({ width: 0, height: 0, cells: [], colors: 0 });

async function deal(
  { solver }: Services,
  task: "dealDaily" | "dealFair" | "dealWinnable",
  seed: string,
  signal: AbortSignal,
) {
  const options = { seed, signal, timeLimit: EXACT_LIMIT };
  const { board, value } = await retry(() => solver(task, NO_BOARD, options));
  return { start: asDuel(board), par: value };
}

/** It is stored at once, so that it is dealt only once on a device. */
async function openDaily(services: Services, day: Day, signal: AbortSignal): Promise<DuelMatch> {
  const { saves, now } = services;
  const stored = storedMatch(saves, dayId(duelPuzzle.id, day));
  if (stored) return stored;
  const { start, par } = await deal(services, "dealDaily", day, signal);
  const match = { ...dailyMatch(start, day), par };
  keep(saves, savedState(saves, match), now());
  return match;
}

/** A fair board for two people, and against the computer one that the player can win. */
export async function dealMatch(
  services: Services,
  opponent: Terms["opponent"],
  signal: AbortSignal,
): Promise<DuelMatch> {
  const task = opponent === "device" || opponent === "link" ? "dealFair" : "dealWinnable";
  const { start, par } = await deal(services, task, `${Math.random()}`, signal);
  const serial = opponent === "link" ? Math.floor(Math.random() * SERIALS) : 0;
  return { ...duelMatch(start, { opponent, side: 1, serial }), par };
}

/** The strength that was played last, or the easiest for a newcomer. */
export const lastStrength = ({ saves }: Services): Terms["opponent"] =>
  storedMatches(saves, "computer")[0]?.opponent ?? "easy";

/** The latest game of a kind if it is under way, or else a new one. */
function resume(services: Services, kind: Exclude<Kind, "daily">, signal: AbortSignal) {
  const [latest] = storedMatches(services.saves, kind);
  if (latest && isUnderWay(savedState(services.saves, latest))) return latest;
  return dealMatch(services, kind === "computer" ? lastStrength(services) : kind, signal);
}

export type Opened = Result<{ readonly match: DuelMatch; readonly news?: LinkNews }, Refusal>;

/** Any fragment that is not ours asks for the daily. `side` is the player's in a turn by link. */
export async function openFragment(
  services: Services,
  fragment: string,
  signal: AbortSignal,
  side?: Terms["side"],
): Promise<Opened> {
  if (fragment.startsWith(TURN)) {
    const { readTurn, takeTurn } = await load(() => import("./link.ts"));
    const turn = readTurn(fragment);
    if (!turn.ok) return turn;
    return duelPuzzle.fitsControls(turn.value.start)
      ? ok(takeTurn(services, turn.value, side))
      : fail("damaged");
  }
  const kind = (["computer", "device", "link"] as const).find((name) => fragment === `#${name}`);
  if (kind) return ok({ match: await resume(services, kind, signal) });
  const address = readAddress(duelPuzzle, fragment);
  if (!address.ok) return address;
  const today = dayAt(services.now());
  const { board, day = dayToPlay(services.saves, duelPuzzle.id, today) } = address.value;
  if (!board)
    return day > today ? fail("future") : ok({ match: await openDaily(services, day, signal) });
  if (!duelPuzzle.fitsControls(board)) return fail("too-big");
  const given = new URLSearchParams(fragment);
  return ok({
    match: duelMatch(board, readTerms(...["vs", "side", "game"].map((name) => given.get(name)))),
  });
}
