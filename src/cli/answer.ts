// A solution as one line, for programs or for people.

import type { Solution } from "../core/search.ts";
import { describe } from "../puzzles/messages.ts";
import type { Reading } from "../puzzles/readers.ts";
import type { Message } from "../reading/problems.ts";
import type { BoardOptions } from "./board-options.ts";
import type { Loaded } from "./face.ts";
import { FACES, moveName } from "./faces.ts";
import { boundsOf } from "./words.ts";

/** All that is needed to answer a line, on any thread. */
export interface LineSettings extends BoardOptions {
  readonly json: boolean;
  readonly timeLimit: number;
  readonly jobs: number;
}

export interface LineAnswer {
  readonly text: string;
  /** Why the line is not a board. */
  readonly refusal?: string;
}

export function toJson(reading: Loaded, solution: Solution): string {
  const { board, doubts, colors } = reading.picture ?? {};
  const seen = { board, doubts, colors };
  if (!("moves" in solution)) return JSON.stringify({ status: solution.status, ...seen });
  const { status, lowerBound } = solution;
  const moves = solution.moves.map((move) => moveName(reading, move));
  return JSON.stringify({ status, length: moves.length, lowerBound, moves, ...seen });
}

export function answerLine(json: boolean, reading: Reading, solution: Solution): LineAnswer {
  if (json) return { text: toJson(reading, solution) };
  if (!("moves" in solution)) return { text: solution.status };
  const { status, moves } = solution;
  const length = status === "optimal" ? moves.length : boundsOf(solution);
  const names = moves.map((move) => moveName(reading, move));
  return { text: [status, length, names.join(" ")].join("\t") };
}

/** A refusal, with the flag that would settle it. */
export function explainRefusal({ game }: BoardOptions, problem: Message): string {
  return describe(problem) + (FACES[game].flagFor?.(problem) ?? "");
}

export function refuseLine(settings: LineSettings, problem: Message, line: number): LineAnswer {
  const message = explainRefusal(settings, { ...problem, line });
  const text = settings.json ? JSON.stringify({ status: "error", message }) : `error\t${message}`;
  return { text, refusal: message };
}
