import type { AnyBoard, Puzzle, Recipe } from "../../core/puzzle.ts";
import { seeded } from "../../core/random.ts";
import { isUnderWay } from "../play/keeping.ts";
import { boardId, type Match, type Mode, USUAL_TERMS } from "../play/match.ts";
import { savedState } from "../play/run.ts";
import type { Deal, Saves } from "../storage/saves.ts";

export function freeMatch(puzzle: Puzzle, start: AnyBoard): Match {
  const id = boardId(puzzle.id, puzzle.toText(start));
  return { puzzle, mode: free, id, start, par: puzzle.quickPar?.(start) };
}

export function lastDeal(saves: Saves, { id, deals }: Puzzle): Deal {
  const { first, sides, levels } = deals!;
  const within = (value: number, [least, most]: typeof sides) => value >= least && value <= most;
  return (
    saves.get("deal", id, (deal) => within(deal.side, sides) && within(deal.level, levels)) ?? first
  );
}

function savedOn(saves: Saves, puzzle: Puzzle, text = "") {
  const board = puzzle.fromText(text);
  return board.ok ? savedState(saves, freeMatch(puzzle, board.value)) : undefined;
}

/** The free game that was played last, or of two at once the longer, if it is still under way. */
export function gameInHand(saves: Saves, puzzle: Puzzle): Match | undefined {
  const latest = saves
    .ids("run")
    .filter((id) => id.match(`^${puzzle.id}:\\w+\\.\\w+$`))
    .flatMap((id) => saves.get("run", id) ?? [])
    .filter(({ moves }) => moves.length > 0)
    .sort((a, b) => (a.at ?? 0) - (b.at ?? 0) || a.moves.length - b.moves.length)
    .at(-1);
  const state = savedOn(saves, puzzle, latest?.board);
  return state && isUnderWay(state) ? state.match : undefined;
}

export async function dealMatch(
  saves: Saves,
  puzzle: Puzzle,
  recipe: Recipe = lastDeal(saves, puzzle),
): Promise<Match> {
  const start = await puzzle.deals!.deal(recipe, seeded(`${Math.random()}`));
  saves.set("deal", puzzle.id, { ...recipe, board: puzzle.toText(start) });
  return freeMatch(puzzle, start);
}

/** Any board, from a link or, where the puzzle has `deals`, dealt here. */
export const free: Mode = {
  ...USUAL_TERMS,
  id: "free",
  current(puzzle, { saves }) {
    const dealt = savedOn(saves, puzzle, lastDeal(saves, puzzle).board);
    const waiting = dealt?.status === "playing" ? dealt.match : undefined;
    return gameInHand(saves, puzzle) ?? waiting ?? dealMatch(saves, puzzle);
  },
  reopen(puzzle, key, start) {
    const match = start && freeMatch(puzzle, start);
    return match?.id.endsWith(`:${key}`) ? match : undefined;
  },
};
