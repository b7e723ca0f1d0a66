// The page's side of reading a picture.
import t from "#text/solver";
import { cornersOf, type Frame, readable } from "../../pictures/frame.ts";
import type { PictureRequest } from "../../worker/picture.ts";
import type { Dialog } from "../shell/dialog.ts";
import { readPicture, refuse } from "./actions.ts";
import { askCorners } from "./corners.ts";
import type { Kit } from "./kit.ts";
import { createPictureReader } from "./picture-reader.ts";
import { type Dispatch, draftOf, pictureOf, type State } from "./state.ts";

const MIDDLE = cornersOf({ left: 0.15, top: 0.3, right: 0.85, bottom: 0.7 });

export function createPictures(kit: Kit, dispatch: Dispatch) {
  let state: State;
  const reader = createPictureReader();
  let dialog: Dialog | undefined;

  function send(source: PictureRequest["source"], frame?: Frame): void {
    const before = state;
    const { board } = draftOf(state);
    dispatch(refuse({ of: "file", problem: "reading" }));
    const options = kit.pictureOptions(board, frame);
    reader.read({ likely: board.tiles, ...options, game: board.game, source, frame }, (reply) => {
      dispatch(readPicture(kit, reply, frame && before));
      if (state.refusal?.of === "picture" && state.refusal.problem.guess) markCorners();
    });
  }

  function markCorners(): void {
    const { url } = pictureOf(state)!;
    const { board, scan } = draftOf(state);
    const unread = state.refusal?.of === "picture" ? state.refusal.problem : undefined;
    const known = unread ? unread.guess : scan?.frame;
    const question = {
      url,
      first: known ?? { ...readable(board), corners: MIDDLE },
      cause: unread?.guess && t.pictureProblems[unread.code],
      isSizeUnknown: unread?.code === "unknown-size",
    };
    dialog = askCorners(question, async (frame) => send(await reader.sourceOf(url), frame));
  }

  return {
    markCorners,
    read: (file: Blob) => send(file),
    /** A reading or a marking under way is dropped once anything else has taken the page. */
    show(next: State): void {
      if (state && (next.refusal !== state.refusal || draftOf(next) !== draftOf(state))) {
        reader.stop();
        dialog?.element.close();
      }
      state = next;
    },
  };
}
