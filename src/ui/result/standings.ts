import play from "#text/play";
import t from "#text/result";
import {
  allResults,
  ownFinish,
  type Standing,
  setRemoved,
  winningFriends,
} from "../../player/friends/friends.ts";
import { migrateNames } from "../../player/friends/names.ts";
import { isPractice } from "../../player/friends/standings.ts";
import type { Finish, Friend } from "../../player/storage/saves.ts";
import { MAX_NAME } from "../../reading/links/name.ts";
import { button, type Child, fill, h, hasFocus, iconButton, set } from "../dom.ts";
import { CLOSE, PLAY } from "../icons.ts";
import { nameField, ownName } from "../shell/name-field.ts";
import { aidsInWords } from "./outcome.ts";
import { openReplay } from "./replay.ts";
import { FEWEST_MOVES, type Scoring } from "./scoring.ts";
import { share } from "./share.ts";
import { standingsText } from "./share-text.ts";
import type { Ranked } from "./types.ts";

/** `bdi` keeps a name in a right-to-left script from turning the words around it. */
const nameOf = ({ name }: Friend): HTMLElement => h("bdi", {}, name || play.friend);

function score(scoring: Scoring, finish: Finish, isUncounted: boolean): HTMLElement {
  return h(
    "span",
    "score",
    h("b", {}, scoring.inWords(finish.moves)),
    h("small", {}, aidsInWords(finish)),
    isUncounted && h("small", {}, t.notCounted),
  );
}

const numbersOf = ({ moves, route }: Finish) => ({
  "data-moves": route?.length ?? moves,
  "data-rank": moves,
});

/** The player's own row is where their name is asked for. */
function createOwnRow({ services: { saves }, reload, scoring = FEWEST_MOVES }: Ranked) {
  const field = nameField(saves, reload);
  field.placeholder = t.yourName;
  const result = h("span");
  const row = h("li", "own", field, result);
  function show(finish: Finish, isUncounted: boolean): void {
    set(row, { "data-friend": ownName(saves), ...numbersOf(finish) });
    fill(result, score(scoring, finish, isUncounted));
    if (!hasFocus(field)) field.value = ownName(saves);
  }
  return { row, show };
}

/** The button that sends the whole table, beside the names of all who are in it. */
function createSender(game: Ranked) {
  const who = h("p", { id: "standings-sent" });
  const status = h("div", { class: "shared", role: "status" });
  const send = button("button once", () => share(standingsText(game), status), t.shareStandings);
  set(send, { "aria-describedby": who.id });
  const element = h("div", "sender");
  function show(snapshot: Standing): void {
    const results = allResults(game.services.saves, snapshot);
    const self = game.services.saves.get("player", "self")?.player;
    // The marks do for plain text what `bdi` does.
    const names = results.map(({ player, name }) =>
      player === self ? t.yourself : `\u2068${name || play.friend}\u2069`,
    );
    fill(who, t.sends(names));
    if (results.every(({ player }) => player === self)) fill(element);
    else if (!send.parentNode) fill(element, who, send, status);
  }
  return { element, show };
}

/** A board's table. Until `isFinished` it has the friends' counts, and no way to their moves. */
export function createStandings(game: Ranked, isFinished: boolean) {
  const {
    match,
    services: { saves },
    reload,
    scoring = FEWEST_MOVES,
  } = game;
  const own = isFinished ? createOwnRow(game) : undefined;
  const list = h("ol", { "aria-label": t.standings, tabindex: -1 });
  const note = h("p", "faint");
  const sender = isFinished ? createSender(game) : undefined;
  const heading = !isFinished && h("h2", {}, t.toBeat);
  const element = h("div", "standings", heading, list, sender?.element, note);
  const wasNamed = !!ownName(saves);
  let shown = "";
  migrateNames(saves);

  function changeRemoved(change: Parameters<typeof setRemoved>[1]): void {
    list.focus();
    setRemoved(saves, change);
    reload();
  }

  function rowOf(friend: Friend, mine: Finish | undefined): HTMLElement {
    const name = friend.name || play.friend;
    const remove = () => changeRemoved((removed) => [...removed, friend.player]);
    const tools: Child[] = [
      iconButton("round", () => openReplay(game, mine?.route, friend), PLAY, t.watch(name)),
      iconButton("round", remove, CLOSE, t.remove(name)),
    ];
    const finish = { ...friend, moves: scoring.of(match.start, friend.route) };
    const attributes = { "data-friend": friend.name, ...numbersOf(finish) };
    return h(
      "li",
      attributes,
      nameOf(friend),
      ...(isFinished ? tools : []),
      score(scoring, finish, isPractice(friend)),
    );
  }

  function show(snapshot: Standing): void {
    const mine = own && ownFinish(snapshot);
    if (mine) own.show(mine, snapshot.result?.counted === false && snapshot.friends.length > 0);
    const removed = new Set(saves.get("player", "self")?.removed);
    const gone = (saves.get("standings", match.id)?.results ?? []).filter(({ player }) =>
      removed.has(player),
    );
    const state = JSON.stringify([snapshot.friends, mine, gone.length]);
    if (state === shown) return;
    shown = state;
    if (snapshot.friends.length || gone.length) sender?.show(snapshot);
    const rows = winningFriends(saves, match).map((friend) => rowOf(friend, mine));
    const scoreOf = (row: HTMLElement) => Number(row.dataset.rank);
    if (mine) rows.unshift(own.row);
    rows.sort((a, b) => scoreOf(a) - scoreOf(b));
    for (const row of rows)
      row.setAttribute(
        "value",
        `${rows.findIndex((other) => scoreOf(other) === scoreOf(row)) + 1}`,
      );
    fill(list, ...rows);
    const bringBack = () =>
      changeRemoved((all) => all.filter((id) => !gone.some(({ player }) => player === id)));
    fill(
      note,
      (!wasNamed || snapshot.friends.length > 0) && `${scoring.proof} `,
      !wasNamed && isFinished && `${t.nameLimit(MAX_NAME)} `,
      isFinished && gone.length > 0 && button("link", bringBack, t.showRemoved(gone.length)),
    );
  }

  return { element, show };
}
