import t from "#text/coach";
import play from "#text/play";
import { sceneOf, squaresOf } from "../../player/scene.ts";
import { chip } from "../boards/colors.ts";
import { picture } from "../boards/views.ts";
import "../coach/coach.css";
import { button, h } from "../dom.ts";
import type { Table } from "./table.ts";

/** Both routes through a challenge, side by side, once the receiver has finished. */
export function showVersus(table: Table): void {
  const { match, run, status } = table.snapshot();
  const { start, rival } = match;
  if (!rival || status !== "won") return;
  const side = (name: string, moves: readonly number[]) =>
    h(
      "figure",
      {},
      h("figcaption", {}, h("b", {}, name), ` ${play.moveCount(moves.length)}`),
      start.game === "flood"
        ? h("p", "route", ...moves.map((move) => chip(move)))
        : picture(sceneOf(start), squaresOf(moves)),
    );
  const pair = h("div", "versus pair", side(t.versus.you, run.moves), side(t.versus.sender, rival));
  const compare = button("link", () => pair.scrollIntoView({ block: "center" }), t.versus.compare);
  table.aside.prepend(pair);
  table.append(h("b", {}, `${t.versus.verdict(rival.length - run.moves.length)}. `), compare);
}
