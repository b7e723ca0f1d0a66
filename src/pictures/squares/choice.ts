// Which of the grids in a straight picture is the board, and whether it explains the picture.
import { MAX_SIDE, range } from "../../core/grid.ts";
import { findBlobs } from "../blobs.ts";
import type { Palette } from "../colors/cells.ts";
import type { Edges } from "../edges.ts";
import { areaOf, heightOf, holds, type Pixels, type Upright, widest, widthOf } from "../pixels.ts";
import { placesIn } from "../samples.ts";
import type { Candidate } from "./candidate.ts";
import { findFrames } from "./candidates.ts";
import { colorOf, hasSlantedTiles, hasUnseenLamps, isLabelled, usesItsLines } from "./check.ts";
import { type Settled, settle } from "./extent.ts";
import { findFloor } from "./floor.ts";
import { findRulings } from "./rulings.ts";
import { isSure, trust } from "./trust.ts";

export interface Choice {
  readonly board: Settled;
  /** It grows with the board's area in pixels, and is 0 for a grid that is only a guess. */
  readonly score: number;
  /** The cells that are in doubt for where the board is, and not for how they look. */
  readonly unsure: readonly number[];
  readonly problem?: "unclear-board" | "unknown-size";
}

interface Try {
  readonly board: Settled;
  readonly support: number;
  readonly score: number;
}

const MOST_TRIED = 10;
/** A large pattern gives many lattices of one pitch, which must leave a turn for others. */
const MOST_IN_STEP = 3;
/** Once so many cells have been read, only small grids are worth the time. */
const MANY_CELLS = 2500;
/** A second board with this share of the first one's score may be the one that was meant. */
const RIVAL = 0.8;
/** A board with only this share of the best lattice's support is probably a scrap of something else. */
const SLIGHT = 0.02;
/** Colors no farther apart than this may be a pattern on something else. */
const FAINT = 25;
const BOLD_MARK = 55;

export function chooseBoard(
  pixels: Pixels,
  edges: Edges,
  palette: Palette,
  isPhoto: boolean,
): Choice | undefined {
  const blobs = findBlobs(pixels);
  const lattices = findFrames(blobs, pixels);
  const choice = chooseAmong(lattices, pixels, edges, palette, isPhoto);
  // A board may be checked itself, so a floor is looked for only if no clear board was found.
  if (unclearness(choice) <= 1 / 12) return choice;
  const isFloor = lattices[0] && findFloor(pixels, lattices[0].frame);
  if (!isFloor) return choice;
  const rest = blobs.filter(
    (box) => !isFloor((box.left + box.right) / 2, (box.top + box.bottom) / 2),
  );
  const restEdges = {
    upright: edges.upright.filter(({ across, along }) => !isFloor(across, along)),
    level: edges.level.filter(({ across, along }) => !isFloor(along, across)),
  };
  const above = chooseAmong(findFrames(rest, pixels), pixels, restEdges, palette, isPhoto);
  return unclearness(above) < unclearness(choice) ? above : choice;
}

/** The share of the cells that are in doubt, or more than all if there is no board to give. */
function unclearness(choice: Choice | undefined): number {
  if (!choice) return Number.POSITIVE_INFINITY;
  const { board, unsure, problem } = choice;
  return problem ? 2 : new Set([...board.doubts, ...unsure]).size / board.cells.length;
}

function chooseAmong(
  lattices: readonly Candidate[],
  pixels: Pixels,
  edges: Edges,
  palette: Palette,
  isPhoto: boolean,
): Choice | undefined {
  const starts: Upright[] = [];
  const tried: Try[] = [];
  let cellsRead = 0;
  for (const candidate of [...lattices, ...findRulings(edges, pixels)]) {
    const { frame, support } = candidate;
    const { width, height } = frame;
    const isLattice = lattices.includes(candidate);
    const hasHadTurn =
      tried.length >= MOST_TRIED ||
      starts.filter((known) => isInStep(known, frame)).length >= MOST_IN_STEP;
    if ((isLattice && hasHadTurn) || support < (tried[0]?.score ?? 0) * RIVAL) continue;
    if (Math.max(width, height) > MAX_SIDE + 2 || Math.min(width, height) < 2) continue;
    if (cellsRead > MANY_CELLS && width * height > MANY_CELLS / 5) continue;
    if (starts.some((known) => isSame(known, frame))) continue;
    starts.push(frame);
    if (tried.some((other) => isDetailOf(frame, other)) || hasSlantedTiles(edges, frame)) continue;

    const board = settle(pixels, candidate, palette);
    cellsRead += Math.max(width * height, board.cells.length);
    // Cells that are all alike are only a blank, unless they were seen to be tiles.
    const hasTiles =
      isLattice && (board.colors.length > 1 || candidate.evidenceAt(0, 0) === "tile");
    const isBacked = (hasTiles || usesItsLines(board)) && support > areaOf(board.frame) / 10;
    tried.push({
      board,
      support,
      score: isBacked ? support * trust(board, pixels, palette, isPhoto) : 0,
    });
    tried.sort((one, other) => other.score - one.score);
  }
  return tried[0] && judge(tried[0], tried, lattices[0]?.support ?? 0, palette);
}

