import play from "#text/play";
import text from "#text/record";
import { withPackName } from "../../player/levels/pack-ids.ts";
import type { Services } from "../../player/play/match.ts";
import {
  bringBack,
  bringForward,
  discard,
  type Unfinished,
  unfinishedGame,
} from "../../player/play/unfinished.ts";
import { gameName } from "../../puzzles/names.ts";
import { h, iconButton } from "../dom.ts";
import { faceOf, modeFaceOf } from "../faces.ts";
import { CLOSE } from "../icons.ts";
import { thumbnail } from "../levels/thumbnail.ts";
import type { Look } from "../listings.ts";
import { siteUrl } from "../routes.ts";
import { offerBack } from "../undoable-rows.ts";

const t = text.unfinished;

/** One unfinished game, to go on with or to discard. A discard can be taken back. */
export function unfinishedRow(
  { saves, now }: Services,
  game: Unfinished,
  onChange: () => void,
  { face, modeFace, turn }: Look = {
    face: faceOf(game.match.start),
    modeFace: modeFaceOf(game.match),
  },
): HTMLElement {
  const { id, run } = game;
  const match = withPackName(saves, game.match);
  const title = `${gameName(match.puzzle.id)} · ${modeFace.title(match)}`;
  const progress = [
    play.moveCount(run.moves.length),
    turn?.(match, run.moves),
    id !== match.id && t.other,
  ]
    .filter(Boolean)
    .join(", ");
  const link = h(
    "a",
    {
      href: siteUrl(modeFace.address(match).join("")),
      "aria-label": t.resume(`${title}, ${progress}`),
    },
    thumbnail(face, match.start, run.moves),
    h("span", {}, h("b", {}, title), h("small", {}, progress)),
  );
  link.onclick = () => bringForward(saves, game);

  function drop(): void {
    // Another tab may have played on, with its storage event still on the way.
    const latest = unfinishedGame(saves, id, [match.mode]);
    if (latest) {
      discard(saves, latest);
      offerBack(row, t.discarded, () => {
        bringBack(saves, latest, now());
        onChange();
      });
    }
    onChange();
  }
  const row = h("li", {}, link, iconButton("round", drop, CLOSE, t.discard(title)));
  return row;
}
