import t from "#text/packs";
import play from "#text/play";
import type { AnyBoard } from "../../core/puzzle.ts";
import { draftOf, keepDraft, replaceDraft, shelveDraft } from "../../player/levels/draft.ts";
import type { LevelMatch } from "../../player/modes/level.ts";
import type { Services } from "../../player/play/match.ts";
import { isOversized, PACK_LIMITS, type Pack, writePack } from "../../reading/links/pack.ts";
import { button, fill, h, iconButton, set, setEnabled } from "../dom.ts";
import type { Face } from "../face.ts";
import { CLOSE, DOWN } from "../icons.ts";
import { thumbnail } from "../levels/thumbnail.ts";
import { share } from "../result/share.ts";
import { showNotice } from "../shell/notice.ts";
import "./packs.css";
import { pasteBox, picker, type SourceOptions } from "./sources.ts";
import { packMessage, packUrl } from "./words.ts";

const UP = "m7 14 5-5 5 5";

/** A board in its place, with buttons that move and remove it. `onEdit` says where the focus goes. */
function boardRow(
  face: Face,
  boards: readonly AnyBoard[],
  index: number,
  onEdit: (boards: readonly AnyBoard[], row: number, tool: number) => void,
): HTMLElement {
  const [board, number] = [boards[index]!, index + 1];
  const others = boards.toSpliced(index, 1);
  function mover(to: number, path: string, label: string, tool: number): HTMLElement {
    const move = () => onEdit(others.toSpliced(to, 0, board), to, tool);
    const element = iconButton("round", move, path, label);
    setEnabled(element, to in boards);
    return element;
  }
  const remove = () => onEdit(others, Math.min(index, others.length - 1), 2);
  return h(
    "li",
    {},
    thumbnail(face, board),
    h("span", {}, t.board(number), h("small", {}, face.describeBoard(board))),
    mover(index - 1, UP, t.earlier(number), 0),
    mover(index + 1, DOWN, t.later(number), 1),
    iconButton("round once", remove, CLOSE, t.remove(number)),
  );
}

/**
 * The pack that is being made. Each change is made to the stored draft, so the player can go and
 * fetch a link, in this tab or another. `onShelve` is called when it has joined the player's packs.
 */
export function maker(
  face: Face,
  services: Services,
  campaign: readonly LevelMatch[],
  onShelve: () => void,
) {
  const { puzzle } = face;
  let pack = draftOf(services.saves, puzzle);
  /** What "Start a new pack" has just put away. */
  let cleared: Pack<AnyBoard> | undefined;
  let notice: HTMLElement | undefined;
  const code = () => writePack(puzzle, pack);

  const title = h("input", { type: "text", maxlength: PACK_LIMITS.title, dir: "auto" });
  const list = h("ol", "rows");
  const count = h("span", { role: "status" });
  const clear = button("link", () => {
    catchUp();
    replace(cleared ?? { title: "", boards: [] }, cleared ? undefined : pack);
  });
  const link = h("input", { type: "text", readonly: "" });
  const trial = h("a", "button", t.play);
  const shared = h("div", { class: "sent", role: "status" });
  const sending = h(
    "div",
    "sending",
    h("label", "entry", t.link, link),
    h("div", "actions", trial, button("button primary once", send, t.share)),
    shared,
  );

  function shelve(): void {
    shelveDraft(services, puzzle);
    onShelve();
  }

  function send(): void {
    catchUp();
    shelve();
    share(packMessage(puzzle.id, pack.title, pack.boards.length, code()), shared);
  }

  /** Takes up what another tab has made of the draft. True if it has changed. */
  function catchUp(): boolean {
    const stored = draftOf(services.saves, puzzle);
    if (writePack(puzzle, stored) === code()) return false;
    [pack, cleared] = [stored, undefined];
    show();
    return true;
  }

  function replace(next: Pack<AnyBoard>, putAway?: Pack<AnyBoard>): void {
    replaceDraft(services, puzzle, next);
    change(next, putAway);
    onShelve();
  }

  function open(next: Pack<AnyBoard>): void {
    replace(next);
    title.focus();
  }

  function edit(boards: readonly AnyBoard[], row: number, tool: number): void {
    // The row that was pressed may be another board by now.
    if (!catchUp()) change({ ...pack, boards });
    (list.children[row]?.querySelectorAll("button")[tool] ?? title).focus();
  }

  function show(before?: Pack<AnyBoard>): void {
    const { boards } = pack;
    if (title.value !== pack.title) title.value = pack.title;
    if (boards !== before?.boards) {
      fill(list, ...boards.map((_, index) => boardRow(face, boards, index, edit)));
      fill(count, boards.length ? t.holds(boards.length) : t.none);
    }
    fill(clear, cleared ? play.bringBack : t.clear);
    clear.hidden = !cleared && boards.length === 0;
    sending.hidden = boards.length === 0;
    link.value = packUrl(puzzle.id, code());
    set(trial, { href: `#pack=${code()}` });
    fill(shared);
  }

  function change(next: Pack<AnyBoard>, putAway?: Pack<AnyBoard>): void {
    const before = pack;
    [pack, cleared] = [next, putAway];
    notice?.remove();
    keepDraft(services, puzzle, pack);
    show(before);
  }

  const options: SourceOptions = {
    face,
    services,
    campaign,
    add(added) {
      catchUp();
      const boards = [...pack.boards, ...added];
      const fits = !isOversized(puzzle, boards);
      if (fits) change({ ...pack, boards });
      else options.refuse(t.oversized(PACK_LIMITS));
      return fits;
    },
    refuse(reason) {
      notice?.remove();
      notice = showNotice(element, reason);
    },
  };

  title.oninput = () => {
    const typed = title.value;
    catchUp();
    change({ ...pack, title: typed });
  };
  link.oncopy = shelve;
  link.onfocus = () => link.select();
  // The boards come after the ways to add them, so that adding one moves nothing under the thumb.
  const form = h(
    "section",
    "sheet",
    h("h2", {}, t.make),
    h("p", "faint", t.intro(PACK_LIMITS.boards)),
    h("label", "entry", t.title, title),
    picker(options),
    pasteBox(options),
    h("p", "holding", count, clear),
    list,
    sending,
  );
  const element = h("div", {}, form);
  show();
  return { element, catchUp, open };
}
