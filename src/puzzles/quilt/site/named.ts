import { drawingOf } from "../../../core/shapes.ts";
import type { NamedSolver } from "../../../site/html/solvers.ts";
import { outline, TILE } from "../../../ui/boards/outline.ts";
import { OTHER_GAMES, sampleOf } from "../editor/games.ts";
import type { QuiltBoard } from "../rules.ts";
import t from "../words/en/named.ts";

/** The first four colors of view/quilt.css. */
const FILLS = ["#3a6db0", "#ee8168", "#f3c350", "#4bb5a8"];

const KEYWORDS = {
  kami: "카미 State of Play paper fold flood fill 종이",
  "kami-2": "카미2 kami2 State of Play paper fold triangles flood fill 종이 삼각형",
  "overflowing-palette":
    "Wuthering Waves WuWa Kuro Games dye blocks 명조 워더링 웨이브 팔레트 염색",
};

/** The middle of a board, 4 by 3. */
function pictureOf(board: QuiltBoard): string {
  const { width, height } = drawingOf(board);
  const box = [0, (height - 0.75 * width) / 2, width, 0.75 * width].map((at) =>
    Math.round(at * TILE),
  );
  const sheets = board.colors.map((color) => {
    const cells = [...board.cells.keys()].filter((cell) => board.cells[cell] === color);
    return `<path fill="${FILLS[color]}" d="${outline(board, cells, 0)}"/>`;
  });
  return `<svg viewBox="${box.join(" ")}">${sheets.join("")}</svg>`;
}

export const named: NamedSolver[] = (Object.keys(OTHER_GAMES) as (keyof typeof OTHER_GAMES)[]).map(
  (name) => ({
    ...t.games[name],
    name,
    script: "quilt-named",
    group: "games",
    keywords: KEYWORDS[name],
    picture: pictureOf(sampleOf(OTHER_GAMES[name])),
    prose: t.prose(t.games[name].advice),
  }),
);
