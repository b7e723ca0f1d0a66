import t from "#text/solver";
import { place } from "../../core/grid.ts";
import { boxAround, cornersOf, projection } from "../../pictures/frame.ts";
import { type Box, heightOf, widthOf } from "../../pictures/pixels.ts";
import type { Draft } from "../../player/desk.ts";
import { placeName } from "../boards/tiles.ts";
import { button, fill, h, hasFocus, icon, set, setVariables } from "../dom.ts";
import { brushButton } from "./brushes.ts";
import type { Edit, Kit } from "./kit.ts";

/** More doubts than this are about the whole reading, and are not asked one by one. */
const MOST_ASKED = 12;

const ENLARGE = "M14 5h5v5M10 19H5v-5M19 5l-5.5 5.5M5 19l5.5-5.5";

export interface Check {
  /** The board in the picture, to stand beside the board as read. */
  readonly figure: HTMLElement;
  readonly element: HTMLElement;
  show(draft: Draft, url: string | undefined): void;
}

interface Handlers {
  readonly edit: Edit;
  pickUp(brush: string): void;
  onMarkCorners(): void;
  /** The panel is about to go, and the focus needs another place. */
  onDone(): void;
}

/** Shows the part of a picture within a box, which is in shares of its sides. */
function createCrop(label: string) {
  const image = h("img", { alt: label });
  const element = h("div", "crop", image);
  function show(url: string, box: Box): void {
    set(image, { src: url });
    setVariables(element, {
      left: box.left,
      top: box.top,
      across: widthOf(box),
      down: heightOf(box),
    });
  }
  return { element, show };
}

/** Lets a person hold the board against its picture, and settle each doubt with one tap. */
export function createCheck(kit: Kit, { edit, pickUp, onMarkCorners, onDone }: Handlers): Check {
  let draft: Draft;
  const [whole, detail] = [createCrop(t.yourPicture), createCrop(t.doubtedCell)];
  const figure = button(
    "figure",
    () => set(figure, { "aria-pressed": figure.ariaPressed !== "true" }),
    whole.element,
    icon(ENLARGE),
  );
  set(figure, { "aria-label": t.enlarge, "aria-pressed": false });
  const summary = h("p", { role: "status", tabindex: -1 });
  const question = h("p");
  const inks = h("div", "inks");
  const doubt = h("div", "doubt", detail.element, h("div", {}, question, inks));
  const guess = kit.createGuess(edit, pickUp);
  const accept = () => {
    onDone();
    edit({ ...draft, sight: undefined });
  };
  const actions = h(
    "div",
    "actions",
    button("button", onMarkCorners, t.markCorners),
    button("button", accept, t.looksRight),
  );
  const element = h(
    "section",
    { class: "check", "aria-label": t.check },
    summary,
    doubt,
    guess.element,
    actions,
  );

  function ask(cell: number, url: string): void {
    const { board, sight } = draft;
    const { frame, doubts } = sight!;
    const [row, column] = place(board, cell);
    const near = cornersOf({
      left: column - 1.25,
      top: row - 1.25,
      right: column + 0.25,
      bottom: row + 0.25,
    });
    detail.show(url, boxAround(near.map((point) => projection(frame)(...point))));
    fill(question, t.whichIs(placeName(board, cell)));
    const choices = kit.inks(draft).map((ink) => {
      const settled = { ...sight!, doubts: doubts.slice(1) };
      return brushButton(ink, () =>
        edit({ ...draft, board: ink.stroke(board, cell)(board, cell), sight: settled }),
      );
    });
    fill(inks, ...choices);
  }

  return {
    figure,
    element,
    show(next, url) {
      draft = next;
      const { board, sight } = draft;
      element.hidden = !(sight && url);
      figure.hidden = element.hidden;
      if (!sight || !url) return;
      const { frame, doubts } = sight;
      if (hasFocus(inks)) summary.focus({ preventScroll: true });
      whole.show(url, boxAround(frame.corners));
      setVariables(figure, { columns: frame.width, rows: frame.height });
      const words = `${t.readAs(board.width, board.height)} ${t.doubts(doubts.length)}`;
      if (summary.textContent !== words) fill(summary, words);
      doubt.hidden = doubts.length === 0 || doubts.length > MOST_ASKED;
      if (!doubt.hidden) ask(doubts[0]!, url);
      guess.show(draft);
    },
  };
}
