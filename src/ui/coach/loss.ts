import t from "#text/coach";
import type { Loss } from "../../core/coach.ts";
import type { Snapshot } from "../../player/play/session.ts";
import { button, h } from "../dom.ts";
import type { CoachFace, Guidance } from "../face.ts";
import type { Game } from "../play/types.ts";
import { openSideBySide } from "../result/replay.ts";

/** Why par is gone: a short reason on the board, or else a way to the two best lines. */
export function explainLoss(
  game: Game,
  own: CoachFace,
  { run, scene }: Snapshot,
  { parLine, ownLine, reason }: Loss,
  remedy: string,
): Guidance {
  const lead = [h("b", {}, t.parGone), " "];
  const left = Math.max(0, parLine.length - run.moves.length);
  const why = reason && own.reason?.({ board: scene.board, reason, left, isPar: true });
  if (why) return { ...why, words: [...lead, ...why.words, ` ${remedy}`] };
  const lines = [
    { name: t.ownLine, route: ownLine },
    { name: t.parLine, route: parLine },
  ];
  const parting = parLine.findIndex((move, index) => move !== ownLine[index]);
  const compare = button("link", () => openSideBySide(game, lines, parting + 1), t.compare);
  return { words: [...lead, `${t.bestNow(ownLine.length)} ${remedy} `, compare] };
}
