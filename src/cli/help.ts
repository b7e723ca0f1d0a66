import type { GameId } from "../puzzles/board.ts";
import { engineOf } from "../puzzles/engines.ts";
import { gameName } from "../puzzles/names.ts";
import { GAME_IDS } from "../puzzles/puzzles.ts";
import { print } from "./output/print.ts";
import type { Topic } from "./puzzle.ts";
import { EXPLAINED, OWN_COMMANDS, PUZZLE_COMMANDS, SOLVED_IDS } from "./puzzles.ts";

const GAMES = `<${GAME_IDS.join("|")}>`;
const EXAMPLES = [
  ...SOLVED_IDS.flatMap((game) => PUZZLE_COMMANDS[game].help.examples),
  "serve --port 8080",
];
const MOVES = GAME_IDS.map((game) => `${game}: ${PUZZLE_COMMANDS[game].help.moves}`);
const SIZES = GAME_IDS.map((game) => {
  const { side } = engineOf({ game }).dealing;
  return `${side}x${side} ${game}`;
});

function puzzleOptions(kind: "boardFlags" | "dealFlags", games = GAME_IDS): string {
  const lines = games.flatMap((game) =>
    Object.entries(PUZZLE_COMMANDS[game][kind]).map(
      ([name, { value = "", help }]) => `${`  --${name} ${value}`.padEnd(23)} ${game}: ${help}`,
    ),
  );
  return `  --tiles TILING        squares (the default), triangles, hexagons or ring\n${lines.join("\n")}`;
}

const boardOptions = (
  games: GameId[],
) => `  --board TEXT          the board itself, in place of a file
${puzzleOptions("boardFlags", games)}`;

const TOPICS: Record<string, Topic> = {
  solve: {
    usage: `solve <${SOLVED_IDS.join("|")}> [FILE|-]`,
    summary: "Find the best play on a board.",
    options: `${boardOptions(SOLVED_IDS)}
  --lines               read one board a line, and answer in the same order
  --jobs N              boards solved at once (default: one for each core)
  --time-limit SECONDS  for each board (default: 60)
  --json                one object a line

A board is board text (012/120), rows as typed or pasted, a CSV file, a nested
list, a Fewest link, an ID, link or save file of Simon Tatham's Flood or Flip, or
a screenshot or a photo. A file of several boards gets an answer for each.
Ctrl-C gives the best answer so far.`,
  },
  review: {
    usage: `review ${GAMES} [FILE|-] --moves LIST`,
    summary: "Show what each move of a game cost, and what was best.",
    options: `  --moves LIST          ${MOVES.join(`\n${" ".repeat(24)}`)}
${boardOptions(GAME_IDS)}
  --time-limit SECONDS  for the whole review (default: 60)
  --json                one object`,
  },
  explain: {
    usage: `explain ${EXPLAINED.join("|")} [FILE|-]`,
    summary: "Reason out a shortest solution, one deduction at a time.",
    options: `${boardOptions(EXPLAINED)}
  --lines               read one board a line, and answer in the same order
  --time-limit SECONDS  to prove each board's par (default: 60)
  --json                one object a line`,
  },
  daily: {
    usage: `daily ${GAMES}`,
    summary: "Show a daily board and its par.",
    options: `  --date YYYY-MM-DD     (default: today in Korea Standard Time)
  --json                one object`,
  },
  generate: {
    usage: `generate ${GAMES}`,
    summary: "Deal new boards, each with its proven par.",
    options: `  --size WxH            columns first (default: ${SIZES.join(", ")})
${puzzleOptions("dealFlags")}
  --par N               the minimum that each board must have
  --seed TEXT           the same seed and options deal the same boards
  --count N             how many boards (default: 1)
  --time-limit SECONDS  for each board (default: 60)
  --json                one object a line`,
  },
  levels: {
    usage: `levels ${GAMES}`,
    summary: "List a campaign's levels, each with its board and its par.",
    options: "  --json                one object a line",
  },
  ...OWN_COMMANDS,
  serve: {
    usage: "serve",
    summary: "Play in a browser: serve the site on 127.0.0.1.",
    options: "  --port N              (default: the first free one from PORT, or from 4150)",
  },
};

const examplesOf = (name: string) => EXAMPLES.filter((example) => example.startsWith(`${name} `));
const exampleList = (examples: readonly string[]) => ["Examples:", ...examples].join("\n  fewest ");

export function printHelp(name = ""): void {
  const topics = Object.values(TOPICS);
  const topic = Object.hasOwn(TOPICS, name) ? TOPICS[name] : undefined;
  const paragraphs = topic
    ? [
        `Usage: fewest ${topic.usage} [options]`,
        topic.summary,
        `Options:\n${topic.options}`,
        exampleList(examplesOf(name)),
      ]
    : [
        `${new Intl.ListFormat("en-GB").format(SOLVED_IDS.map(gameName))}, where every board has a proven par.`,
        `Usage:\n${topics.map(({ usage, summary }) => `  fewest ${usage}\n      ${summary}`).join("\n")}`,
        exampleList(Object.keys(TOPICS).flatMap((name) => examplesOf(name).slice(0, 1))),
        "fewest <command> --help lists a command's options; fewest --version gives the version.\n" +
          "The exit code is 0 when every board got an answer, and 2 for bad input or usage.",
      ];
  print(paragraphs.join("\n\n"));
}
