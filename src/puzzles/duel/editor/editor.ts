import problems from "#text/problems";
import words from "#text/solver";
import { range } from "../../../core/grid.ts";
import { sceneOf } from "../../../core/scene.ts";
import type { Frame } from "../../../pictures/frame.ts";
import type { View } from "../../../ui/boards/view.ts";
import { letterOf } from "../../../ui/colors/colors.ts";
import { button, fill, h, icon, set, setEnabled, setText, setVariables } from "../../../ui/dom.ts";
import { UNDO } from "../../../ui/icons.ts";
import { listenForKeys } from "../../../ui/play/keys.ts";
import { copyOrShow } from "../../../ui/result/share.ts";
import { siteUrl } from "../../../ui/routes.ts";
import { chipOf, namesOf, shortGlyphOf } from "../../../ui/solver/colors.ts";
import { dragTip, listenForDrags } from "../../../ui/solver/drag.ts";
import { createImporter } from "../../../ui/solver/importer.ts";
import "../../../ui/solver/solver.css";
import { loadImage, straighten } from "../../../ui/solver/straighten.ts";
import { createTints } from "../../../ui/solver/tints.ts";
import type { Solver } from "../../../worker/client.ts";
import paths from "../paths.ts";
import { type Duel, duelPuzzle } from "../puzzle.ts";
import { legalColors, PLAYERS, type Player, paintedCells, tilesOf } from "../rules.ts";
import { checkDuel, writeDuel } from "../text.ts";
import { createDuelView } from "../view/view.ts";
import t from "../words/en/solver.ts";
import { createAnswer } from "./answer.ts";
import "./editor.css";
import { createPictures, withText } from "./inputs.ts";
import { type Change, flattened, openingOf, positionIn, type State, seenByMover } from "./state.ts";

function colorsOf(state: State) {
  const nameOf = namesOf(state);
  const colors = range(state.board.colors);
  const glyphs = colors.map((color) => shortGlyphOf(state, color) ?? letterOf(color));
  function chip(color: number): HTMLElement {
    const element = chipOf(state, color);
    set(element, { "aria-hidden": true });
    return element;
  }
  return { names: colors.map(nameOf), glyphs, chipOf: chip, nameOf };
}

