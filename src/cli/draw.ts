// Boards and moves as text, in color where the terminal has it. Nothing rests on the color alone.
import { place, range, rows } from "../core/grid.ts";
import type { Reading } from "../formats/read.ts";
import { LIT, type LightsBoard, MISSING } from "../games/lights-out/rules.ts";
import { moveName } from "./answer.ts";
import { hasColor } from "./output.ts";

/** Codes of the 256-color terminal, by ID. The first ten are near the site's colors. */
const PALETTE = [
  33, 209, 220, 30, 135, 154, 218, 18, 130, 250, 160, 28, 51, 201, 229, 94, 117, 54, 121, 88, 183,
  58, 214, 24, 198, 22, 223, 61, 43, 238, 142, 125, 195, 71, 231, 174,
];
/** A symbol that names a color is drawn in it. An initial takes the first name that fits. */
const NAMED = Object.entries({
  red: 160,
  green: 34,
  blue: 33,
  yellow: 226,
  orange: 208,
  purple: 93,
  white: 231,
  cyan: 51,
  magenta: 201,
  violet: 135,
  teal: 30,
  lime: 154,
  navy: 18,
  silver: 250,
  pink: 218,
  brown: 94,
  gray: 244,
  grey: 244,
  black: 16,
  coral: 209,
  gold: 220,
  rust: 130,
});
const LAMP = 220;
const DARK = 238;

function isLight(code: number): boolean {
  if (code >= 232) return code >= 244;
  const [red, green, blue] = [36, 6, 1].map((step) => Math.floor((code - 16) / step) % 6);
  return 3 * red! + 6 * green! + blue! >= 19;
}

function paint(text: string, code: number): string {
  return hasColor() ? `\x1b[38;5;${isLight(code) ? 16 : 231};48;5;${code}m${text}\x1b[0m` : text;
}

function paletteOf(symbols: readonly string[]): readonly number[] {
  const named = symbols.map(
    (symbol) => NAMED.find(([name]) => [name, name[0]].includes(symbol.toLowerCase()))?.[1],
  );
  const isNamed = !named.includes(undefined) && new Set(named).size === named.length;
  return isNamed ? (named as number[]) : PALETTE;
}

/** Each color as a tile of one width, the start's in brackets. Emoji bring their own color. */
function tilesOf(symbols: readonly string[]): (id: number, isStart?: boolean) => string {
  const isEmoji = symbols.every((symbol) => /\p{ExtPict}/u.test(symbol));
  const width = Math.max(...symbols.map(({ length }) => length));
  const palette = paletteOf(symbols);
  return (id, isStart) => {
    const symbol = isEmoji ? symbols[id] : symbols[id]!.padEnd(width);
    const text = isStart ? `[${symbol}]` : ` ${symbol} `;
    return isEmoji ? text : paint(text, palette[id]!);
  };
}

/** With row and column numbers, and brackets around the `marked` squares. */
export function drawLights(board: LightsBoard, marked: readonly number[] = []): string {
  const isMarked = new Set(marked);
  const squares = board.cells.map((state, cell) => {
    if (state === MISSING) return "   ";
    const sign = state === LIT ? "#" : ".";
    return paint(isMarked.has(cell) ? `[${sign}]` : ` ${sign} `, state === LIT ? LAMP : DARK);
  });
  const labels = range(board.width).map((column) => `${column + 1}`.padStart(2).padEnd(3));
  return [labels, ...rows(board, squares)]
    .map((row, number) => `${`${number || ""}`.padStart(3)} ${row.join("")}`.trimEnd())
    .join("\n");
}

export function drawBoard({ board, symbols }: Reading): string {
  if (board.game === "lights") return drawLights(board);
  const tile = tilesOf(symbols);
  const tiles = board.cells.map((id, cell) => tile(id, cell === board.start));
  return rows(board, tiles)
    .map((row) => row.join("").trimEnd())
    .join("\n");
}

const MOVES_PER_LINE = 5;

/** Flood It moves in numbered fives, to keep one's place; Lights Out presses by row. */
export function drawMoves({ board, symbols }: Reading, moves: readonly number[]): string {
  if (board.game === "lights") {
    const places = moves.map((cell) => place(board, cell));
    return [...new Set(places.map(([row]) => row))]
      .map((row) => {
        const columns = places.filter(([at]) => at === row).map(([, column]) => column);
        return `Row ${row}: column${columns.length > 1 ? "s" : ""} ${columns.join(", ")}`;
      })
      .join("\n");
  }
  const tile = tilesOf(symbols);
  const size = { width: MOVES_PER_LINE, height: Math.ceil(moves.length / MOVES_PER_LINE) };
  return rows(size, moves)
    .map((line, index) => {
      const number = `${index * MOVES_PER_LINE + 1}.`.padStart(`${moves.length}.`.length);
      return `${number} ${line.map((move) => tile(move)).join(" ")}`.trimEnd();
    })
    .join("\n");
}

export function listMoves(reading: Reading, moves: readonly number[]): string {
  const gap = reading.symbols.some((symbol) => symbol.includes(" ")) ? ", " : " ";
  return moves.map((move) => moveName(reading, move)).join(gap);
}
