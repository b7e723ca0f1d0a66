// The refusals and notes that any puzzle can have: each is its code, its data and its English.
import type { Size } from "../core/grid.ts";

/** One language's sentence for each code. */
export type Words<M extends { code: string }> = {
  readonly [Code in M["code"]]: (message: Extract<M, { code: Code }>) => string;
};

/** A part of the text that holds no cells. `more` counts the later ones of its kind. */
export type Skip = {
  code: "skipped";
  what: keyof typeof SKIPS;
  line: number;
  more?: number;
} & Quote;
type Quote = { text: string };
type TwoSizes = { asHeader: Size; asRow: Size };
type TwoSymbols = { symbols: readonly [string, string] };
type IdPart = { part: "grid" | "matrix"; expected: number; found: number };

export const sized = ({ width, height }: Size) => `${width}x${height}`;
const COPY_ID =
  'On a desktop, copy the ID from Game > Specific; on the web, copy the link "by game ID"; ' +
  "on Android, use Share and give the file.";
const SKIPS = {
  title: "a title",
  comment: "a comment",
  size: "the size",
  count: "the number of boards",
  start: "the start, top left",
  labels: "labels",
  margin: "a mark before the rows",
  border: "a border",
  end: "a closing line",
  field: "other data",
};

export const SHARED_WORDS = {
  empty: () => "No board found.",
  "not-text": () => "This is not a text file. Save it as text or CSV, in UTF-8.",
  "not-utf8": () => "This text has cells in an encoding that cannot be read. Save it as UTF-8.",
  "stray-line": ({ text }: Quote) =>
    `"${text}" is neither a row of the board nor a title. Fix or remove it.`,
  setting: ({ text }: Quote) =>
    `"${text}" seems to set a size, a start or a rule, which is not read in this form. ` +
    "Remove it, and say that with an option or in board text.",
  coordinates: () => "This is a list of coordinates. Give the whole grid, a row on each line.",
  "several-boards": ({ count }: { count: number }) =>
    `This text holds ${count} boards. Give one of them.`,
  "one-or-several": ({ count }: { count: number }) =>
    `This could be one board or ${count}. Put the size above each board, ` +
    "or write each on one line with / between its rows.",
  "count-mismatch": ({ count, found }: { count: number; found: number }) =>
    `This announces ${count} boards, but ${found} follow.`,
  "bad-field": ({ field }: { field: string }) =>
    `The value of "${field}" is of the wrong type, or does not fit this board.`,
  "too-long": ({ megabytes }: { megabytes: number }) =>
    `The text is over the limit of ${megabytes} MB for a board.`,
  "too-large": ({ side }: { side: number }) => `The board is over the limit of ${side}x${side}.`,
  "too-many-colors": ({ found, limit }: { found: number; limit: number }) =>
    `The board has ${found} colors; the limit is ${limit}.`,
  ragged: ({ row, found, expected }: { row: number; found: number; expected: number }) =>
    `Row ${row} has ${found} ${found === 1 ? "cell" : "cells"}; the others have ${expected}.`,
  "not-square": ({ found }: { found: number }) =>
    `${found} cells do not make a square. Put / between rows.`,
  "bad-cell": ({ symbol }: { symbol: string }) => `"${symbol}" cannot be a cell of this board.`,
  "blank-cell": () => "A cell is empty. Give every cell a symbol.",
  "bad-list": () => "This is not a list of rows. Write it like [[0, 1], [1, 0]].",
  "bad-tiling": ({ name }: { name: string }) =>
    `"${name}" is not a tiling. Use squares, triangles, hexagons or ring.`,
  "bad-ring": () => "A ring is one row of three or more tiles.",
  "bad-suffix": ({ suffix }: { suffix: string }) => `";${suffix}" does not fit this board.`,
  "header-mismatch": ({ size }: { size: Size }) =>
    `This looks like the size of a ${sized(size)} board, but the cells below do not match it.`,
  "header-or-row": ({ asHeader, asRow }: TwoSizes) =>
    `This could be a header over a ${sized(asHeader)} board, or the first row of a ` +
    `${sized(asRow)} board. Remove the header, or put all rows on one line with / between them.`,
  "labels-or-cells": ({ asHeader, asRow }: TwoSizes) =>
    `The first column could number the rows of a ${sized(asHeader)} board, or be part of a ` +
    `${sized(asRow)} board. Remove the numbers, or write the rows with / between them and no spaces.`,
  "unclear-case": ({ symbols: [one, other] }: TwoSymbols) =>
    `${one} and ${other} could be one color or two. Use one letter case, and a letter for each color.`,
  lookalike: ({ symbols: [rare, other] }: TwoSymbols) =>
    `"${rare}" could be a slip for "${other}", or a color of its own. Correct it, or use a symbol that is less alike.`,
  "wrong-game": ({ name }: { game: string; name: string }) => `This is a ${name} board.`,
  "damaged-link": () => "This link is damaged or cut short. Ask for it again.",
  "newer-link": () => "This link is from a newer Fewest.",
  "oversized-link": () => "This link holds more results or moves than Fewest ever sends.",
  "oversized-pack": ({ boards, characters }: { boards: number; characters: number }) =>
    `This pack is over the limit of ${boards} boards or ${characters} characters.`,
  "bad-save": () => "This save file is damaged or cut short. Save the game again.",
  "other-save": ({ name }: { name: string }) =>
    `This is a saved game of "${name}", which Fewest does not read.`,
  "bad-link": () => "This link holds no board. Paste the board or its game ID.",
  "bad-id": () => `This game ID is damaged. ${COPY_ID}`,
  "id-length": ({ part, expected, found }: IdPart) =>
    `The ${part} of this ID should have ${expected} digits, but has ${found}.`,
  "seed-id": () => `This is a random seed, not a board. ${COPY_ID}`,
  "no-id": () => `This is not a game ID with a board in it. ${COPY_ID}`,
  joined: () => "Read this row and those before the gap above it as one board.",
  "counting-row": () => "Read this line as a row of cells, not as column labels.",
  "moves-ignored": () => "Read the starting board. The moves saved with it were not played.",
  skipped: ({ what, text, more }: Omit<Skip, "code">) =>
    `Skipped "${text}" as ${SKIPS[what]}${more ? `, and ${more} more like it` : ""}.`,
};
