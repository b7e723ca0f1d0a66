// Refusals and notes are plain data in no language. Show their symbols only as text.
import { fail, type Result } from "../core/result.ts";
import type { SHARED_WORDS } from "./words.ts";

/** A place in the text as an editor counts it, from 1. */
export interface Position {
  readonly line?: number;
  readonly column?: number;
}

/** A refusal or a note: one of those here, or a puzzle's own. */
export interface Message extends Position {
  readonly code: string;
}

export type Read<T> = Result<T, Message>;

/** The messages that a set of sentences is for. */
type MessageOf<Words> = {
  [Code in keyof Words]: Words[Code] extends (data: infer Data) => string
    ? Position & { code: Code } & Data
    : never;
}[keyof Words];

export type SharedMessage = MessageOf<typeof SHARED_WORDS>;

export const refuse = (problem: SharedMessage): Read<never> => fail(problem);

export const wrongGame = ({ puzzle, name }: { puzzle: { id: string }; name: string }) =>
  refuse({ code: "wrong-game", game: puzzle.id, name });

/** JSON and links can spell control characters, which a terminal would obey. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\t]/gu, "\ufffd");
