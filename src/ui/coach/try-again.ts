import text from "#text/coach";
import type { ReviewedMove } from "../../core/coach.ts";
import type { AnyBoard } from "../../core/puzzle.ts";
import { sceneOf } from "../../core/scene.ts";
import { type Child, fill, h } from "../dom.ts";
import type { Reviewing } from "../face.ts";
import { listenForKeys } from "../play/keys.ts";

const t = text.review;

interface Position {
  readonly board: AnyBoard;
  /** Which move of the run this is, from 1. */
  readonly number: number;
  /** Its `line` is known. */
  readonly reviewed: ReviewedMove;
}

/** One position to play again. Any move that keeps the minimum passes; others are taken back. */
export function tryAgain(
  { body, face, solver, signal, timeLimit, isLettered }: Reviewing,
  { board, number, reviewed }: Position,
  actions: readonly Child[],
): void {
  const { rules } = face.puzzle;
  const needed = reviewed.line!.length - 1;
  const note = h("p", { class: "note", role: "status" }, t.find(number));
  const view = face.createView(board, { isLettered, onMove });
  const parts = [view.legend, view.board, note, view.controls, h("div", "actions", ...actions)];
  const root = h("div", "review retry", ...parts);
  let scene = sceneOf(rules, board);
  let judging = new AbortController();

  /** A review need not list every best move, so any other is put to the solver. */
  async function judge(move: number, after: AnyBoard): Promise<"right" | "wrong" | "notProven"> {
    if (reviewed.best.includes(move)) return "right";
    const found = await solver("solve", after, { signal: judging.signal, timeLimit });
    if (!found || found.status === "unknown") return "notProven";
    if (found.status === "unsolvable" || found.lowerBound > needed) return "wrong";
    return found.moves.length > needed ? "notProven" : "right";
  }

  async function onMove(move: number): Promise<void> {
    if (!scene.legal.includes(move)) {
      const cause = face.whyNot?.(board, move);
      if (cause && scene.legal.length > 0) fill(note, cause);
      return;
    }
    judging.abort();
    judging = new AbortController();
    fill(note, text.thinking);
    const [after, name] = [sceneOf(rules, board, [move]), face.moveName(board, move)];
    const verdict = await judge(move, after.board);
    if (verdict !== "right") return fill(note, t[verdict](name));
    scene = { ...after, legal: [] };
    view.show(scene);
    fill(note, h("b", {}, t.right(name, needed)));
  }

  signal.addEventListener("abort", () => judging.abort());
  view.show(scene);
  fill(body, root);
  listenForKeys({ root, view, signal });
  view.focus();
}
