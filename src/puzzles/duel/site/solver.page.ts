import { find, services, startShell } from "../../../site/shell.ts";
import { replaceAddress } from "../../../ui/address.ts";
import { explain } from "../../../ui/shell/refusal.ts";
import { createEditor } from "../editor/editor.ts";
import { addressOf, fresh, readState, type State } from "../editor/state.ts";
import { SAMPLE } from "../sample.ts";
import "../../../site/styles/named-heading.css";

const editor = createEditor(services.solver, change);

/** The address holds all but the picture, so a reload loses no move. */
function change(state: State): void {
  editor.show(state);
  if (!state.refusal) replaceAddress(addressOf(state));
}

function openAddress(): void {
  const read = readState(location.hash);
  const refusal = read.ok ? undefined : explain(read.error);
  editor.show((read.ok && read.value) || { ...fresh(SAMPLE), refusal });
}

startShell();
find(".table").append(editor.element);
addEventListener("hashchange", openAddress);
openAddress();
