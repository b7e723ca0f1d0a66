// The boards in any link of any puzzle. A game page reads its own with address.ts and share.ts.
import type { Campaign } from "../core/campaign.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Board, GameId } from "../games/board.ts";
import { CLASSIC } from "../games/flood/classic.ts";
import { CAMPAIGN as FLOOD_LEVELS } from "../games/flood/levels.ts";
import { CAMPAIGN as LIGHTS_LEVELS } from "../games/lights-out/levels.ts";
import { GAME_IDS, PUZZLES } from "../games/puzzles.ts";
import { type AddressProblem, readAddress } from "./address.ts";
import { toText } from "./board-text.ts";
import { PACK_LIMITS, packCodeIn, readPack } from "./pack.ts";
import type { Problem } from "./problems.ts";
import { readShare, type ShareProblem, writeShare } from "./share.ts";

export type LinkProblem = AddressProblem | ShareProblem | Problem;

export function boardFragment(board: Board): string {
  return `#board=${toText(board)}`;
}

/** Unlike `boardFragment`, it shows when it has been cut. */
export function shareFragment(board: Board): string {
  return writeShare(boardFragment(board));
}

/** Unlike `CAMPAIGNS`, at hand: reading is done in one go. */
const LEVELS: Record<GameId, Campaign> = { flood: FLOOD_LEVELS, lights: LIGHTS_LEVELS };

/** The boards of a pack or a campaign that an address names: one level, or a whole pack. */
function readLevels(game: GameId, address: string): Result<readonly Board[], LinkProblem> {
  const puzzle = PUZZLES[game];
  const [code, number] = [packCodeIn(address), /[#&]level=(\d+)/.exec(address)?.[1]];
  const named = <T>(all: readonly T[]) =>
    number ? all.filter((_, at) => at + 1 === +number) : all;
  if (code !== undefined) {
    const pack = readPack(puzzle, code);
    if (pack.ok) return ok(named(pack.value.boards));
    const { boards, code: characters } = PACK_LIMITS;
    if (pack.error === "oversized") return fail({ code: "oversized-pack", boards, characters });
    if (pack.error !== "other-game") return fail(pack.error);
    const other = GAME_IDS.find((each) => readPack(PUZZLES[each], code).ok);
    return fail(other ? { code: "wrong-game", game: other } : "damaged");
  }
  const levels = number ? named(LEVELS[game].flatMap(({ levels }) => levels)) : [];
  return ok(
    levels.map(([text]) => puzzle.fromText(text)).flatMap((read) => (read.ok ? read.value : [])),
  );
}

/** The boards that a fragment names: none, if it is not ours, and several only for a pack. */
export function readLink(game: GameId, fragment: string): Result<readonly Board[], LinkProblem> {
  const puzzle = PUZZLES[game];
  const share = fragment.startsWith("#share=") ? readShare(puzzle, fragment) : undefined;
  if (share && !share.ok) return share;
  const address = share?.value.address ?? fragment;
  // Classic alone is shared with no address.
  if (share && !address) return ok([CLASSIC].filter((board) => board.game === game));
  const named = readAddress(puzzle, address);
  if (!named.ok) return named;
  const { day, board = day ? puzzle.daily(day) : undefined } = named.value;
  return board ? ok([board]) : readLevels(game, address);
}
