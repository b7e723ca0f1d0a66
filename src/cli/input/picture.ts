// A picture as a board. This file and sharp load only when a picture comes.
import { writeText } from "../../core/board-text.ts";
import { place } from "../../core/grid.ts";
import { inWords, nameColors, toHex } from "../../pictures/colors/names.ts";
import { decodingProblem, kindOf, MAX_PICTURE, MAX_PIXELS } from "../../pictures/files/file.ts";
import type { Color, Pixels } from "../../pictures/pixels.ts";
import { PICTURE_PROBLEMS } from "../../pictures/problems.ts";
import { readPicture } from "../../puzzles/pictures.ts";
import { dialectOf, onlyOne } from "../../puzzles/readers.ts";
import { warn } from "../output/print.ts";
import type { Loaded } from "../puzzle.ts";
import { PUZZLE_COMMANDS } from "../puzzles.ts";
import { explainRefusal } from "../solve/answer.ts";
import { Refusal } from "./args.ts";
import { type BoardOptions, readWith } from "./board-options.ts";

const BY_HAND = "The solver page, which `fewest serve` opens, lets you mark its corners.";
const NO_SHARP =
  "Reading a picture needs the optional package sharp, which could not be loaded. Run `npm install sharp`, or use the solver page, which `fewest serve` opens.";

export async function loadPicture(options: BoardOptions, bytes: Uint8Array): Promise<Loaded> {
  const pixels = await decode(bytes);
  const { game, tiles, flags } = options;
  const reading = readPicture(game, pixels, { tiles, states: Number(flags.states ?? 2) });
  if (!reading.ok) throw new Refusal(`${PICTURE_PROBLEMS[reading.error.code]} ${BY_HAND}`);
  const seen = reading.value;
  const characterOf = (value: number) => (value < seen.colors.length ? value.toString(36) : "_");
  const read = onlyOne(readWith(options, writeText(seen.grid, characterOf, seen.suffixes ?? [])));
  if (!read.ok) throw new Refusal(explainRefusal(options, read.error));

  const { board, symbols } = read.value;
  // A flag may have changed which value a symbol of the text stands for.
  const colors = symbols.flatMap((symbol) => {
    const color = seen.colors[Number.parseInt(symbol, 36)];
    return color ? [color] : [];
  });
  const guess = PUZZLE_COMMANDS[options.game].pictureGuess?.(options.flags, seen) || undefined;
  if (guess) warn(guess.warning);
  const doubts = [...new Set([...(guess?.doubts ?? []), ...seen.doubts])];
  return {
    ...read.value,
    picture: {
      board: dialectOf(board).puzzle.toText(board),
      doubts: doubts.map((cell) => place(board, cell)),
      colors: colors.map(toHex),
      names: nameColors(colors).map(inWords),
      codes: colors.map(terminalCode),
    },
  };
}

async function decode(bytes: Uint8Array): Promise<Pixels> {
  if (bytes.length > MAX_PICTURE) throw new Refusal(PICTURE_PROBLEMS["too-heavy"]);
  const { default: sharp } = await import("sharp").catch(() => {
    throw new Refusal(NO_SHARP);
  });
  try {
    // Stray bytes are only a warning, and browsers show such a file.
    const options = { autoOrient: true, limitInputPixels: MAX_PIXELS, failOn: "error" } as const;
    const picture = sharp(bytes, options).ensureAlpha().raw();
    const { data, info } = await picture.toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  } catch (error) {
    const isTooLarge = `${error}`.includes("pixel limit");
    throw new Refusal(
      PICTURE_PROBLEMS[isTooLarge ? "too-many-pixels" : decodingProblem(kindOf(bytes))],
    );
  }
}

/** The nearest in the terminal's cube of six levels a channel. */
function terminalCode(color: Color): number {
  const level = (channel: number) =>
    channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40));
  return 16 + color.reduce((code, channel) => code * 6 + level(channel), 0);
}
