// One task of `solve`, answered the same way on any thread.
import type { Pausing } from "../../core/search.ts";
import { describe } from "../../puzzles/messages.ts";
import { onlyOne } from "../../puzzles/readers.ts";
import type { Message } from "../../reading/problems.ts";
import { type BoardOptions, readWith } from "../input/board-options.ts";
import { asJson, explain } from "../output/explain.ts";
import type { Found, Loaded } from "../puzzle.ts";
import { PUZZLE_COMMANDS } from "../puzzles.ts";
import { solvingOf } from "./solving.ts";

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
  run: (search: Pausing<Found, Found>) => Found | Promise<Found>,
): Promise<Answer> {
  const { json } = settings;
  const solving = solvingOf(settings.game);

  /** A board that has a title, even an empty one, is explained. */
  async function solve(reading: Loaded, title?: string): Promise<string> {
    const found = await run(solving.search(reading.board, !json && title !== undefined));
    if (json) return asJson(reading, solving.toJson(reading, found));
    if (title === undefined) return solving.toLine(reading, found).join("\t");
    return title + explain(reading, solving.paragraphs(reading, found));
  }

  if ("reading" in task) {
    const { reading, title } = task;
    return { text: await solve(reading, title), warnings: reading.notes.map(describe) };
  }
  const read = onlyOne(readWith(settings, task.text));
  if (read.ok) return { text: await solve(read.value) };
  const message = explainRefusal(settings, { ...read.error, line: task.line });
  const text = json ? JSON.stringify({ status: "error", message }) : `error\t${message}`;
  return { text, warnings: [message], isRefused: true };
}

/** A refusal, with the flag that would settle it. A suffix that came from a flag is named as that. */
export function explainRefusal({ game, flags, tiles }: BoardOptions, problem: Message): string {
  const isFlag = (name: string) => (name === "tiles" ? !!tiles : Object.hasOwn(flags, name));
  const asFlag = (suffix: string, name: string, value: string) =>
    isFlag(name) ? `--${name} ${value}`.trim() : suffix;
  const isOfText = problem.code === "setting";
  const cause = isOfText
    ? describe(problem)
    : describe(problem).replace(/";([a-z-]+)=?([^"]*)"/g, asFlag);
  return cause + (PUZZLE_COMMANDS[game].flagFor?.(problem) ?? "");
}
