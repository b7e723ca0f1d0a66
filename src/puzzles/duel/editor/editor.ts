import problems from "#text/problems";
import words from "#text/solver";
import { button, fill, h, icon, set, setEnabled, setText } from "../../../ui/dom.ts";
import { UNDO } from "../../../ui/icons.ts";
import { copyOrShow } from "../../../ui/result/share.ts";
import { siteUrl } from "../../../ui/routes.ts";
import { markPressed } from "../../../ui/shell/forms.ts";
import { createFigure } from "../../../ui/solver/input/figure.ts";
import { createImporter } from "../../../ui/solver/input/importer.ts";
import "../../../ui/solver/solver.css";
import { createTints } from "../../../ui/solver/board/tints.ts";
import type { Solver } from "../../../worker/client.ts";
import paths from "../paths.ts";
import { PLAYERS, type Player, tilesOf } from "../rules.ts";
import { checkDuel, writeDuel } from "../text.ts";
import t from "../words/en/solver.ts";
import { createAnswer } from "./answer.ts";
import { createCanvas } from "./canvas.ts";
import "./editor.css";
import { createPictures, withText } from "./inputs.ts";
import { createSize } from "./size.ts";
import { type Change, flattened, played, positionIn, type State, seenByMover } from "./state.ts";

/** Duel's solver page. Its parts hand the next state to `change`, and are then shown it. */
export function createEditor(solver: Solver, change: Change) {
  let state: State;

  const pictures = createPictures(() => state, change);
  const read = (input: string | Uint8Array) => change(withText(state, input));
  const importer = createImporter({ onText: read, onFile: read, onPicture: pictures.read });
  const answer = createAnswer(solver, (color) => change(played(state, color)));
  const [alert, note] = [h("div"), h("p", { class: "faint", role: "status" })];
  const figure = createFigure();
  const canvas = createCanvas(change);
  const size = createSize(() => state, change);
  const mark = button("button", pictures.markCorners, words.markCorners);
  const accept = button("button", acceptReading, words.looksRight);
  const check = h("div", "actions", mark, accept);
  const turns = PLAYERS.map((turn) => button("button", () => setTurn(turn), t.corners[turn]));
  const ask = h("p", { id: "whose-turn" }, t.whoseTurn);
  const tally = h("p", "faint");
  const whose = h(
    "div",
    { class: "whose", role: "group", "aria-labelledby": ask.id },
    ask,
    tally,
    ...turns,
  );
  const undo = button(
    "button",
    () => change({ ...state, moves: state.moves.slice(0, -1) }),
    icon(UNDO),
    t.undo,
  );
  const edit = button(
    "button",
    () => change({ ...state, brush: state.brush === undefined ? 0 : undefined }),
    t.edit,
  );
  const playIt = h("a", "button", words.playIt);
  const copied = h("div", { class: "faint", role: "status" });
  const copy = button(
    "button",
    () => copyOrShow(writeDuel(seenByMover(state)), copied, words.copied),
    words.copyText,
  );
  const exporter = h("div", "actions", playIt, copy);
  const element = h(
    "div",
    "solver duel-solver",
    h(
      "div",
      "side",
      importer.element,
      alert,
      note,
      h("div", "board-and-picture", figure.element, canvas.element),
      canvas.brushes,
      size.element,
      check,
    ),
    h("div", "side", whose, answer.element, h("div", "actions", undo, edit), exporter, copied),
  );
  const tint = createTints(element);

  function acceptReading(): void {
    canvas.focus();
    change({ ...state, picture: undefined, doubts: undefined, brush: undefined });
  }

  function setTurn(turn: Player): void {
    if (turn !== positionIn(state).turn) change({ ...flattened(state), turn });
  }

  function showPicture({ picture, refusal }: State): void {
    const frame = refusal ? undefined : picture?.frame;
    check.hidden = !picture;
    figure.element.hidden = accept.hidden = !frame;
    if (frame) figure.show(picture!.url, frame);
  }

  function showNotes(problem: string | undefined): void {
    const { board, picture, doubts = [], refusal, isReading } = state;
    const cause = isReading ? undefined : problem;
    if ((cause ?? "") !== alert.textContent) fill(alert, cause && h("p", { role: "alert" }, cause));
    const scan =
      picture && `${words.readAs(board.width, board.height)} ${words.doubts(doubts.length)}`;
    const said = (refusal ? isReading && refusal : (scan ?? state.note)) || "";
    setText(note, said);
  }

  function show(next: State): void {
    state = next;
    const [position, checked] = [positionIn(state), checkDuel(state.board)];
    const problem = state.refusal ?? (checked.ok ? undefined : problems.describe(checked.error));
    element.classList.toggle("refused", !!state.refusal);
    tint(state.colors);
    importer.show(state.text ?? "");
    showNotes(problem);
    canvas.show(state);
    size.show(state.board);
    size.element.hidden = state.brush === undefined;
    showPicture(state);
    markPressed(turns, PLAYERS.indexOf(position.turn));
    setText(tally, t.tally(tilesOf(position, 1), tilesOf(position, 2)));
    const isInDoubt = !!state.doubts?.length;
    answer.show(state, problem ? words.noAnswer : isInDoubt ? words.checkFirst : undefined);
    setEnabled(undo, state.moves.length > 0);
    set(edit, { "aria-pressed": state.brush !== undefined });
    exporter.hidden = whose.hidden = !!problem;
    playIt.href = siteUrl(`${paths.game}#board=${writeDuel(seenByMover(state))}`);
  }

  return { element, show };
}
