import words from "#text/solver";
import { createStore } from "../../../player/storage/store.ts";
import { find, main, services, startShell } from "../../../site/shell.ts";
import { replaceAddress } from "../../../ui/address.ts";
import { explain } from "../../../ui/shell/refusal.ts";
import { createEditor } from "../editor/editor.ts";
import { addressOf, fresh, readState, type State } from "../editor/state.ts";
import { SAMPLE } from "../sample.ts";
import "../../../site/styles/named-heading.css";

interface Saved extends State {
  /** The page's fragment, by which a reload is told from another link. */
  readonly address: string;
}

const key = `solver:${main.dataset.named ?? "duel"}`;
// The tab keeps the text and the picture. With no storage, the address still holds the game.
const store = createStore(
  () => sessionStorage,
  () => {},
);
const editor = createEditor(services.solver, change);

function change(state: State): void {
  editor.show(state);
  if (!state.refusal) replaceAddress(addressOf(state));
  const refusal = state.isReading ? words.pictureProblems.interrupted : state.refusal;
  const saved: Saved = { ...state, refusal, isReading: false, address: location.hash };
  if (!store.write(key, saved)) store.remove(key);
}

function openAddress(): void {
  const read = readState(location.hash);
  const refusal = read.ok ? undefined : explain(read.error);
  editor.show((read.ok && read.value) || { ...fresh(SAMPLE), refusal });
  store.remove(key);
}

startShell();
find(".table").append(editor.element);
addEventListener("hashchange", openAddress);
const saved = store.read<Saved>(
  key,
  ({ board }) => board.cells.length === board.width * board.height,
);
if (saved && [saved.address, ""].includes(location.hash)) change(saved);
else openAddress();
