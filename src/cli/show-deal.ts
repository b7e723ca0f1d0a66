import { toText } from "../formats/board-text.ts";
import { asReading } from "../formats/read.ts";
import type { Deal } from "../library/deal.ts";
import { drawBoard } from "./draw.ts";
import { heading } from "./explain.ts";

export function showDeal({ board, par, date }: Deal & { date?: string }, json = false): string {
  const text = toText(board);
  if (json) return JSON.stringify({ board: text, par, date });
  const reading = asReading(board);
  const title = date ? `${date}: ${heading(reading)}` : heading(reading);
  return [title, drawBoard(reading), `Par ${par}\n${text}`].join("\n\n");
}
