import { tint } from "../../../ui/colors/colors.ts";
import { h, set, setText, setVariables, spoken } from "../../../ui/dom.ts";
import { FREE, isOver, marginOf, PLAYERS, type Player, type Position, tilesOf } from "../rules.ts";
import t from "../words/en/play.ts";
import "./scores.css";

/** Each player's tiles, whose turn it is, and a bar that shows how the board is shared. */
export function createScores() {
  const sides = PLAYERS.map((player) => {
    const badge = h("span", { class: "badge", "aria-hidden": true }, `${player}`);
    const [name, tiles, lead, turn] = [h("span"), h("b"), h("small"), spoken("")];
    const card = h("p", { "data-player": player }, badge, name, tiles, lead, turn);
    return { player, card, name, tiles, lead, turn, share: h("span", { "data-player": player }) };
  });
  const bar = h(
    "div",
    { class: "shares", "aria-hidden": true },
    ...sides.map(({ share }) => share),
  );
  const element = h("div", "scores", ...sides.map(({ card }) => card), bar);

  function show(position: Position, nameOf: (player: Player) => string): void {
    for (const { player, card, name, tiles, lead, turn, share } of sides) {
      const [owned, margin] = [tilesOf(position, player), marginOf(position, player)];
      const isToMove = position.turn === player && !isOver(position);
      for (const part of [card, share]) tint(part, position.colorOf[player]);
      card.classList.toggle("to-move", isToMove);
      setText(name, nameOf(player));
      setText(tiles, `${owned}`);
      setText(lead, margin > 0 ? `+${margin}` : "");
      setText(turn, isToMove ? t.toMove : "");
      setVariables(share, { share: owned / position.owners.length });
    }
    set(bar, { title: t.free(tilesOf(position, FREE)) });
  }

  return { element, show };
}
