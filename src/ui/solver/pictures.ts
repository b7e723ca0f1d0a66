// The page's side of reading a picture.
import t from "#text/solver";
import { MAX_PICTURE } from "../../pictures/files/file.ts";
import { cornersOf, type Frame, readable } from "../../pictures/frame.ts";
import type { PictureReply, PictureRequest } from "../../worker/picture.ts";
import type { Dialog } from "../shell/dialog.ts";
import { readPicture, refuse } from "./actions.ts";
import { askCorners } from "./corners.ts";
import type { Kit } from "./kit.ts";
import { type Dispatch, draftOf, pictureOf, type State } from "./state.ts";
import { loadImage } from "./straighten.ts";

const MIDDLE = cornersOf({ left: 0.15, top: 0.3, right: 0.85, bottom: 0.7 });

export function createPictures(kit: Kit, dispatch: Dispatch) {
  let state: State;
  let worker: Worker | undefined;
  let dialog: Dialog | undefined;
  /** Sharper than the state's copy, but gone after a reload. */
  let original: { readonly id: number | undefined; readonly file: Blob } | undefined;

  function send(source: PictureRequest["source"], frame?: Frame): void {
    const before = state;
    const { board } = draftOf(state);
    dispatch(refuse({ of: "file", problem: "reading" }));
    worker = new Worker(new URL("../../worker/picture.ts", import.meta.url), { type: "module" });
    worker.onerror = () => dispatch(refuse({ of: "file", problem: "reader-failed" }));
    worker.onmessage = ({ data: reply }: MessageEvent<PictureReply>) => {
      dispatch(readPicture(kit, reply, frame && before));
      if (source instanceof Blob) original = { id: pictureOf(state)?.id, file: source };
      if (state.refusal?.of === "picture" && state.refusal.problem.guess) markCorners();
    };
    const options = kit.pictureOptions(board, frame);
    worker.postMessage({
      likely: board.tiles,
      ...options,
      game: board.game,
      source,
      frame,
    } satisfies PictureRequest);
  }

  function markCorners(): void {
    const { id, url } = pictureOf(state)!;
    const { board, scan } = draftOf(state);
    const unread = state.refusal?.of === "picture" ? state.refusal.problem : undefined;
    const known = unread ? unread.guess : scan?.frame;
    const question = {
      url,
      first: known ?? { ...readable(board), corners: MIDDLE },
      cause: unread?.guess && t.pictureProblems[unread.code],
      isSizeUnknown: unread?.code === "unknown-size",
    };
    dialog = askCorners(question, async (frame) =>
      send(
        original?.id === id ? original.file : await loadImage(url).then(createImageBitmap),
        frame,
      ),
    );
  }

  return {
    markCorners,
    read(file: Blob): void {
      if (file.size > MAX_PICTURE) dispatch(refuse({ of: "file", problem: "too-heavy" }));
      else send(file);
    },
    /** A reading or a marking under way is dropped once anything else has taken the page. */
    show(next: State): void {
      if (state && (next.refusal !== state.refusal || draftOf(next) !== draftOf(state))) {
        worker?.terminate();
        dialog?.element.close();
      }
      state = next;
    },
  };
}
