import t from "#text/play";
import type { Snapshot } from "../../player/play/session.ts";
import { button, type Child, fill, h, spoken } from "../dom.ts";
import type { GameOptions } from "./types.ts";

/** What the latest move, undo or restart did, for those who cannot see it. */
function newsOf({ face }: GameOptions, { lastAction, scene, run, status }: Snapshot): string {
  if (!lastAction || lastAction.before.scene === scene) return "";
  const { action, before } = lastAction;
  const words: Record<string, string> = t.done;
  const done =
    action.type === "move" ? face.describeMove(before.scene, action.move) : words[action.type];
  const standing = `${face.describeScene(scene)} ${t.movesMade(run.moves.length)} `;
  return `${run.left ? "" : done} ${status === "playing" ? standing : ""}`;
}

function promptOf({ face, modeFace, bringBack }: GameOptions, snapshot: Snapshot): Child {
  const { match, run, status, isSolverMissing, range } = snapshot;
  if (status !== "playing") return "";
  if (run.left) return t.done.restart;
  if (bringBack && !run.began) return t.dealt;
  if (run.moves.length === 0 && isSolverMissing && !range) return t.trouble["not-loaded"];
  return modeFace.prompt?.(snapshot) ?? (run.moves.length === 0 && face.goal(match.start));
}

/** The line under the board. The offer of a game that was left outlasts the words beside it. */
export function createMessage(options: GameOptions, restore: () => void) {
  const line = h("span", { role: "status", "aria-atomic": false });
  const offer = button("link", restore, t.bringBack);
  let answered: Snapshot["lastAction"];
  const element = h("p", "message", line);
  return {
    element,
    /** Words that stay until the next snapshot. */
    say: (words?: string) => words && fill(line, words),
    /** `guidance` is what the coach says, which comes before the game's own words. */
    show(snapshot: Snapshot, guidance: Child[] | undefined) {
      const { run, lastAction, advice, status } = snapshot;
      if (!run.left && !(options.bringBack && !run.began)) offer.remove();
      else if (!offer.isConnected) element.append(offer);
      const news = advice ? "" : newsOf(options, snapshot);
      const isAwaitingCoach = !guidance && (run.hintStep || status !== "playing");
      if (isAwaitingCoach) return;
      // As one node, so that a screen reader gets one announcement.
      const words = h(
        "span",
        {},
        news && spoken(news),
        ...(guidance ?? [promptOf(options, snapshot)]),
      );
      if (lastAction !== answered || !words.isEqualNode(line.firstChild)) fill(line, words);
      answered = lastAction;
    },
  };
}
