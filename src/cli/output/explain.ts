// Boards and solutions, told so that a person can follow them.
import { asDrawn } from "../../core/tiling.ts";
import type { Deal } from "../../library/generate.ts";
import { toText } from "../../puzzles/board-text.ts";
import { fromObject } from "../../puzzles/puzzles.ts";
import { asReading } from "../../puzzles/readers.ts";
import type { Loaded } from "../puzzle.ts";
import { commandsOf } from "../puzzles.ts";

export function explain(reading: Loaded, paragraphs: readonly string[]): string {
  const heading = commandsOf(reading).heading(reading);
  return [heading, ...paragraphs, ...aboutPicture(reading)].join("\n\n");
}

/** An answer as `--json` prints it, with what was read if its board came from a picture. */
export function asJson({ picture }: Loaded, answer: object): string {
  const { board, doubts, colors } = picture ?? {};
  return JSON.stringify({ ...answer, board, doubts, colors });
}

const MOST_LISTED = 12;

function aboutPicture({ board: layout, picture }: Loaded): string[] {
  if (!picture) return [];
  const { board, doubts, names } = picture;
  const legend = names.map((name, value) => `${value.toString(36)} is ${name}`).join(", ");
  const listed = doubts
    .slice(0, MOST_LISTED)
    .map((doubt) => `row ${asDrawn(layout, doubt).join(", column ")}`);
  const more = doubts.length > MOST_LISTED ? `; and ${doubts.length - MOST_LISTED} more` : "";
  return [
    `Read from the picture, where ${legend}:\n${board}`,
    ...(doubts.length
      ? [`Check these cells, which may be misread: ${listed.join("; ")}${more}.`]
      : []),
  ];
}

export function showDeal(deal: Deal & { date?: string }, json = false): string {
  const { par, date } = deal;
  const board = fromObject(deal.board);
  const text = toText(board);
  if (json) return JSON.stringify({ board: text, par, date });
  const reading = asReading(board);
  const { heading, draw } = commandsOf(reading);
  const title = date ? `${date}: ${heading(reading)}` : heading(reading);
  return [title, draw(reading), `Par ${par}\n${text}`].join("\n\n");
}