/** Duel's solver page. Its parts hand the next state to `change`, and are then shown it. */
export function createEditor(solver: Solver, change: Change) {
  let state: State;
  let view: View<Duel>;
  let viewKey = "";
  let viewLife = new AbortController();
  let drawn: Frame | undefined;

  const pictures = createPictures(() => state, change);
  const read = (input: string | Uint8Array) => change(withText(state, input));
  const importer = createImporter({ onText: read, onFile: read, onPicture: pictures.read });
  const answer = createAnswer(solver, pick);
  const [alert, note] = [h("div"), h("p", { class: "faint", role: "status" })];
  const photo = h("canvas", { role: "img", "aria-label": words.yourPicture });
  const figure = h("div", "figure", photo);
  const stage = h("div", "canvas");
  const brushes = h("div", { class: "duel-brushes", role: "group", "aria-label": words.brush });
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
  const exits = h("div", "actions", playIt, copy);
  const element = h(
    "div",
    "solver duel-solver",
    h(
      "div",
      "side",
      importer.element,
      alert,
      note,
      h("div", "board-and-picture", figure, stage),
      brushes,
      check,
    ),
    h("div", "side", whose, answer.element, h("div", "actions", undo, edit), exits, copied),
  );
  const tint = createTints(element);

  listenForDrags(stage, () => {
    const { brush } = state;
    return brush === undefined ? undefined : (cell) => repaint(cell, brush);
  });

  function acceptReading(): void {
    view.focus();
    change({ ...state, picture: undefined, doubts: undefined, brush: undefined });
  }

  function setTurn(turn: Player): void {
    if (turn !== positionIn(state).turn) change({ ...flattened(state), turn });
  }

  function pick(color: number): void {
    if (state.refusal || !legalColors(positionIn(state)).includes(color)) return;
    change({ ...state, moves: [...state.moves, color], picture: undefined, doubts: undefined });
  }

  /** Beside its picture a tap is a correction, which steps to the next color if no brush is in hand. */
  function onCell(cell: number): void {
    const color = paintedCells(positionIn(state))[cell]!;
    const paint = state.brush ?? (state.picture ? (color + 1) % state.board.colors : undefined);
    if (paint === undefined) pick(color);
    else repaint(cell, paint);
  }

  function repaint(cell: number, paint: number): void {
    const flat = flattened(state);
    const board = { ...flat.board, cells: flat.board.cells.with(cell, paint) };
    const doubts = state.doubts?.filter((doubt) => doubt !== cell);
    change({ ...flat, board, doubts, text: "", note: "", refusal: undefined });
  }

  function showBoard({ names, glyphs, chipOf }: ReturnType<typeof colorsOf>): void {
    const { board, moves, doubts, brush } = state;
    const key = `${[board.width, board.height, names, glyphs]}`;
    if (key !== viewKey) {
      viewKey = key;
      const playerName = (player: Player) => t.corners[player];
      view = createDuelView(board, { onCell, symbols: glyphs, colorNames: names, playerName });
      fill(stage, view.board);
      viewLife.abort();
      viewLife = new AbortController();
      listenForKeys({ root: stage, view, signal: viewLife.signal });
      const inks = names.map((name, color) => {
        const ink = button("round", () => change({ ...state, brush: color }), chipOf(color));
        set(ink, { "aria-label": name });
        return ink;
      });
      fill(brushes, ...inks, dragTip());
    }
    view.show(sceneOf(duelPuzzle.rules, openingOf(state), moves));
    for (const [cell, tile] of stage.querySelectorAll(".tile").entries()) {
      const isDoubted = !!doubts?.includes(cell);
      tile.classList.toggle("doubted", isDoubted);
      set(tile, { "aria-description": isDoubted ? words.doubt : undefined });
    }
    brushes.hidden = brush === undefined;
    for (const [color, ink] of brushes.querySelectorAll("button").entries())
      set(ink, { "aria-pressed": color === brush });
  }

  async function showPicture(): Promise<void> {
    const { picture, refusal } = state;
    const frame = refusal ? undefined : picture?.frame;
    check.hidden = !picture;
    figure.hidden = accept.hidden = !frame;
    if (!frame || frame === drawn) return;
    drawn = frame;
    setVariables(figure, { columns: frame.width, rows: frame.height });
    const image = await loadImage(picture!.url);
    if (drawn === frame) straighten(photo, image, frame);
  }

  function showNotes(problem: string | undefined): void {
    const { board, picture, doubts = [], refusal, isReading } = state;
    const cause = isReading ? undefined : problem;
    if ((cause ?? "") !== alert.textContent) fill(alert, cause && h("p", { role: "alert" }, cause));
    const scan =
      picture && `${words.readAs(board.width, board.height)} ${words.doubts(doubts.length)}`;
    const said = (refusal ? isReading && refusal : (scan ?? state.note)) || "";
    if (said !== note.textContent) fill(note, said);
  }

  function show(next: State): void {
    state = next;
    const [colors, position, checked] = [
      colorsOf(state),
      positionIn(state),
      checkDuel(state.board),
    ];
    const problem = state.refusal ?? (checked.ok ? undefined : problems.describe(checked.error));
    element.classList.toggle("refused", !!state.refusal);
    tint(state.colors);
    importer.show(state.text ?? "");
    showNotes(problem);
    showBoard(colors);
    showPicture();
    for (const [index, turn] of PLAYERS.entries()) {
      set(turns[index]!, { "aria-pressed": turn === position.turn });
    }
    setText(tally, t.tally(tilesOf(position, 1), tilesOf(position, 2)));
    const isInDoubt = !!state.doubts?.length;
    answer.show(state, colors, problem ? words.noAnswer : isInDoubt ? words.checkFirst : undefined);
    setEnabled(undo, state.moves.length > 0);
    set(edit, { "aria-pressed": state.brush !== undefined });
    exits.hidden = whose.hidden = !!problem;
    playIt.href = siteUrl(`${paths.game}#board=${writeDuel(seenByMover(state))}`);
  }

  return { element, show };
}
