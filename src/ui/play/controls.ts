import t from "#text/play";
import type { Action } from "../../player/play/run.ts";
import type { Snapshot } from "../../player/play/session.ts";
import { button, h, icon, set, setEnabled } from "../dom.ts";
import { BULB, PENCIL, PLUS, RESTART, STEPS, UNDO } from "../icons.ts";
import type { GameOptions } from "./types.ts";

/** The buttons and keys that a match's mode allows. */
export function createControls(
  { match, face, modeFace, site }: GameOptions,
  act: (action: Action) => void,
) {
  const { mode, puzzle, start } = match;
  const does = (type: Exclude<Action["type"], "move" | "mode" | "mark">) => () => act({ type });
  const undo = button("button undo", does("undo"), icon(UNDO), face.undo);
  const tutor = button("button", does("tutor"), icon(STEPS), t.tutor);
  const hint = button("button main", does("hint"), icon(BULB), t.hint);
  const own = modeFace.createControls?.(act);
  const tools = [button("tool", does("restart"), icon(RESTART), t.restart)];
  if (site && modeFace.hasNewBoard && puzzle.deals) {
    tools.push(button("tool once", () => site.newBoard(), icon(PLUS), t.newBoard));
  }
  const hasTutor = mode.allows("tutor", match) && puzzle.hasTutor?.(start);
  const hasPencil = puzzle.hasPencil?.(start);
  const name = h("span", hasTutor ? "spoken" : "", t.pencil);
  const pencil = button("button pencil", does("pencil"), icon(PENCIL), name);
  const letters = own?.keys ?? {
    h: does("hint"),
    z: does("undo"),
    ...(hasPencil && { p: does("pencil") }),
  };
  const hasHint = mode.allows("hint", match);
  const aids = [mode.allows("undo", match) && undo, hasHint && hint];
  return {
    /** Restart and New board, which go above the board, far from Undo. */
    tools,
    actions: h(
      "div",
      "actions",
      ...aids,
      hasTutor && tutor,
      hasPencil && pencil,
      ...(own?.buttons ?? []),
    ),
    commands: { Backspace: does("undo"), Delete: does("undo"), ...letters },
    show(snapshot: Snapshot) {
      const { run, status } = snapshot;
      setEnabled(undo, status === "playing" && run.moves.length > 0);
      setEnabled(hint, status === "playing");
      set(tutor, { "aria-pressed": !!run.isTutored });
      set(pencil, { "aria-pressed": !!run.isPenciling });
      own?.show(snapshot);
    },
  };
}
