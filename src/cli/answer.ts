// One task of `solve`, answered the same way on any thread.
import type { Solution } from "../core/search.ts";
import { describe } from "../puzzles/messages.ts";
import { onlyOne, type Reading } from "../puzzles/readers.ts";
import type { Message } from "../reading/problems.ts";
import { type BoardOptions, readWith } from "./board-options.ts";
import { explain } from "./explain.ts";
import type { Loaded } from "./face.ts";
import { FACES, moveName } from "./faces.ts";
import { boundsOf } from "./words.ts";

export interface Settings extends BoardOptions {
  readonly json: boolean;
  readonly timeLimit: number;
  readonly jobs: number;
}

/** A line of `--lines`, or a board that has been read, with a title if it is one of several. */
export type Task = { text: string; line: number } | { reading: Loaded; title: string };

export interface Answer {
  readonly text: string;
  readonly warnings?: readonly string[];
  readonly isRefused?: boolean;
}

/** Takes tasks in order, and reports their answers in that order: on this thread, or in a pool. */
export interface Solvers {
  /** Resolves when there is room for another task. */
  add(task: Task): Promise<void>;
  /** Resolves when every answer is reported. */
  close(): Promise<void>;
}

export async function answer(
  settings: Settings,
  task: Task,
  solve: (reading: Reading) => Solution | Promise<Solution>,
): Promise<Answer> {
  const { json } = settings;
  if ("reading" in task) {
    const { reading, title } = task;
    const solution = await solve(reading);
    const text = json ? toJson(reading, solution) : title + explain(reading, solution);
    return { text, warnings: reading.notes.map(describe) };
  }
  const read = onlyOne(readWith(settings, task.text));
  if (read.ok) return { text: (json ? toJson : toLine)(read.value, await solve(read.value)) };
  const message = explainRefusal(settings, { ...read.error, line: task.line });
  const text = json ? JSON.stringify({ status: "error", message }) : `error\t${message}`;
  return { text, warnings: [message], isRefused: true };
}

function toJson(reading: Loaded, solution: Solution): string {
  const { board, doubts, colors } = reading.picture ?? {};
  const seen = { board, doubts, colors };
  if ("cause" in solution) return JSON.stringify({ ...solution, ...seen });
  if (!("moves" in solution)) return JSON.stringify({ status: solution.status, ...seen });
  const { status, lowerBound } = solution;
  const moves = solution.moves.map((move) => moveName(reading, move));
  return JSON.stringify({ status, length: moves.length, lowerBound, moves, ...seen });
}

function toLine(reading: Reading, solution: Solution): string {
  if ("cause" in solution) return `${solution.status}\tout of ${solution.cause}`;
  if (!("moves" in solution)) return solution.status;
  const { status, moves } = solution;
  const length = status === "optimal" ? moves.length : boundsOf(solution);
  return [status, length, moves.map((move) => moveName(reading, move)).join(" ")].join("\t");
}

/** A refusal, with the flag that would settle it. */
export function explainRefusal({ game }: BoardOptions, problem: Message): string {
  return describe(problem) + (FACES[game].flagFor?.(problem) ?? "");
}
