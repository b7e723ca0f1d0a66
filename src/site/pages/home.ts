import { LISTED } from "../../puzzles/names.ts";
import { setText } from "../../ui/dom.ts";
import { createToday } from "../../ui/home/today.ts";
import { linkForm } from "../../ui/link-form.ts";
import { hasListing, loadListings } from "../../ui/listings.ts";
import { dayTurn } from "../../ui/record/day-turn.ts";
import { load } from "../../ui/retry.ts";
import { find, services, startShell, watchClock } from "../shell.ts";
import "../styles/home.css";

/** Each part is told whether a move in another tab is all that has changed. */
const parts: ((isMove: boolean) => void)[] = [];

function add(part: (isMove: boolean) => void): void {
  parts.push(part);
  part(false);
}

function render(isMove = false): void {
  for (const part of parts) part(isMove);
}

async function addBoards(): Promise<void> {
  const [{ createPreview, createCarryOn, ALL_FACES }, listings] = await Promise.all([
    load(() => import("../../ui/home/boards.ts")),
    loadListings(),
  ]);
  for (const face of ALL_FACES) add(createPreview(find(`#${face.puzzle.id}`), services, face));
  for (const own of listings) {
    const { id } = own.face.puzzle;
    add(createToday(find(`#${id}`), services, own.scoring));
    add(createPreview(find(`#${id}`), services, own.face, own));
  }
  add(createCarryOn(find("#unfinished"), services, listings, () => render(true)));
}

startShell();
find(".elsewhere").append(linkForm());
add(() => setText(find(".day-turn"), dayTurn(services.now())));
for (const id of LISTED) if (!hasListing(id)) add(createToday(find(`#${id}`), services));
addEventListener("load", addBoards);
addEventListener("storage", ({ key }) => render(key?.includes(":run:")));
addEventListener("pageshow", ({ persisted }) => persisted && render());
watchClock(() => render());
