import type { Campaign } from "../../core/campaign.ts";
import type { AnyBoard, Puzzle } from "../../core/puzzle.ts";
import type { Match } from "../play/match.ts";
import { type Mode, USUAL_TERMS } from "../play/match.ts";

/** The pack that a level is in. A stored run knows only its ID. */
export interface PackName {
  readonly id: string;
  readonly title?: string;
  /** What follows `#pack=` in its link. */
  readonly code?: string;
}

export interface LevelMatch extends Match, Pick<Campaign[number], "lesson" | "isFeatured"> {
  /** From 1, across all chapters. */
  readonly number: number;
  readonly isLast?: boolean;
  /** The name of its chapter, in a campaign. */
  readonly chapter?: string;
  /** All the levels of that chapter. */
  readonly chapterLevels?: () => LevelMatch[];
  readonly opensChapter?: boolean;
  readonly pack?: PackName | undefined;
}

export function levelMatch(
  puzzle: Puzzle,
  start: AnyBoard,
  number: number,
  pack?: PackName,
): LevelMatch {
  const id = `${puzzle.id}:${pack ? `pack-${pack.id}` : "level"}-${number}`;
  return { puzzle, mode: level, id, start, number, pack };
}

export function campaignLevels(puzzle: Puzzle, campaign: Campaign): LevelMatch[] {
  const all = campaign.flatMap(({ name, levels, ...rest }) =>
    levels.map(([text, par], index) => ({
      text,
      par,
      chapter: name,
      opensChapter: !index,
      ...rest,
    })),
  );
  const matches = all.map(({ text, ...known }, index): LevelMatch => {
    const start = puzzle.fromText(text);
    if (!start.ok) throw new Error(`Level ${index + 1} is not board text.`);
    const isLast = index === all.length - 1;
    const chapterLevels = () => matches.filter(({ chapter }) => chapter === known.chapter);
    return { ...levelMatch(puzzle, start.value, index + 1), ...known, isLast, chapterLevels };
  });
  return matches;
}

/** One of a row of numbered boards: a campaign's, or a pack's. */
export const level: Mode<LevelMatch> = {
  ...USUAL_TERMS,
  id: "level",
  // Under its own name, a best outlives the pruning of its run, and the stars with it.
  bestId: ({ id }) => id,
  reopen(puzzle, key, start) {
    const [, pack, number] = /^(?:level|pack-(.+))-(\d+)$/.exec(key) ?? [];
    if (!start || !number) return undefined;
    return levelMatch(puzzle, start, Number(number), pack ? { id: pack } : undefined);
  },
};
