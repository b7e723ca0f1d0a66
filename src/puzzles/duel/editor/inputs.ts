// Text, files and pictures, as the page's next state.
import problems from "#text/problems";
import t from "#text/solver";
import { DIGITS } from "../../../core/board-text.ts";
import type { Frame } from "../../../pictures/frame.ts";
import { inLikelyColors } from "../../../ui/solver/board/colors.ts";
import { askCorners, UNKNOWN_CORNERS } from "../../../ui/solver/input/corners.ts";
import { createPictureReader, type Reply } from "../../../ui/solver/input/picture-reader.ts";
import type { PictureRequest } from "../../../worker/picture.ts";
import { onlyOne, readAny } from "../../readers.ts";
import { asDuel, type Duel } from "../puzzle.ts";
import { checkDuel, USUAL_COLORS } from "../text.ts";
import { type Change, fresh, type State } from "./state.ts";

const refused = (state: State, refusal: string): State => ({
  ...state,
  refusal,
  text: "",
  picture: undefined,
  isReading: false,
});

export function withText(state: State, input: string | Uint8Array): State {
  const text = typeof input === "string" ? input : "";
  if (typeof input === "string" && !text.trim()) return { ...state, text, refusal: undefined };
  const read = onlyOne(readAny<Duel>("duel", input));
  if (!read.ok) return { ...refused(state, problems.describe(read.error)), text };
  const { board, symbols, notes } = read.value;
  const note = [t.readAs(board.width, board.height), ...notes.map(problems.describe)].join(" ");
  if (DIGITS.startsWith(symbols.join(""))) return { ...fresh(board), text, note };
  const likely = inLikelyColors(board, symbols, board.colors);
  return { ...fresh({ ...board, cells: likely.cells }), text, note, symbols: likely.symbols };
}

function withPicture(state: State, reply: Reply): State {
  if (!reply.ok) return refused(state, t.pictureProblems[reply.error]);
  const { url, reading } = reply.value;
  if (!reading.ok) {
    const { code, guess } = reading.error;
    return { ...refused(state, t.pictureProblems[code]), picture: { url, frame: guess } };
  }
  const { grid, colors, doubts, frame } = reading.value;
  const picture = { url, frame };
  const board = asDuel({ ...grid, colors: Math.max(USUAL_COLORS, colors.length) });
  // Joined corners may be one misread tile, which a tap can mend. A wrong size cannot be.
  const checked = checkDuel(board);
  if (!checked.ok && checked.error.code !== "joined-corners") {
    return { ...refused(state, problems.describe(checked.error)), picture };
  }
  return { ...fresh(board), colors, doubts, picture };
}

export function createPictures(current: () => State, change: Change) {
  const reader = createPictureReader();

  function read(source: PictureRequest["source"], frame?: Frame): void {
    const waiting = { ...refused(current(), t.pictureProblems.reading), isReading: true };
    change(waiting);
    reader.read({ game: "duel", source, frame }, (reply) => {
      // Anything else that has taken the page meanwhile stays.
      if (current() === waiting) change(withPicture(waiting, reply));
    });
  }

  function markCorners(): void {
    const { url, frame } = current().picture!;
    const first = frame ?? { corners: UNKNOWN_CORNERS, width: 8, height: 7 };
    askCorners({ url, first, isSizeUnknown: false }, async (marked) =>
      read(await reader.sourceOf(url), marked),
    );
  }

  return { read, markCorners };
}
