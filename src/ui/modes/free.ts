import t from "#text/play";
import { free } from "../../player/modes/free.ts";
import { gamePath } from "../../puzzles/names.ts";
import { describeLayout } from "../boards/tiles.ts";
import { button, icon, spoken } from "../dom.ts";
import type { ModeFace } from "../face.ts";
import { DOWN } from "../icons.ts";

export const freeFace: ModeFace = {
  mode: free,
  title: ({ start }) => describeLayout(start),
  address: ({ puzzle, start }) => [gamePath(puzzle.id), `#board=${puzzle.toText(start)}`],
  caption({ match }, { face, chooseBoard }) {
    const name = face.describeBoard(match.start);
    const label = [name, spoken(`. ${t.changeBoard}`), icon(DOWN)];
    return [match.puzzle.deals ? button("", chooseBoard, ...label) : name];
  },
  next: ({ match }, { newBoard }) =>
    match.puzzle.deals && button("button primary", newBoard, t.nextBoard),
  hasNewBoard: true,
};
