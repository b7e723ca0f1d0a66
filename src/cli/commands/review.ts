import type { Review, ReviewedMove } from "../../core/coach.ts";
import { review } from "../../library/coach.ts";
import { describe } from "../../puzzles/messages.ts";
import { toObject } from "../../puzzles/puzzles.ts";
import type { Reading } from "../../puzzles/readers.ts";
import { FLAG, Refusal, readArgs, readGame, readTimeLimit, TEXT } from "../input/args.ts";
import { BOARD_OPTIONS, readBoardOptions } from "../input/board-options.ts";
import { loadBoards, tellNotes } from "../input/load.ts";
import { asJson, explain } from "../output/explain.ts";
import { onInterrupt, print, withStatus } from "../output/print.ts";
import { counted, listNumber, padded } from "../output/words.ts";
import { commandsOf, moveName } from "../puzzles.ts";

const OPTIONS = { ...BOARD_OPTIONS, moves: TEXT, json: FLAG, "time-limit": TEXT };

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = readArgs(args, OPTIONS, 2);
  const options = readBoardOptions(readGame(positionals[0]), values);
  const timeLimit = readTimeLimit(values["time-limit"]);
  if (values.moves === undefined) throw new Refusal("Give the moves to review with --moves.");
  const readings = await loadBoards(options, positionals[1], values.board);
  if (readings[1]) throw new Refusal(describe({ code: "several-boards", count: readings.length }));
  const reading = readings[0]!;
  tellNotes(reading);
  const moves = commandsOf(reading).readMoves(reading, values.moves);
  const result = await withStatus(
    () => "Reviewing. Ctrl-C gives what is proven so far",
    review(toObject(reading.board), moves, { timeLimit, signal: onInterrupt() }),
  );
  print((values.json ? toJson : toText)(reading, result));
}

function toJson(reading: Reading, { par, needed, moves }: Review): string {
  const name = (move: number) => moveName(reading, move);
  return asJson(reading, {
    par: par ?? null,
    needed: needed ?? null,
    moves: moves.map(({ move, cost, best, undecided, reason }) => ({
      move: name(move),
      cost: cost ?? null,
      best: best.map(name),
      undecided: undecided.map(name),
      reason,
    })),
  });
}

function listMoves(reading: Reading, moves: readonly number[]): string {
  const gap = reading.symbols.some((symbol) => symbol.includes(" ")) ? ", " : " ";
  return moves.map((move) => moveName(reading, move)).join(gap);
}

function because({ reason, line }: ReviewedMove): string | undefined {
  if (!reason) return undefined;
  const left = counted(line!.length - 1, "move");
  if (reason.kind === "colors") return `too many colors are left for ${left}`;
  return `${left} cannot ${reason.tiles[1] ? "join" : "reach"} ${reason.tiles.join(" and ")}`;
}

function judge(reading: Reading, reviewed: ReviewedMove): string {
  const { move, cost, best, undecided } = reviewed;
  if (cost === undefined) return "not proven";
  if (cost === Infinity && best.length + undecided.length === 0) return "too late";
  const rivals = best.filter((other) => other !== move);
  const others = listMoves(reading, rivals);
  const open = undecided.length > 0 && `${counted(undecided.length, "other move")} undecided`;
  const loss = cost === Infinity ? "leaves no way to win" : `costs ${cost}`;
  const verdict = [loss, because(reviewed), others && `best was ${others}`, open];
  if (cost > 0) return verdict.filter(Boolean).join("; ");
  if (!commandsOf(reading).listsRivals) return "best";
  return [others ? `best, as was ${others}` : "best", open].filter(Boolean).join("; ");
}

function toText(reading: Reading, { par, needed, moves }: Review): string {
  const names = padded(moves.map(({ move }) => listMoves(reading, [move])));
  const table = moves.map(
    (entry, index) => `${listNumber(index, moves)} ${names[index]}  ${judge(reading, entry)}`,
  );
  const made = counted(moves.length, "move");
  const finish =
    needed === Infinity ? "no finish is left" : `the shortest finish takes ${needed} more`;
  const left = needed === undefined ? "" : `; ${finish}`;
  const summary = [
    needed === 0 ? `Solved in ${made}.` : `Unsolved after ${made}${left}.`,
    par === undefined ? "Par was not proven." : `Par is ${par}.`,
  ];
  const slip = moves.findIndex(({ cost }) => cost);
  const line = moves[slip]?.line;
  const better = line && `A best line from move ${slip + 1}: ${listMoves(reading, line)}`;
  const isTurned = reading.board.sideways && /\d,\d/.test(table.join());
  const key =
    isTurned && "Places count as in the board's text: in this drawing, column and then row.";
  const drawing = commandsOf(reading).draw(reading);
  const paragraphs = [drawing, key, table.join("\n"), summary.join(" "), better];
  return explain(reading, paragraphs.filter(Boolean) as string[]);
}
