import result from "#text/result";
import t from "#text/solver";
import { isPlayable } from "../../../player/play/match.ts";
import type { Board } from "../../../puzzles/board.ts";
import { boardFragment, shareFragment, toText } from "../../../puzzles/board-text.ts";
import { gamePath } from "../../../puzzles/names.ts";
import { dialectOf, toTathamId } from "../../../puzzles/readers.ts";
import { button, fill, h, set } from "../../dom.ts";
import { faceOf } from "../../faces.ts";
import { copyOrShow, share } from "../../result/share.ts";
import { sharedUrl, siteUrl } from "../../routes.ts";
import type { Route } from "../state.ts";

/** The ways to take a board elsewhere. */
export function createExport() {
  let board: Board;
  let limit = 0;
  const playLink = h("a", "button", t.playIt);
  const copied = h("div", { role: "status" });

  function copyId(): unknown {
    const id = toTathamId(board, limit);
    return id ? copyOrShow(id, copied, t.copied) : fill(copied, t.noId);
  }

  const shareBoard = () => share(sharedUrl(gamePath(board.game) + shareFragment(board)), copied);
  const idButton = button("button", copyId, t.copyId);
  const actions = h(
    "div",
    "actions",
    playLink,
    button("button", shareBoard, result.share),
    button("button", () => copyOrShow(toText(board), copied, t.copied), t.copyText),
    idButton,
  );
  return {
    element: h("div", "stack export", actions, copied),
    show(next: Board, route: Route | undefined): void {
      if (next !== board) fill(copied);
      board = next;
      idButton.hidden = !dialectOf(board).tatham;
      limit = route?.moves.length ?? board.cells.length;
      const canPlay = route && isPlayable(faceOf(board).puzzle, board);
      set(playLink, {
        href: canPlay ? siteUrl(gamePath(board.game) + boardFragment(board)) : undefined,
      });
    },
  };
}
