import type { Services } from "../../player/play/match.ts";
import { type Unfinished, unfinishedGames } from "../../player/play/unfinished.ts";
import { ALL_MODES } from "../faces.ts";
import type { Listing } from "../listings.ts";
import { fillRows } from "../undoable-rows.ts";
import { unfinishedRow } from "./unfinished-row.ts";

const FIRST_ROWS = 4;
const MORE_ROWS = 20;

/** Lists the latest unfinished games, and more on request. Only a game that changes is drawn again. */
export function createCarryOn(
  section: HTMLElement,
  services: Services,
  listings: readonly Listing[],
  onChange: () => void,
) {
  const list = section.querySelector("ul")!;
  const more = section.querySelector("button")!;
  const looks = new Map(listings.map((listing) => [listing.modeFace.mode, listing]));
  const modes = [...ALL_MODES, ...looks.keys()];
  const rows = new WeakMap<Unfinished, HTMLElement>();
  let games: Unfinished[] = [];
  let most = FIRST_ROWS;

  function rowOf(game: Unfinished): HTMLElement {
    const row =
      rows.get(game) ?? unfinishedRow(services, game, onChange, looks.get(game.match.mode));
    rows.set(game, row);
    return row;
  }

  function render(): void {
    games = unfinishedGames(services.saves, modes, most + 1, games);
    fillRows(list, games.slice(0, most).map(rowOf));
    more.hidden = games.length <= most;
    section.hidden = !list.hasChildNodes();
  }

  more.onclick = () => {
    const seen = list.childElementCount;
    most += MORE_ROWS;
    render();
    list.children[seen]?.querySelector("a")?.focus();
  };
  return render;
}
