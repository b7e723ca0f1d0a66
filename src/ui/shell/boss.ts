import t from "#text/play";
import { h, icon, iconButton } from "../dom.ts";
import { CLOSE, SHEET } from "../icons.ts";
import { load } from "../retry.ts";
import { sharedUrl } from "../routes.ts";

const DOUBLE_PRESS_MS = 500;

/** A window keeps its name through a reload, even with storage blocked. `site/html/boot.ts` reads it. */
const COVERED = "covered";

/** The cover is opaque without its cells, so they can come after the game. */
const loadSheet = () => load(() => import("./spreadsheet.ts"));

let cover: HTMLDialogElement | undefined;

/** A modal dialog: it lies over any other, blocks all input, and gives the focus back. */
export function showCover(): void {
  const favicon = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
  const { title } = document;
  const { href } = favicon;
  const { classList } = document.documentElement;
  const back = iconButton("round", () => cover?.close(), CLOSE, t.cover.back);
  cover = h(
    "dialog",
    { class: "cover", "data-boss-cover": "", "aria-label": t.cover.title },
    h("div", { class: "title", tabindex: -1, autofocus: "" }, icon(SHEET), t.cover.title, back),
  );
  cover.onclose = function () {
    (this as HTMLElement).remove();
    cover = undefined;
    window.name = "";
    classList.remove("covered");
    document.title = title;
    favicon.href = href;
  };
  window.name = COVERED;
  document.documentElement.hidden = false;
  document.title = t.cover.title;
  favicon.href = sharedUrl("sheet.svg");
  classList.add("covered");
  document.body.append(cover);
  cover.showModal();
  const shown = cover;
  loadSheet().then(({ spreadsheet }) => shown.append(spreadsheet()));
}

export function listenForBossKey(isOn: () => boolean): void {
  if (window.name === COVERED) showCover();
  let first: { at: number; dialog: HTMLDialogElement | null; focus: Element | null } | undefined;
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.ctrlKey || event.altKey || event.metaKey || !isOn()) return;
    const earlier = first && performance.now() - first.at <= DOUBLE_PRESS_MS ? first : undefined;
    // Left alone, Escape would close the cover.
    if (cover || earlier) event.preventDefault();
    if (event.repeat) return;
    const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
    first = earlier ? undefined : { at: performance.now(), dialog, focus: document.activeElement };
    if (!earlier) return void loadSheet();
    if (cover) return cover.close();
    if (earlier.dialog?.isConnected && !earlier.dialog.open) {
      earlier.dialog.showModal();
      (earlier.focus as HTMLElement | null)?.focus();
    }
    showCover();
  });
}
