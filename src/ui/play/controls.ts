import t from "#text/play";
import type { Action } from "../../player/play/run.ts";
import type { Snapshot } from "../../player/play/session.ts";
import { button, h, icon, set, setEnabled } from "../dom.ts";
import { BULB, CHECK, PLUS, RESTART, STEPS, UNDO } from "../icons.ts";
import type { GameOptions } from "./game.ts";

export interface Controls {
  /** Restart and New board, which go above the board, far from Undo. */
  readonly tools: HTMLElement[];
  readonly actions: HTMLElement;
  /** By key name. */
  readonly commands: Record<string, (() => void) | undefined>;
  show(snapshot: Snapshot): void;
}

/** The buttons and keys that a match's mode allows. */
export function createControls(
  { match, face, modeFace, site }: GameOptions,
  act: (action: Action) => void,
): Controls {
  const { mode, puzzle, start } = match;
  const does = (type: Exclude<Action["type"], "move">) => () => act({ type });
  const undo = button("button undo", does("undo"), icon(UNDO), face.undo);
  const tutor = button("button", does("tutor"), icon(STEPS), t.tutor);
  const main = mode.check
    ? button("button main once", does("check"), icon(CHECK), t.check)
    : button("button main", does("hint"), icon(BULB), t.hint);
  const tools = [button("tool", does("restart"), icon(RESTART), t.restart)];
  if (site && modeFace.hasNewBoard) {
    tools.push(button("tool once", () => site.newBoard(), icon(PLUS), t.newBoard));
  }
  const ownKeys = mode.check ? { Enter: does("check") } : { h: does("hint"), z: does("undo") };
  const hasTutor = mode.allows("hint", match) && puzzle.hasTutor?.(start);
  return {
    tools,
    actions: h("div", "actions", mode.allows("undo", match) && undo, main, hasTutor && tutor),
    commands: { Backspace: does("undo"), Delete: does("undo"), ...ownKeys },
    show({ run, scene, status }) {
      const isPlaying = status === "playing";
      const isWorthChecking = scene.isSolved && run.moves.length <= (modeFace.limit ?? 0);
      setEnabled(undo, isPlaying && run.moves.length > 0);
      setEnabled(main, isPlaying);
      main.classList.toggle("primary", isPlaying && isWorthChecking);
      set(tutor, { "aria-pressed": !!run.isTutored });
    },
  };
}
