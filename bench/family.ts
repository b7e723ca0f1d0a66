// Boards of the Lights Out family to time: seeded ones, or those of a file.
import { range } from "../src/core/grid.ts";
import { seeded, shuffled } from "../src/core/random.ts";
import { type LightsBoard, lights, movesOf, press } from "../src/puzzles/lights/rules.ts";
import { fromText } from "../src/puzzles/lights/text.ts";
import type { BoardSet } from "./board-set.ts";

function boardOf(text: string): LightsBoard {
  const read = fromText(text);
  if (!read.ok) throw new Error(`Not a board of Lights Out: ${text.slice(0, 40)}`);
  return read.value;
}

/** Each move is made a random number of times from dark. `rules` may differ from board to board. */
function scrambledSet(
  name: string,
  width: number,
  height: number,
  count: number,
  rules: () => string,
) {
  const random = seeded(name);
  const boards = range(count).map(() => {
    const dark = boardOf(`${`${"0".repeat(width)}/`.repeat(height)};${rules()}`);
    return press(
      dark,
      movesOf(dark).flatMap((move) => Array(random(dark.states)).fill(move)),
    );
  });
  return { name: `family ${name}`, boards };
}

const gridSet = (side: number, rules: string, count: number): BoardSet =>
  scrambledSet(`${side}x${side} ${rules}`, side, side, count, () => rules);

function switchSet(wires: number): BoardSet {
  const name = `30 lamps, 60 switches of ${wires}`;
  const random = seeded(`wiring of ${name}`);
  const list = () =>
    shuffled(range(30), random)
      .slice(0, wires)
      .map((cell) => cell + 1)
      .join(".");
  return scrambledSet(name, 30, 1, 50, () => `switches=${range(60).map(list)}`);
}

/** Each switch slides its own plate and about a third of the others, either way. */
function lockSet(plates: number, count: number): BoardSet {
  const name = `locks of ${plates} plates`;
  const random = seeded(name);
  const link = (own: number, plate: number) =>
    plate === own ? plate + 1 : ([plate + 1, -plate - 1][random(6)] ?? []);
  const boards = range(count).map(() => {
    const switches = range(plates).map((own) =>
      range(plates)
        .flatMap((plate) => link(own, plate))
        .join("."),
    );
    let board = boardOf(
      `${"3".repeat(plates)}/;states=7;goal=3;stops;two-way;switches=${switches}`,
    );
    for (let step = 0; step < 1000; step++) {
      const legal = lights.legalMoves(board);
      board = lights.play(board, legal[random(legal.length)]!);
    }
    return board;
  });
  return { name: `family ${name}`, boards };
}

export function familySets(): BoardSet[] {
  return [
    gridSet(5, "states=3", 1000),
    gridSet(17, "states=3", 10),
    gridSet(5, "states=6", 1000),
    gridSet(30, "states=7", 5),
    gridSet(8, "press=square", 100),
    gridSet(8, "press=knight", 100),
    gridSet(15, "press=line", 100),
    gridSet(5, "lit-only", 200),
    gridSet(6, "lit-only", 50),
    ...[2, 4, 15].map(switchSet),
    lockSet(6, 100),
    lockSet(7, 50),
    lockSet(10, 10),
  ];
}

/** A line of a name, board text, and the optimum or `unsolvable`, with tabs. Nothing, for another. */
export function readFamilyLine(line: string) {
  const [, kind, text, optimum] = /^([^\t]+)\t([^\t]+)\t(\d+|unsolvable)$/.exec(line) ?? [];
  if (!kind) return undefined;
  return {
    kind,
    board: boardOf(text!),
    optimum: optimum === "unsolvable" ? Infinity : Number(optimum),
  };
}
