// A turn as a link, which holds the whole game. docs/duel.md has the format.
import { dayAt } from "../../../core/days.ts";
import { range } from "../../../core/grid.ts";
import { fail, ok, type Result } from "../../../core/result.ts";
import { keep } from "../../../player/play/keeping.ts";
import type { Services } from "../../../player/play/match.ts";
import type { Refusal } from "../../../player/play/open-link.ts";
import { savedState, stateOf } from "../../../player/play/run.ts";
import { leadsTo, spareId } from "../../../player/storage/merge-runs.ts";
import { type BitReader, count, fixed, sealed, unsealed } from "../../../reading/links/bits.ts";
import { asDuel, type Duel } from "../puzzle.ts";
import { IDLE_LIMIT, MAX_COLORS, otherPlayer, type Player, replay, start } from "../rules.ts";
import { checkDuel, MAX_TILES, writeDuel } from "../text.ts";
import { type DuelMatch, duelMatch, TURN } from "./match.ts";

const VERSION = 1;
const MAX_MOVES = MAX_TILES * IDLE_LIMIT;
/** No whole link is longer, even of the longest game. */
const MAX_LENGTH = 1000;

interface Turn {
  readonly start: Duel;
  readonly serial: number;
  readonly moves: readonly number[];
}

const bitsFor = (colors: number): number => (colors - 1).toString(2).length;

export function writeTurn({
  start: { width, height, colors, cells },
  serial,
  moves,
}: Turn): string {
  const head = [serial, width, height, colors, moves.length].map(count);
  const body = [...cells, ...moves].map((color) => fixed(color, bitsFor(colors)));
  return `${TURN}${VERSION}.${sealed([...head, ...body].join(""))}`;
}

function readBits(bits: BitReader): Turn {
  const [serial, width, height] = [bits.count(), bits.count(MAX_TILES), bits.count(MAX_TILES)];
  const [colors, length] = [bits.count(MAX_COLORS), bits.count(MAX_MOVES)];
  const list = (size: number) => range(size).map(() => bits.fixed(bitsFor(colors)));
  const cells = list(width * height);
  return { start: asDuel({ width, height, cells, colors }), serial, moves: list(length) };
}

/** Reads a fragment that starts with `TURN`, and replays it. `next` is the player to move. */
export function readTurn(fragment: string): Result<Turn & { next: Player }, Refusal> {
  // Whatever a chat app has added comes after the seal, which ends in a letter or a digit.
  const [, version, code = ""] =
    /^#turn=(\d+)\.([\w-]*[a-z\d])/.exec(fragment.slice(0, MAX_LENGTH)) ?? [];
  if (Number(version) > VERSION) return fail("newer");
  const turn = unsealed(code, readBits);
  if (!turn?.start.cells.length) return fail("damaged");
  const board = checkDuel(turn.start);
  const game = board.ok ? replay(start(board.value), turn.moves) : board;
  return game.ok ? ok({ ...turn, next: game.value.at(-1)!.turn }) : game;
}

export type LinkNews = "older" | "different";

/**
 * Takes a turn into the saved game, which never goes back. A new game is for the player to move,
 * unless the `side` is known: a page that is reloaded holds its own link, and may have no storage.
 */
export function takeTurn(
  { saves, now }: Services,
  { start: board, serial, moves, next }: Turn & { next: Player },
  side: Player = next,
): { match: DuelMatch; news?: LinkNews } {
  const sides = [side, otherPlayer(side)].map((side) =>
    duelMatch(board, { opponent: "link", side, serial }),
  );
  const match = sides.find(({ id }) => saves.get("run", id)) ?? sides[0]!;
  const { run: own } = savedState(saves, match);
  const run = { ...own, moves, began: own.began ?? dayAt(now()) };
  if (leadsTo(own.moves, moves)) {
    const isNews = moves.length > own.moves.length || !own.board;
    if (isNews) keep(saves, stateOf(match, run), now());
    return { match };
  }
  if (leadsTo(moves, own.moves)) return { match, news: "older" };
  const other = { ...run, board: writeDuel(board), at: now(), isIdle: false };
  saves.set("run", spareId(match.id, other), other);
  return { match, news: "different" };
}
