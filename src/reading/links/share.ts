// The links that Share writes: a board's address, and some results on it.
import { MAX_TEXT } from "../../core/board-text.ts";
import { addDays, dayStart, isDay } from "../../core/days.ts";
import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import { hash } from "../../core/random.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import {
  type BitReader,
  base64,
  count,
  fixed,
  readBase64,
  sealed,
  text,
  unsealed,
} from "./bits.ts";
import { tidyName } from "./name.ts";

/** One player's result on one board. Its route is not believed until it has been replayed. */
export interface Friend {
  /** A random number that stands for one player, so that a new name makes no second row. */
  readonly player: number;
  readonly name: string;
  /** How often they have changed their name, so that the latest one wins. */
  readonly renames: number;
  readonly route: readonly number[];
  readonly hints: number;
  readonly restarts: number;
  /** False for practice on a past date. Formats 1 and 2 did not say. */
  readonly counted?: boolean;
}

export interface Share {
  /** The fragment that opens the board on the same page. */
  readonly address: string;
  readonly results: readonly Friend[];
  /** How many results were cut off or damaged on the way. */
  readonly lost: number;
}

export type ShareProblem = "damaged" | "oversized" | "newer";

export const MAX_RESULTS = 50;
const PLAYER_BITS = 24;
export const PLAYER_IDS = 2 ** PLAYER_BITS;
/** Keeps the replay of a stranger's link short. */
const MAX_MOVES = 2000;

const VERSION = 3;
const EPOCH = "2020-01-01";
const DAY_BITS = 16;

/** The body of a pack's code is sent apart from its address: as text it would grow by a third. */
const PACK = /^(#pack=\d+\.)([\w-]*)/;

function writeAddress(address: string): string {
  const [, day = ""] = /^#date=(.*)/.exec(address) ?? [];
  const days = (dayStart(day) - dayStart(EPOCH)) / 86_400_000;
  if (days >= 0 && days < 2 ** DAY_BITS) return `1${fixed(days, DAY_BITS)}`;
  const body = PACK.exec(address)?.[2];
  return `0${text(address.replace(PACK, "$1"))}${body === undefined ? "" : base64(body)}`;
}

function readAddress(bits: BitReader): string {
  if (bits.fixed(1)) return `#date=${addDays(EPOCH, bits.fixed(DAY_BITS))}`;
  // Format 2 left the body in place.
  return bits.text().replace(PACK, (_, head, body) => head + (body || readBase64(bits, MAX_TEXT)));
}

function writeResult(friend: Friend): string {
  const { player, renames, hints, restarts, name, route, counted = true } = friend;
  const width = Math.max(0, ...route).toString(2).length;
  const counts = [renames, hints, restarts, route.length, width].map(count);
  const moves = route.map((move) => fixed(move, width));
  return [fixed(player, PLAYER_BITS), text(name), ...counts, ...moves, fixed(+counted, 1)].join("");
}

function readFormat2Result(bits: BitReader): Friend {
  const [player, name] = [bits.fixed(PLAYER_BITS), tidyName(bits.text())];
  const [renames, hints, restarts] = [bits.count(), bits.count(), bits.count()];
  const [length, width] = [bits.count(MAX_MOVES), bits.count(16)];
  const route = Array.from({ length }, () => bits.fixed(width));
  return { player, name, renames, route, hints, restarts };
}

const readResult = (bits: BitReader): Friend => ({
  ...readFormat2Result(bits),
  counted: bits.fixed(1) === 1,
});

/** Each part has a checksum of its own, and the board comes first: a cut loses only what follows. */
export function writeShare(address: string, results: readonly Friend[] = []): string {
  const sent = results.filter(({ route }) => route.length <= MAX_MOVES).slice(0, MAX_RESULTS);
  const parts = [count(sent.length) + writeAddress(address), ...sent.map(writeResult)];
  return `#share=${VERSION}.${parts.map(sealed).join(".")}`;
}

/** Reads a fragment that starts with `#share=`, of any released format. */
export function readShare(puzzle: Puzzle<AnyBoard>, fragment: string): Result<Share, ShareProblem> {
  if (fragment.length > MAX_TEXT) return fail("oversized");
  // Whatever a chat app has added begins with a character that we never write.
  const [version, head = "", ...parts] = /^#share=([\w.-]*)/.exec(fragment)![1]!.split(".");
  if (Number(version) > VERSION) return fail("newer");
  if (version === "1") return readFormat1(puzzle, head, parts[0]);
  const opening = unsealed(head, (bits) => [bits.count(), readAddress(bits)] as const);
  const read = version === "2" ? readFormat2Result : version === `${VERSION}` && readResult;
  if (!read || !opening) return fail("damaged");
  const [sent, address] = opening;
  if (sent > MAX_RESULTS) return fail("oversized");
  const results = parts.slice(0, sent).flatMap((part) => unsealed(part, read) ?? []);
  return ok({ address, results, lost: sent - results.length });
}

/** `TEXT|MOVES|DATE` in base64url, after its checksum. The one result has no name. */
function readFormat1(puzzle: Puzzle<AnyBoard>, sum: string, payload = "") {
  if (sum !== hash(payload).toString(36) || payload.length % 4 === 1) return fail("damaged");
  const [board, list, day] = atob(payload.replaceAll("-", "+").replaceAll("_", "/")).split("|");
  const route = list ? list.split(",").map((move) => Number.parseInt(move, 36)) : [];
  if (route.length > MAX_MOVES) return fail("oversized");
  const isDaily = isDay(day) && puzzle.daily && puzzle.toText(puzzle.daily(day)) === board;
  const sender = { player: hash(payload) % PLAYER_IDS, name: "", renames: 0 };
  return ok({
    address: isDaily ? `#date=${day}` : `#board=${board}`,
    results: list ? [{ ...sender, route, hints: 0, restarts: 0 }] : [],
    lost: 0,
  });
}
