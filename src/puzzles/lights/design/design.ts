// The design of Lights Out's campaign.

import type { Design, Maker, Plan } from "../../../../scripts/levels/choose.ts";
import { type Heuristic, parOf } from "../../../../scripts/levels/measure.ts";
import { type Symmetry, twinsOf } from "../../../../scripts/levels/symmetry.ts";
import { range, rows, type Size } from "../../../core/grid.ts";
import { type Random, shuffled } from "../../../core/random.ts";
import { scramble } from "../deal.ts";
import { type LightsBoard, movesOf, press, switchesOf } from "../rules.ts";
import { stepsOwed } from "../solve/linear/system.ts";
import { fromText } from "../text.ts";
import { withRules } from "../variant.ts";
import { REASONED } from "./reasoned.ts";
import { CUT_OUTS, LOCKS, PICTURES, STENCILS } from "./shapes.ts";

const heuristic: Heuristic<LightsBoard> = {
  left: (board) => stepsOwed(board).length,
  appeal: (steps) => 2 ** steps,
};

function boardOf(text: string): LightsBoard {
  const read = fromText(text);
  if (!read.ok) throw new Error(`${text} is not board text.`);
  return read.value;
}

const inked = (drawing: string, ink = "1", paper = "0") =>
  drawing.replace(/[#.]/g, (mark) => (mark === "#" ? ink : paper));
const asSuffix = (drawing: string) => inked(drawing).replaceAll("/", ".");

/** Such as "5x4": a board with every light off. */
function dark(size: string): string {
  const [width, height] = size.split("x").map(Number);
  return Array(height).fill("0".repeat(width!)).join("/");
}

/** Takes presses back from a solved board, each with its twins. */
function scrambled(text: string, symmetry: Symmetry = "none"): Maker<LightsBoard> {
  const solved = boardOf(text);
  if (symmetry === "none") return (random, par) => scramble(solved, par - random(2), random);
  const moves = movesOf(solved);
  const sets = moves
    .map((move) => twinsOf(solved, symmetry, move))
    .filter((twins) => twins[0] === Math.min(...twins) && twins.every((at) => moves.includes(at)));
  const undoing = <T>(item: T): T[] => Array(solved.states - 1).fill(item);
  return (random, par) => {
    const [most, presses]: [number, number[]] = [par - random(2), []];
    for (const twins of shuffled(sets.flatMap(undoing), random)) {
      if (presses.length + twins.length <= most) presses.push(...twins);
    }
    return press(solved, presses.flatMap(undoing));
  };
}

/** Each entry is a size, then any suffixes of its own, then any symmetry: "5x5;wrap:mirror". */
const boards = (suffixes: string, list: string) =>
  list.split(/\s+/).map((entry) => {
    const [, size, own, symmetry] = /^(\w+)([^:]*):?(\w+)?$/.exec(entry)!;
    return scrambled(dark(size!) + own + suffixes, symmetry as Symmetry | undefined);
  });

/** Takes presses back before the locks go on, so that the way that it came by may be barred. */
function barred(locks: string): Maker<LightsBoard> {
  const solved = boardOf(inked(locks, "0"));
  const locked = boardOf(inked(locks)).cells;
  return (random, par) => withRules(scramble(solved, 1 + random(par), random), { locked });
}

/** Rows, columns and blocks of four: wiring that can be taken in at a glance. */
function circuitsOf(size: Size): number[][] {
  const { width, height } = size;
  const lines = rows(size, range(width * height));
  const columns = range(width).map((column) => lines.map((line) => line[column]!));
  const corners = lines.slice(1).flatMap((line) => line.slice(1));
  const blocks = corners.map((cell) => [cell - width - 1, cell - width, cell - 1, cell]);
  return [...lines, ...columns, ...blocks];
}

function wired(size: string, count: number): Maker<LightsBoard> {
  const solved = boardOf(dark(size));
  const circuits = circuitsOf(solved);
  return (random: Random, par) => {
    const chosen = shuffled(circuits, random).slice(0, count);
    const switches = circuits.filter((circuit) => chosen.includes(circuit));
    return scramble(withRules(solved, { switches }), par - random(2), random);
  };
}

/** Without its rule, the board would take another number of presses. */
const needs = (rule: "wrap" | "locked") => (board: LightsBoard, par: number) =>
  parOf(withRules(board, { [rule]: undefined })) !== par;

const plans: Plan<LightsBoard>[] = [
  {
    name: "First light",
    lesson: "cross",
    makers: [
      boardOf("010/111/010"),
      boardOf("110/101/011"),
      ...boards("", "4x4 5x5:halfTurn 3x3 4x4 5x5:mirror 4x4 5x4 5x5 4x4 5x5"),
    ],
    aim: { mostPar: [1, 4], difficulty: [0, 2.6] },
  },
  {
    name: "Mirrors",
    lesson: "mirror",
    makers: boards(
      "",
      `5x4:mirror 6x5:mirrors 5x5:mirror 6x5:mirror 4x4:pinwheel 5x5:diagonal 6x6:pinwheel
       5x5:mirror 5x5:halfTurn 7x5:mirrors 6x5:mirror 5x5:mirror`,
    ),
    aim: { mostPar: [3, 6], difficulty: [0.6, 6] },
  },
  {
    name: "Pictures",
    lesson: "counting",
    makers: PICTURES.map((picture) => boardOf(inked(picture))),
  },
  {
    name: "Cut-outs",
    lesson: "counting",
    makers: CUT_OUTS.map((shape, index) =>
      scrambled(inked(shape, "0", "_"), index % 3 === 2 ? "none" : "mirror"),
    ),
    aim: { mostPar: [2, 8], difficulty: [1, 10.4] },
  },
  {
    name: "New moves",
    lesson: "suppose",
    makers: boards(
      "",
      `5x5;press=x:mirror 5x5;press=square 4x4;press=line 5x5;press=x:mirror 5x5;press=around:mirror
       5x5;press=square:halfTurn 5x5;press=knight:mirror 6x6;press=x:halfTurn 4x4;press=line
       6x6;press=square:mirror 5x5;press=knight 6x6;press=x:mirror`,
    ),
    aim: { mostPar: [2, 8], difficulty: [0.6, 11.2] },
  },
  {
    name: "Wraparound",
    lesson: "suppose",
    makers: [
      boardOf("00000/10000/11001/10000/00000;wrap"),
      ...boards(
        ";wrap",
        `4x4 5x5:mirror 5x4:halfTurn 4x4 5x5:halfTurn 5x5:mirror 4x4 5x4 5x5:diagonal
       6x6:halfTurn 6x5:mirror`,
      ),
    ],
    aim: { mostPar: [1, 8], difficulty: [0.2, 13.2] },
    admits: needs("wrap"),
  },
  {
    name: "Switchboard",
    lesson: "one-lamp",
    makers: [
      boardOf("1001/;switches=1.2,2.3,3.4"),
      ...[5, 6, 7].map((count) => wired("3x3", count)),
      ...[8, 8, 9, 10].map((count) => wired("4x3", count)),
      ...[10, 11, 12, 12].map((count) => wired("4x4", count)),
    ],
    aim: { mostPar: [3, 8], difficulty: [2, 14] },
    admits: (board) => new Set(switchesOf(board)!.flat()).size === board.cells.length,
  },
  {
    name: "Locks",
    lesson: "suppose",
    makers: LOCKS.map(barred),
    aim: { mostPar: [4, 10], difficulty: [2, 12.6] },
    // The lock bars what would have been a shorter way.
    admits: needs("locked"),
  },
  {
    name: "Stencils",
    lesson: "suppose",
    makers: STENCILS.map((picture) => scrambled(`${inked(picture)};goal=${asSuffix(picture)}`)),
    aim: { mostPar: [1, 9], difficulty: [0.4, 14.6] },
  },
  {
    name: "Three states",
    lesson: "steps",
    makers: [
      boardOf("010/111/010;states=3"),
      ...boards(
        ";states=3",
        `3x3:mirror 4x3 4x4:halfTurn 3x3 5x5:mirror 4x4:diagonal 4x4 5x4:mirror
       5x5:mirror 4x4 5x5:halfTurn`,
      ),
    ],
    aim: { mostPar: [2, 10], difficulty: [0.2, 15.6] },
  },
  {
    name: "Live wires",
    lesson: "light-first",
    makers: boards(";lit-only", "3x3 3x3 4x3 3x3 4x4 4x3 4x4 5x3 4x3 4x3 5x4 5x4"),
    aim: { mostPar: [3, 10], difficulty: [1, 15.6] },
    turnsOnIdea: (route) =>
      route[0]!.options.filter(({ keepsPar }) => keepsPar).length <= Math.ceil(route.length / 2),
  },
  {
    name: "Blackout",
    lesson: "bottom-row",
    makers: boards(
      "",
      `5x5:mirror 5x5:halfTurn 5x5:diagonal 5x5:mirror 5x5 5x5:halfTurn 5x5:mirror 5x5
       5x5:diagonal 5x5:halfTurn 5x5:mirror 5x5`,
    ),
    aim: { mostPar: [6, 15], difficulty: [7, 29] },
  },
  ...REASONED,
];

export const design: Design<LightsBoard> = {
  heuristic,
  plans,
};
