// The pack that is being made.
import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import { type Pack, readPack, writePack } from "../../reading/links/pack.ts";
import type { Services } from "../play/match.ts";
import type { Saves } from "../storage/saves.ts";
import { draftId, shelved } from "./pack-ids.ts";

export function draftOf(saves: Saves, puzzle: Puzzle): Pack<AnyBoard> {
  const draft = readPack(puzzle, saves.get("pack", draftId(puzzle.id))?.code ?? "");
  return draft.ok ? draft.value : { title: "", boards: [] };
}

export function keepDraft({ saves, now }: Services, puzzle: Puzzle, draft: Pack<AnyBoard>): void {
  saves.set("pack", draftId(puzzle.id), { code: writePack(puzzle, draft), at: now() });
}

/** Keeps the draft, as it is now, among the player's packs. */
export function shelveDraft({ saves, now }: Services, puzzle: Puzzle): void {
  const id = draftId(puzzle.id);
  const pack = shelved(id, { code: saves.get("pack", id)?.code ?? "", at: now() });
  if (pack) saves.set(...pack);
}

/** Puts another pack in the maker. The one that was there joins the player's packs. */
export function replaceDraft(services: Services, puzzle: Puzzle, next: Pack<AnyBoard>): void {
  shelveDraft(services, puzzle);
  keepDraft(services, puzzle, next);
}

/** The boards that were played last, each once. */
export function recentBoards(saves: Saves, puzzle: Puzzle, most: number): AnyBoard[] {
  const runs = saves
    .ids("run")
    .filter((id) => id.startsWith(`${puzzle.id}:`))
    .flatMap((id) => saves.get("run", id) ?? [])
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  const texts = new Set(runs.flatMap(({ board }) => board ?? []));
  const boards = [...texts].slice(0, most).map(puzzle.fromText);
  return boards.flatMap((board) => (board.ok ? board.value : []));
}
