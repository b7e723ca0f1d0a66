import { print } from "./output.ts";

const RULE_OPTIONS = `  --tiles TILING        squares (the default), triangles, hexagons or ring
  --states N            lights: 2 to 9 states; a press adds 1
  --press RULE          lights: x, square, knight, line, around, or a mask (010.011.100)
  --goal GOAL           lights: a state, same, or a picture (010.111.010)
  --lit-only            lights: only a lit lamp may be pressed
  --wrap                lights: opposite edges are neighbors`;

const BOARD_OPTIONS = `  --board TEXT          the board itself, in place of a file
  --start WHERE         flood: corner (the default), center or ROW,COL
${RULE_OPTIONS}
  --all-on              lights: the aim is every light on
  --invert              lights: swap lit and off in the input
  --lit SYMBOL          lights: which symbol of a typed board is lit`;

const TOPICS = {
  solve: {
    usage: "solve <flood|lights> [FILE|-]",
    summary: "Find the fewest moves for a board.",
    options: `${BOARD_OPTIONS}
  --lines               read one board a line, and answer in the same order
  --jobs N              threads to use (default: one for each core)
  --time-limit SECONDS  for each board (default: 60)
  --json                one object a line

A board is board text (012/120), rows as typed or pasted, a CSV file, a nested
list, a Fewest link, an ID, link or save file of Simon Tatham's Flood or Flip, or
a screenshot or a photo. A file of several boards gets an answer for each.
Ctrl-C gives the best answer so far.`,
    examples: [
      "solve flood --board 01231/11320/20231/32102/13023",
      "solve flood screenshot.png",
      "solve lights board.txt --wrap",
      "solve lights --board 120/012/201 --states 3",
      "solve flood boards.txt --lines --json",
    ],
  },
  review: {
    usage: "review <flood|lights> [FILE|-] --moves LIST",
    summary: "Show what each move of a game cost, and what was best.",
    options: `  --moves LIST          flood: the board's own symbols; lights: ROW,COL pairs,
                        or the numbers of switches
${BOARD_OPTIONS}
  --time-limit SECONDS  for the whole review (default: 60)
  --json                one object`,
    examples: [
      'review flood --board 111/123/212 --moves "2 1 3 2"',
      'review lights --board 110/100/000 --moves "2,2 1,1"',
    ],
  },
  daily: {
    usage: "daily <flood|lights>",
    summary: "Show a daily board and its par.",
    options: `  --date YYYY-MM-DD     (default: today in Korea Standard Time)
  --json                one object`,
    examples: ["daily lights --date 2027-01-10"],
  },
  generate: {
    usage: "generate <flood|lights>",
    summary: "Deal new boards, each with its proven par.",
    options: `  --size WxH            columns first (default: 14x14 flood, 5x5 lights)
  --colors N            flood: 2 to 36 (default: 6)
${RULE_OPTIONS}
  --par N               the minimum that each board must have
  --seed TEXT           the same seed and options deal the same boards
  --count N             how many boards (default: 1)
  --time-limit SECONDS  for each board (default: 60)
  --json                one object a line`,
    examples: ["generate flood --size 8x8 --colors 4 --seed tea", "generate lights --par 12"],
  },
  levels: {
    usage: "levels <flood|lights>",
    summary: "List a campaign's levels, each with its board and its par.",
    options: "  --json                one object a line",
    examples: ["levels lights", "levels flood --json"],
  },
  audit: {
    usage: "audit",
    summary: "Count every position and shortest route of the Classic board.",
    options: "  --json                one object",
    examples: ["audit --json"],
  },
  serve: {
    usage: "serve",
    summary: "Play in a browser: serve the site on 127.0.0.1.",
    options: "  --port N              (default: the first free one from PORT, or from 4150)",
    examples: ["serve --port 8080"],
  },
};

const exampleList = (examples: readonly string[]) =>
  `Examples:\n${examples.map((example) => `  fewest ${example}`).join("\n")}`;

export function printHelp(name = ""): void {
  const topics = Object.values(TOPICS);
  const topic = Object.hasOwn(TOPICS, name) ? TOPICS[name as keyof typeof TOPICS] : undefined;
  const paragraphs = topic
    ? [
        `Usage: fewest ${topic.usage} [options]`,
        topic.summary,
        `Options:\n${topic.options}`,
        exampleList(topic.examples),
      ]
    : [
        "Flood It and Lights Out, solved in the fewest moves.",
        `Usage:\n${topics.map(({ usage, summary }) => `  fewest ${usage}\n      ${summary}`).join("\n")}`,
        exampleList(topics.map(({ examples }) => examples[0]!)),
        "fewest <command> --help lists a command's options; fewest --version gives the version.\n" +
          "The exit code is 0 when every board got an answer, and 2 for bad input or usage.",
      ];
  print(paragraphs.join("\n\n"));
}
