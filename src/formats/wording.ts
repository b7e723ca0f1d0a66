// Problems and notes as sentences. English is here, since the library and the command need it too.
import type { Size } from "../core/grid.ts";
import type { GameId } from "../games/board.ts";
import type { Note, Position, Problem, Skip } from "./problems.ts";

type Message = Position & (Problem | Note);

/** One language's sentence for each code, and its way to say where. */
export type Wording = {
  readonly [Code in Message["code"]]: (message: Extract<Message, { code: Code }>) => string;
} & { readonly at: (sentence: string, line: number, column: number | undefined) => string };

const sized = ({ width, height }: Size) => `${width}x${height}`;
const statesUpTo = (states: number) =>
  `It has ${states} states, 0 to ${states - 1}. ";states=" sets how many, up to 9.`;
const COPY_ID =
  'On a desktop, copy the ID from Game > Specific; on the web, copy the link "by game ID"; ' +
  "on Android, use Share and give the file.";
const USE_DIGITS = "Say which symbol is lit, or write 1 for lit and 0 for off.";
const GAMES: Record<GameId, string> = { flood: "Flood It", lights: "Lights Out" };
const SKIPS: Record<Skip["what"], string> = {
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

const ENGLISH: Wording = {
  at: (sentence, line, column) => `Line ${line}${column ? `, column ${column}` : ""}: ${sentence}`,
  empty: () => "No board found.",
  "not-text": () => "This is not a text file. Save it as text or CSV.",
  "not-utf8": () => "This text is in an encoding that cannot be read. Save it as UTF-8.",
  "stray-line": ({ text }) =>
    `"${text}" is neither a row of the board nor a title. Fix or remove it.`,
  setting: ({ text }) =>
    `"${text}" seems to set a size, a start or a rule, which is not read in this form. ` +
    "Remove it, and say that with an option or in board text.",
  coordinates: () => "This is a list of coordinates. Give the whole grid, a row on each line.",
  "several-boards": ({ count }) => `This text holds ${count} boards. Give one of them.`,
  "one-or-several": ({ count }) =>
    `This could be one board or ${count}. Put the size above each board, ` +
    "or write each on one line with / between its rows.",
  "count-mismatch": ({ count, found }) => `This announces ${count} boards, but ${found} follow.`,
  "bad-field": ({ field }) =>
    `The value of "${field}" is of the wrong type, or does not fit this board.`,
  "too-long": ({ megabytes }) => `The text is over the limit of ${megabytes} MB for a board.`,
  "too-large": ({ side }) => `The board is over the limit of ${side}x${side}.`,
  "too-many-colors": ({ found, limit }) => `The board has ${found} colors; the limit is ${limit}.`,
  ragged: ({ row, found, expected }) =>
    `Row ${row} has ${found} ${found === 1 ? "cell" : "cells"}; the others have ${expected}.`,
  "not-square": ({ found }) => `${found} cells do not make a square. Put / between rows.`,
  "bad-cell": ({ symbol, states }) =>
    `"${symbol}" cannot be a cell of this board.${states ? ` ${statesUpTo(states)}` : ""}`,
  "blank-cell": () => "A cell is empty. Give every cell a symbol.",
  "bad-list": () => "This is not a list of rows. Write it like [[0, 1], [1, 0]].",
  "bad-tiling": ({ name }) =>
    `"${name}" is not a tiling. Use squares, triangles, hexagons or ring.`,
  "bad-ring": () => "A ring is one row of three or more tiles.",
  "bad-suffix": ({ suffix }) => `";${suffix}" does not fit this board.`,
  "start-on-wall": ({ place: [row, column] }) =>
    `The start, at row ${row}, column ${column}, is a wall. The flood must start on a tile.`,
  "walled-off": ({ place: [row, column] }) =>
    `Walls cut the tile at row ${row}, column ${column} off from the start.`,
  "bad-states": () => '";states=" takes a number from 2 to 9.',
  "bad-press": ({ side }) =>
    '";press=" takes x, square, knight, line, around, or a mask such as 010.011.100: ' +
    `equal rows of 0 and 1, with some 1, up to ${side}x${side}.`,
  "even-mask": ({ size }) =>
    `The mask of ";press=" is ${sized(size)}. Both sides must be odd, so that it has a center.`,
  "bad-goal": ({ symbol, states }) =>
    `";goal=" asks for state ${symbol}, which this board lacks. ${statesUpTo(states)}`,
  "bad-picture": ({ suffix, size }) =>
    `";${suffix}=" takes ${suffix === "goal" ? "a state, same, or a state" : "0 or 1"} ` +
    `for each cell of the ${sized(size)} board, with . between rows.`,
  "bad-switch": ({ number, lamp }) =>
    lamp
      ? `Switch ${number} names lamp "${lamp}", which is not on the board. Count from 1, row by row.`
      : `Switch ${number} names no lamp, or has a gap in its list.`,
  "too-many-switches": ({ switches, lamps }) =>
    `The limit is ${switches} switches, each with a list of up to ${lamps} lamps.`,
  clash: ({ suffixes: [one, other] }) => `";${one}" and ";${other}" contradict each other.`,
  "start-outside": ({ size }) =>
    `The start must be in rows 1 to ${size.height} and columns 1 to ${size.width}.`,
  "two-starts": () => "Two cells are in brackets. Mark only the start.",
  "header-mismatch": ({ size }) =>
    `This looks like the size of a ${sized(size)} board, but the cells below do not match it.`,
  "header-or-row": ({ asHeader, asRow }) =>
    `This could be a header over a ${sized(asHeader)} board, or the first row of a ` +
    `${sized(asRow)} board. Remove the header, or put all rows on one line with / between them.`,
  "labels-or-cells": ({ asHeader, asRow }) =>
    `The first column could number the rows of a ${sized(asHeader)} board, or be part of a ` +
    `${sized(asRow)} board. Remove the numbers, or write the rows with / between them and no spaces.`,
  "unclear-case": ({ symbols: [one, other] }) =>
    `${one} and ${other} could be one color or two. Use one letter case, and a letter for each color.`,
  lookalike: ({ symbols: [rare, other] }) =>
    `"${rare}" could be a slip for "${other}", or a color of its own. Correct it, or use a symbol that is less alike.`,
  "unclear-pair": ({ symbols: [one, other] }) =>
    `Either ${one} or ${other} could mean lit. ${USE_DIGITS}`,
  "unclear-symbol": ({ symbol }) => `${symbol} could mean lit or off. ${USE_DIGITS}`,
  "lit-absent": ({ lit, symbols: [one, other] }) =>
    `${lit} was named as lit, but this board has ${one} and ${other}.`,
  "extra-symbols": ({ symbols, rarest, place: [row, column], states }) =>
    `Lights Out has two symbols, but this board has more: ${symbols.join(" ")}. ` +
    `The rarest, ${rarest}, is at row ${row}, column ${column}.` +
    (states ? ` If its lamps have ${states} states, say so.` : ""),
  "wrong-game": ({ game }) => `This is a ${GAMES[game]} board.`,
  "damaged-link": () => "This link is damaged or cut short. Ask for it again.",
  "newer-link": () => "This link is from a newer Fewest.",
  "oversized-link": () => "This link holds more results or moves than Fewest ever sends.",
  "oversized-pack": ({ boards, characters }) =>
    `This pack is over the limit of ${boards} boards or ${characters} characters.`,
  "bad-save": () => "This save file is damaged or cut short. Save the game again.",
  "other-save": ({ name }) => `This is a saved game of "${name}". Only Flood and Flip are read.`,
  "bad-link": () => "This link holds no board. Paste the board or its game ID.",
  "bad-id": () => `This game ID is damaged. ${COPY_ID}`,
  "id-length": ({ part, expected, found }) =>
    `The ${part} of this ID should have ${expected} digits, but has ${found}.`,
  "seed-id": () => `This is a random seed, not a board. ${COPY_ID}`,
  "no-id": () => `This is not a game ID with a board in it. ${COPY_ID}`,
  "read-as-lit": ({ symbol }) => `Read ${symbol} as lit.`,
  joined: () => "Read this row and those before the gap above it as one board.",
  "counting-row": () => "Read this line as a row of cells, not as column labels.",
  "empty-is-off": () => "Read empty cells as off.",
  "moves-ignored": () => "Read the starting board. The moves saved with it were not played.",
  skipped: ({ what, text, more }) =>
    `Skipped "${text}" as ${SKIPS[what]}${more ? `, and ${more} more like it` : ""}.`,
};

export function describeIn(wording: Wording, message: Message): string {
  const sentence = (wording[message.code] as (message: Message) => string)(message);
  return message.line ? wording.at(sentence, message.line, message.column) : sentence;
}

/** A problem or a note, in English. */
export function describe(message: Message): string {
  return describeIn(ENGLISH, message);
}
