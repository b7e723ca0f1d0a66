import t from "#text/play";
import { free } from "../../player/modes/free.ts";
import { describeLayout } from "../boards/tiles.ts";
import { button, icon, spoken } from "../dom.ts";
import { DOWN } from "../icons.ts";
import type { ModeFace } from "../mode-face.ts";
import { GAME_PATH } from "../routes.ts";

export const freeFace: ModeFace = {
  mode: free,
  title: ({ start }) => describeLayout(start),
  address: ({ puzzle, start }) => [GAME_PATH[puzzle.id], `#board=${puzzle.toText(start)}`],
  caption: ({ match }, { face, chooseBoard }) => [
    button(
      "",
      chooseBoard,
      face.describeBoard(match.start),
      spoken(`. ${t.changeBoard}`),
      icon(DOWN),
    ),
  ],
  next: (_snapshot, { newBoard }) => button("button primary", newBoard, t.nextBoard),
  hasNewBoard: true,
};