function judge(
  best: Try,
  tried: readonly Try[],
  mostSupport: number,
  palette: Palette,
): Choice | undefined {
  const { board, score } = best;
  const { cells, colors, doubts, frame } = board;
  if (score === 0) {
    const isLikeBoard = colors.length > 1 && cells.length >= 9 && doubts.length < cells.length / 2;
    return isLikeBoard ? { board, score, unsure: [], problem: "unclear-board" } : undefined;
  }
  const isGuess =
    tried.some((other) => other.score > score * RIVAL && isApart(other.board.frame, frame)) ||
    score < mostSupport * SLIGHT ||
    widest(colors) < FAINT ||
    isLabelled(board, pitchOf(frame), BOLD_MARK);
  const choice = { board, score, unsure: isGuess ? range(cells.length) : board.unsure };
  const mostDoubts = isGuess ? cells.length / 8 : Math.max(12, Math.min(cells.length / 5, 60));
  if (board.goesOn || doubts.length > mostDoubts || tried.some((other) => isScrapOf(best, other))) {
    return { ...choice, problem: "unclear-board" };
  }
  const isEndless = "exactly" in palette && hasUnseenLamps(board, board.room);
  return isEndless ? { ...choice, problem: "unknown-size" } : choice;
}

/** Whether a board is only the readable part of a better backed grid, or a loose fit to it. */
function isScrapOf({ board, support, score }: Try, other: Try): boolean {
  if (board.isOnPage || isApart(board.frame, other.board.frame)) return false;
  const growth = areaOf(other.board.frame) / areaOf(board.frame);
  const isClean = isSure(board) && board.blur < 0.08;
  if (isClean && standsOut(board, other.board)) return false;
  if (isInStep(board.frame, other.board.frame) && growth > 1.08) {
    return other.support > (board.unsure.length > 0 ? support : 3 * score);
  }
  return !isClean && other.support > 2 * support && growth < 2.5;
}

/** Whether a larger grid is of something else: it has other colors, or a blank line parts the two. */
function standsOut(board: Settled, larger: Settled): boolean {
  const { box, frame, isBlank } = board;
  const ring = placesIn({
    left: box.left - 1,
    top: box.top - 1,
    right: box.right + 1,
    bottom: box.bottom + 1,
  }).filter(([row, column]) => {
    const x = frame.left + (column + 0.5 - box.left) * pitchOf(frame);
    const y = frame.top + ((row + 0.5 - box.top) * heightOf(frame)) / frame.height;
    return holds(larger.frame, x, y) && !holds(frame, x, y);
  });
  return ring.every(isBlank) || larger.colors.every((color) => colorOf(board, color) === undefined);
}

/** A finer grid always fits as well as a board does, and only takes the marks on tiles for tiles. */
function isDetailOf(fine: Upright, { board: { frame, doubts, cells }, score }: Try): boolean {
  const isSound = score > 0 && doubts.length <= cells.length / 10;
  const isOver = !isApart(fine, frame) && areaOf(frame) > areaOf(fine) / 5;
  return isSound && isOver && pitchOf(frame) > 1.8 * pitchOf(fine);
}

const pitchOf = (frame: Upright) => widthOf(frame) / frame.width;

const isInStep = (one: Upright, other: Upright) =>
  Math.abs(Math.log(pitchOf(one) / pitchOf(other))) < 0.08;

function isSame(one: Upright, other: Upright): boolean {
  const sides = ["left", "top", "right", "bottom"] as const;
  return (
    one.width === other.width &&
    one.height === other.height &&
    sides.every((side) => Math.abs(one[side] - other[side]) < pitchOf(one) / 8)
  );
}

function isApart(one: Upright, other: Upright): boolean {
  return (
    Math.max(one.left, other.left) >= Math.min(one.right, other.right) ||
    Math.max(one.top, other.top) >= Math.min(one.bottom, other.bottom)
  );
}
