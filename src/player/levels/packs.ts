// The packs that were opened on this device.
import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { type Pack, type PackProblem, readPack } from "../../reading/links/pack.ts";
import { type LevelMatch, levelMatch, type PackName } from "../modes/level.ts";
import type { Services } from "../play/match.ts";
import { isPlayable } from "../play/match.ts";
import { isSolvable } from "../play/open-link.ts";
import type { Saves } from "../storage/saves.ts";
import { draftId, packId } from "./pack-ids.ts";

/** A board that cannot be a level, and its place among those given, from 1. */
export interface BoardFault {
  readonly fault: "too-big" | "solved" | "unsolvable";
  readonly number: number;
}

export type PackRefusal = PackProblem | BoardFault | "empty" | "forgotten";

export async function firstFault(
  puzzle: Puzzle,
  boards: readonly AnyBoard[],
  services: Services,
): Promise<BoardFault | undefined> {
  async function faultOf(board: AnyBoard) {
    if (!isPlayable(puzzle, board)) return "too-big";
    if (puzzle.rules.isSolved(board)) return "solved";
    return (await isSolvable(puzzle, board, services)) ? undefined : "unsolvable";
  }
  const faults = await Promise.all(boards.map(faultOf));
  const index = faults.findIndex(Boolean);
  return index < 0 ? undefined : { fault: faults[index]!, number: index + 1 };
}

function levelsOf(puzzle: Puzzle, code: string, { title, boards }: Pack<AnyBoard>): LevelMatch[] {
  const pack = { id: packId(code), title, code };
  return boards.map((start, index) => ({
    ...levelMatch(puzzle, start, index + 1, pack),
    isLast: index === boards.length - 1,
  }));
}

export function keepPack({ saves, now }: Services, puzzle: Puzzle, code: string): void {
  saves.set("pack", `${puzzle.id}:${packId(code)}`, { code, at: now() });
}

/** The draft, once played, is stored for its games' sake alone, and is not among the player's packs. */
function keepOpened({ saves, now }: Services, puzzle: Puzzle, code: string): void {
  const id = `${puzzle.id}:${packId(code)}`;
  const kept = saves.get("pack", id);
  const isDraft = code === saves.get("pack", draftId(puzzle.id))?.code;
  const isTrial = kept ? kept.isTrial : isDraft || undefined;
  if (isTrial && !kept) dropSpentTrials(saves);
  saves.set("pack", id, { code, at: now(), isTrial });
}

function dropSpentTrials(saves: Saves): void {
  const runs = saves.ids("run");
  for (const id of saves.ids("pack").filter((id) => saves.get("pack", id)?.isTrial)) {
    const own = runs.filter((run) => run.startsWith(id.replace(":", ":pack-")));
    if (own.every((run) => saves.get("run", run)?.isIdle)) saves.remove("pack", id);
  }
}

/** Checks a pack and keeps it. `name` is its code or, if it has been kept, its ID. */
export async function openPack(
  puzzle: Puzzle,
  name: string,
  services: Services,
): Promise<Result<LevelMatch[], PackRefusal>> {
  const { saves } = services;
  const code = name.startsWith("p") ? saves.get("pack", `${puzzle.id}:${name}`)?.code : name;
  if (code === undefined) return fail("forgotten");
  const pack = readPack(puzzle, code);
  if (!pack.ok) return pack;
  if (pack.value.boards.length === 0) return fail("empty");
  const fault = await firstFault(puzzle, pack.value.boards, services);
  if (fault) return fail(fault);
  keepOpened(services, puzzle, code);
  return ok(levelsOf(puzzle, code, pack.value));
}

/** The levels of each pack that is kept, the one opened last first. */
export function keptPacks(saves: Saves, puzzle: Puzzle): LevelMatch[][] {
  return saves
    .ids("pack")
    .filter((id) => id.startsWith(`${puzzle.id}:p`))
    .flatMap((id) => saves.get("pack", id) ?? [])
    .filter(({ isTrial }) => !isTrial)
    .sort((a, b) => b.at - a.at)
    .flatMap(({ code }) => {
      const pack = readPack(puzzle, code);
      return pack.ok && pack.value.boards.length ? [levelsOf(puzzle, code, pack.value)] : [];
    });
}

/** Its games and stars stay, for when its link is opened again. */
export function forgetPack(saves: Saves, puzzle: Puzzle, { id }: PackName): void {
  saves.remove("pack", `${puzzle.id}:${id}`);
}

/** Seconds for each board: a first round that keeps nobody waiting, then one for what is left. */
const PROOF_ROUNDS = [0.5, 90];

/** Fills in the pars that are missing. `onProof` is called after the first round, and each later proof. */
export async function provePars(
  levels: LevelMatch[],
  { solver }: Services,
  signal: AbortSignal,
  onProof: () => void,
): Promise<void> {
  for (const [round, timeLimit] of PROOF_ROUNDS.entries()) {
    for (const [index, level] of levels.entries()) {
      if (level.par !== undefined) continue;
      const solution = await solver("solve", level.start, { signal, timeLimit });
      if (solution?.status !== "optimal") continue;
      levels[index] = { ...level, par: solution.moves.length };
      if (round > 0) onProof();
    }
    if (round === 0) onProof();
  }
}
