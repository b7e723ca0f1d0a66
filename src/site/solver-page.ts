import { createStore } from "../player/storage/store.ts";
import type { Board } from "../puzzles/board.ts";
import { replaceAddress } from "../ui/address.ts";
import { addressOf, openLink } from "../ui/solver/address.ts";
import { createWakeLock } from "../ui/solver/answer/wake-lock.ts";
import { createEditor } from "../ui/solver/editor.ts";
import type { Kit } from "../ui/solver/kit.ts";
import { restore, save } from "../ui/solver/saved-state.ts";
import { type Action, draftOf, pictureOf, problemOf, routeOf, update } from "../ui/solver/state.ts";
import { find, main, services, startShell } from "./shell.ts";
import "./styles/named-heading.css";

const SAVE_MS = 500;

/** A page that looks like another game brings an editor of its own. */
export function startSolverPage<B extends Board>(own: Kit<B>, create = createEditor): void {
  const kit = own as unknown as Kit;
  const key = `solver:${main.dataset.named ?? main.dataset.game}`;
  const keepAwake = createWakeLock();
  // Each tab has a state of its own. With no storage, the address still holds the board.
  const store = createStore(
    () => sessionStorage,
    () => {},
  );
  let state = restore(kit, store, key, location.hash);
  let saveTimer = 0;
  let asked = location.hash;

  function saveNow(): void {
    clearTimeout(saveTimer);
    saveTimer = 0;
    save(store, key, state, location.hash);
  }

  function showInAddress(): void {
    const draft = draftOf(state);
    // The sample is nobody's board, and a link that was refused stays to be mended.
    const isSample = state.drafts.length === 1 && !/^#\w+=/.test(location.hash);
    if (isSample || state.refusal || problemOf(draft.board)) return;
    const address = addressOf(draft);
    if (address !== asked || address !== location.hash) replaceAddress(address);
    asked = address;
  }

  function dispatch(action: Action): void {
    const last = state;
    state = update(state, action, kit.missingFrom);
    editor.show(state);
    const route = routeOf(state);
    keepAwake(!!route && route.step > 0 && route.step < route.moves.length);
    showInAddress();
    // A picture that has left the page leaves the tab's storage at once.
    if (pictureOf(last) && !pictureOf(state)) saveNow();
    else saveTimer ||= window.setTimeout(saveNow, SAVE_MS);
  }

  startShell();
  const editor = create({ kit, dispatch, solver: services.solver });
  find(".table").append(editor.element);
  dispatch((first) => first);
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", saveNow);
  addEventListener("hashchange", ({ newURL }) => dispatch(openLink(kit, new URL(newURL).hash)));
}
