// Fills each chapter's plan with boards.
import type { Campaign } from "../../src/core/campaign.ts";
import { type Random, seeded } from "../../src/core/random.ts";
import type { Board } from "../../src/puzzles/board.ts";
import { puzzleOf } from "../../src/puzzles/puzzles.ts";
import { difficultyOf, type Heuristic, parOf, routeOf, type Step } from "./measure.ts";
import { likenessOf } from "./symmetry.ts";

/** Deals one candidate for a level whose par may be `par` at most. */
export type Maker<B> = (random: Random, par: number) => B;

/** From a chapter's first level to its last. */
type Span = readonly [first: number, last: number];

export interface Plan<B> extends Omit<Campaign[number], "levels"> {
  /** For each level a maker, or a board that is taken as drawn. The first teaches the idea. */
  readonly makers: readonly (Maker<B> | B)[];
  /** What is asked of the makers, if there are any. */
  readonly aim?: { readonly mostPar: Span; readonly difficulty: Span };
  /** A quick test of a candidate, before it is measured. */
  admits?(board: B, par: number, isFirst: boolean): boolean;
  /** Its own measure of difficulty, in place of the bits. */
  measure?(board: B, par: number): number;
  /** Whether the chapter's idea decides the game. */
  turnsOnIdea?(route: readonly Step<B>[], isFirst: boolean): boolean;
}

/** All that the script needs to make one puzzle's campaign. */
export interface Design<B extends Board> {
  readonly heuristic: Heuristic<B>;
  readonly plans: readonly Plan<B>[];
  /** A simple player for the curve to count, in place of the one who looks two moves ahead. */
  readonly player?: { readonly name: string; makesPar(board: B, par: number): boolean };
}

const MOST_DEALT = 20_000;
const MOST_MEASURED = 120;
/** How far a level's par may fall below the most that it may be. */
const PAR_SLACK = 3;
/** A candidate this near to the difficulty wanted, as a share of it, ends the search. */
const NEAR = 0.03;

const textOf = (board: Board) => puzzleOf(board).toText(board);
/** A board that is only another one turned over, under the same kinds of rule, is not new. */
const keyOf = (board: Board) => `${likenessOf(board)}${textOf(board).match(/;[a-z]+/g) ?? ""}`;
const along = ([first, last]: Span, share: number) => first + (last - first) * share;

export const measureOf = <B extends Board>(
  heuristic: Heuristic<B>,
  plan: Plan<B>,
  board: B,
  par: number,
): number => plan.measure?.(board, par) ?? difficultyOf(heuristic, routeOf(heuristic, board, par));

/** Of the boards that pass the chapter's tests, the one nearest to the difficulty wanted. */
function chooseBoard<B extends Board>(
  heuristic: Heuristic<B>,
  plan: Plan<B>,
  index: number,
  taken: Set<string>,
): B {
  const maker = plan.makers[index]!;
  if (typeof maker !== "function") return maker;
  const random = seeded(`${plan.name} ${index}`);
  // The second level steps well clear of the first, which only teaches.
  const share = index && (index + 2) / (plan.makers.length + 1);
  const mostPar = Math.round(along(plan.aim!.mostPar, share));
  const wanted = along(plan.aim!.difficulty, share);
  const seen = new Set<string>();
  let best: { board: B; miss: number } | undefined;
  for (let dealt = 0, measured = 0; dealt < MOST_DEALT && measured < MOST_MEASURED; dealt++) {
    const board = maker(random, mostPar);
    if (seen.has(textOf(board))) continue;
    seen.add(textOf(board));
    if (taken.has(keyOf(board))) continue;
    const par = parOf(board);
    const fits = par > 0 && par >= mostPar - PAR_SLACK && par <= mostPar;
    if (!fits || plan.admits?.(board, par, index === 0) === false) continue;
    const route = plan.measure ? [] : routeOf(heuristic, board, par);
    if (plan.turnsOnIdea?.(route, index === 0) === false) continue;
    measured++;
    const miss = Math.abs((plan.measure?.(board, par) ?? difficultyOf(heuristic, route)) - wanted);
    if (!best || miss < best.miss) best = { board, miss };
    if (miss <= wanted * NEAR) break;
  }
  if (!best) throw new Error(`No board fits level ${index + 1} of "${plan.name}".`);
  taken.add(keyOf(best.board));
  return best.board;
}

/** No board comes twice, and after its first level a chapter is in order of difficulty. */
export function chooseCampaign<B extends Board>({ heuristic, plans }: Design<B>): Campaign {
  const drawn = plans.flatMap(({ makers }) =>
    makers.filter((maker) => typeof maker !== "function"),
  );
  const taken = new Set(drawn.map((board) => keyOf(board as B)));
  return plans.map((plan) => {
    const [first, ...rest] = plan.makers.map((_, index) => {
      const board = chooseBoard(heuristic, plan, index, taken);
      const par = parOf(board);
      return { text: textOf(board), par, difficulty: measureOf(heuristic, plan, board, par) };
    });
    const levels = [first!, ...rest.sort((a, b) => a.difficulty - b.difficulty)];
    const { name, lesson, isFeatured } = plan;
    return { name, lesson, isFeatured, levels: levels.map(({ text, par }) => [text, par]) };
  });
}
