import type { TextProblem } from "../core/board-text.ts";
import type { Size } from "../core/grid.ts";
import type { GameId } from "../games/board.ts";

/** A place in the text as an editor counts it, from 1. */
export interface Position {
  readonly line?: number;
  readonly column?: number;
}

type Place = readonly [row: number, column: number];

/** Why a text is not a board: plain data in no language. Show its symbols only as text. */
export type Problem = Position &
  Readonly<
    | TextProblem
    | { code: "not-text" }
    | { code: "not-utf8" }
    | { code: "stray-line"; text: string }
    | { code: "setting"; text: string }
    | { code: "coordinates" }
    | { code: "several-boards"; count: number }
    | { code: "one-or-several"; count: number }
    | { code: "count-mismatch"; count: number; found: number }
    | { code: "bad-field"; field: string }
    | { code: "too-many-colors"; found: number; limit: number }
    | { code: "not-square"; found: number }
    | { code: "blank-cell" }
    | { code: "bad-list" }
    | { code: "start-outside"; size: Size }
    | { code: "two-starts" }
    | { code: "header-mismatch"; size: Size }
    | { code: "header-or-row"; asHeader: Size; asRow: Size }
    | { code: "labels-or-cells"; asHeader: Size; asRow: Size }
    | { code: "unclear-case"; symbols: readonly [string, string] }
    | { code: "lookalike"; symbols: readonly [rare: string, other: string] }
    | { code: "unclear-pair"; symbols: readonly [string, string] }
    | { code: "unclear-symbol"; symbol: string }
    | { code: "lit-absent"; lit: string; symbols: readonly [string, string] }
    /** `states` is the least number of states that would read it, if the symbols are digits. */
    | {
        code: "extra-symbols";
        symbols: readonly string[];
        rarest: string;
        place: Place;
        states?: number;
      }
    | { code: "wrong-game"; game: GameId }
    | { code: "bad-link" }
    | { code: "damaged-link" }
    | { code: "newer-link" }
    | { code: "oversized-link" }
    | { code: "oversized-pack"; boards: number; characters: number }
    | { code: "bad-save" }
    | { code: "other-save"; name: string }
    | { code: "bad-id" }
    | { code: "id-length"; part: "grid" | "matrix"; expected: number; found: number }
    | { code: "seed-id" }
    | { code: "no-id" }
  >;

/** A part of the text that holds no cells. `more` counts the later ones of its kind. */
export interface Skip {
  readonly code: "skipped";
  readonly what:
    | "title"
    | "comment"
    | "size"
    | "count"
    | "start"
    | "labels"
    | "margin"
    | "border"
    | "end"
    | "field";
  readonly text: string;
  readonly line: number;
  readonly more?: number;
}

/** A choice that a reader made, which the person should be told of. */
export type Note =
  | Skip
  | Readonly<
      | { code: "read-as-lit"; symbol: string }
      | { code: "empty-is-off" }
      | { code: "moves-ignored" }
      | { code: "joined"; line: number }
      | { code: "counting-row"; line: number }
    >;
