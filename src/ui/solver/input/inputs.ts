// Text, files and pictures: the ways in, what became of them, and the check of a picture's reading.

import t from "#text/solver";
import { type Frame, readable } from "../../../pictures/frame.ts";
import type { PictureRequest } from "../../../worker/picture.ts";
import type { Dialog } from "../../shell/dialog.ts";
import { readFile, readPicture, readText, refuse } from "../actions.ts";
import type { Kit } from "../kit.ts";
import { type Dispatch, draftOf, pictureOf, type State, textOf } from "../state.ts";
import { createCheck } from "./check.ts";
import { askCorners, UNKNOWN_CORNERS } from "./corners.ts";
import { createImporter } from "./importer.ts";
import { createPictureReader } from "./picture-reader.ts";
import { createReport } from "./report.ts";

/** `onChecked` is called as the check goes, since the focus then needs another place. */
export function createInputs(kit: Kit, dispatch: Dispatch, onChecked: () => void) {
  let state: State;
  const reader = createPictureReader();
  let dialog: Dialog | undefined;
  const importer = createImporter({
    onText: (text) => dispatch(readText(kit, text)),
    onFile: (bytes) => dispatch(readFile(kit, bytes)),
    onPicture: send,
  });
  const report = createReport(kit, dispatch, markCorners);
  const check = createCheck(kit, dispatch, markCorners, onChecked);

  function send(source: PictureRequest["source"], frame?: Frame): void {
    const before = state;
    const { board } = draftOf(state);
    dispatch(refuse({ of: "file", problem: "reading" }));
    const options = kit.pictureOptions?.(board, frame);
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
      first: known ?? { ...readable(board), corners: UNKNOWN_CORNERS },
      cause: unread?.guess && t.pictureProblems[unread.code],
      isSizeUnknown: unread?.code === "unknown-size",
    };
    dialog = askCorners(question, async (frame) => send(await reader.sourceOf(url), frame));
  }

  function show(next: State): void {
    const last: State | undefined = state;
    state = next;
    const isNew = !last || next.refusal !== last.refusal || draftOf(next) !== draftOf(last);
    if (isNew) {
      // A reading or a marking under way is dropped once anything else has taken the page.
      reader.stop();
      dialog?.element.close();
      importer.show(textOf(state));
      report.show(state);
    }
    if (isNew || next.brush !== last.brush) check.show(state);
  }

  return { importer: importer.element, report: report.element, check, show };
}
