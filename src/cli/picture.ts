// A PNG or JPEG as a board. This file and the decoders load only when a picture comes.
import { writeText } from "../core/board-text.ts";
import { place } from "../core/grid.ts";
import { fileProblem, kindOf } from "../pictures/file.ts";
import { inWords, nameColors, toHex } from "../pictures/names.ts";
import type { Color, Pixels } from "../pictures/pixels.ts";
import { PICTURE_PROBLEMS } from "../pictures/problems.ts";
import { readPicture } from "../pictures/read.ts";
import { toText } from "../puzzles/board-text.ts";
import { describe } from "../puzzles/messages.ts";
import { Refusal } from "./args.ts";
import { type BoardOptions, readOneWith } from "./board-options.ts";
import type { Loaded } from "./face.ts";
import { FACES } from "./faces.ts";
import { warn } from "./output.ts";

const BY_HAND = "The solver page, which `fewest serve` opens, lets you mark its corners.";
/** Enough for the limit in pixels, which is checked first. */
const JPEG_MEGABYTES = 2048;

export async function loadPicture(options: BoardOptions, bytes: Uint8Array): Promise<Loaded> {
  const problem = fileProblem(bytes);
  if (problem) throw new Refusal(PICTURE_PROBLEMS[problem]);
  const pixels = await decode(bytes).catch(() => {
    throw new Refusal(PICTURE_PROBLEMS.broken);
  });
  const reading = readPicture(options.game, pixels, { states: Number(options.flags.states ?? 2) });
  if (!reading.ok) throw new Refusal(`${PICTURE_PROBLEMS[reading.error.code]} ${BY_HAND}`);
  const seen = reading.value;
  const read = readOneWith(
    options,
    writeText(seen.grid, (value) => value.toString(36), []),
  );
  if (!read.ok) throw new Refusal(describe(read.error));

  const { board, symbols } = read.value;
  // A flag may have changed which value a symbol of the text stands for.
  const colors = symbols.flatMap((symbol) => {
    const color = seen.colors[Number.parseInt(symbol, 36)];
    return color ? [color] : [];
  });
  if ("invert" in FACES[options.game].boardFlags && !options.flags.invert) {
    warn("Took the brighter lamps for lit. If it is the darker ones, add --invert.");
  }
  const isStartInDoubt = seen.startsElsewhere && options.flags.start === undefined;
  if (isStartInDoubt)
    warn("The largest region is not the top left one. If the flood starts there, add --start.");
  const doubts = isStartInDoubt ? [...new Set([0, ...seen.doubts])] : seen.doubts;
  return {
    ...read.value,
    picture: {
      board: toText(board),
      doubts: doubts.map((cell) => place(board, cell)),
      colors: colors.map(toHex),
      names: nameColors(colors).map(inWords),
      codes: colors.map(terminalCode),
    },
  };
}

async function decode(bytes: Uint8Array): Promise<Pixels> {
  if (kindOf(bytes) === "png") return (await import("pngjs")).PNG.sync.read(Buffer.from(bytes));
  const { default: jpeg } = await import("jpeg-js");
  return jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: JPEG_MEGABYTES });
}

/** The nearest in the terminal's cube of six levels a channel. */
function terminalCode(color: Color): number {
  const level = (channel: number) =>
    channel < 48 ? 0 : Math.max(1, Math.round((channel - 55) / 40));
  return 16 + color.reduce((code, channel) => code * 6 + level(channel), 0);
}
