// Editors for the three presses that have no name: a mask, a shape for each square, and switches.

import { cellAt, digits, place, range, rows, type Size } from "../../../core/grid.ts";
import { asDrawn } from "../../../core/tiling.ts";
import { placeName } from "../../../ui/boards/tiles.ts";
import { button, fill, h, set, setEnabled } from "../../../ui/dom.ts";
import { checkbox, field, markPressed } from "../../../ui/shell/forms.ts";
import { createCounter } from "../../../ui/solver/board/counter.ts";
import { hasStops, type LightsBoard, switchesOf } from "../rules.ts";
import { MAX_MASK, MAX_SWITCHES } from "../text.ts";
import { lightsBoard, variantOf, withRules } from "../variant.ts";
import { signed } from "../view/names.ts";
import words from "../words/en/solver.ts";
import { rewired, stepsIn } from "./edits.ts";
import { createPad } from "./pad.ts";

export interface Part {
  readonly element: HTMLElement;
  show(board: LightsBoard): void;
}

type Change = (board: LightsBoard) => void;

export function createMaskEditor(change: Change): Part {
  let board: LightsBoard;
  const maskOf = () => digits(variantOf(board).press!.replaceAll(".", "/"));
  function write(size: Size, cells: readonly number[]): void {
    const lines = rows(size, cells).map((row) => row.join(""));
    change(withRules(board, { press: lines.join(".") }));
  }
  /** Around its center. */
  function resize(to: Partial<Size>): void {
    const mask = maskOf();
    const size = { width: mask.width, height: mask.height, ...to };
    const [down, across] = [(mask.height - size.height) / 2, (mask.width - size.width) / 2];
    const cells = range(size.width * size.height).map((cell) => {
      const [row, column] = place(size, cell);
      return mask.cells[cellAt(mask, row + down, column + across) ?? -1] ?? 0;
    });
    write(size, cells);
  }
  const pad = createPad((cell) =>
    write(maskOf(), maskOf().cells.with(cell, 1 - maskOf().cells[cell]!)),
  );
  const sideNames = () => asDrawn(board, ["width", "height"] as const);
  const odd = { min: 1, max: MAX_MASK, step: 2 };
  const across = createCounter(words.maskWidth, odd, (length) =>
    resize({ [sideNames()[0]]: length }),
  );
  const down = createCounter(words.maskHeight, odd, (length) =>
    resize({ [sideNames()[1]]: length }),
  );
  return {
    element: h("div", "stack", pad.element, h("div", "counters", across.element, down.element)),
    show(next) {
      board = next;
      const mask = maskOf();
      across.show(mask[sideNames()[0]]);
      down.show(mask[sideNames()[1]]);
      pad.show(lightsBoard({ ...mask, sideways: board.sideways }), words.maskTip, (cell) => ({
        count: mask.cells[cell]!,
        words: words.moved(mask.cells[cell]!),
        sign: cell === mask.cells.length >> 1 ? "•" : "",
      }));
    },
  };
}

const lampKeys = (cells: readonly number[]) => (lamp: number) => {
  const count = stepsIn(cells, lamp);
  return { count, words: words.moved(count), sign: count < 0 ? signed(count) : undefined };
};

export function createShapeEditor(change: Change): Part {
  let board: LightsBoard;
  let chosen = 0;
  const shapes = () => variantOf(board).shapes!;
  const squares = createPad((cell) => {
    chosen = cell;
    show(board);
  });
  const lamps = createPad((lamp) =>
    change(
      withRules(board, {
        shapes: shapes().with(chosen, rewired(board, shapes()[chosen]!, lamp)),
      }),
    ),
  );
  function show(next: LightsBoard): void {
    board = next;
    chosen = Math.min(chosen, board.cells.length - 1);
    squares.show(board, words.pickSquare, (cell) => ({
      count: Number(cell === chosen),
      words: cell === chosen ? words.chosen : "",
    }));
    lamps.show(board, words.lampsOf(placeName(board, chosen)), lampKeys(shapes()[chosen]!));
  }
  return { element: h("div", "pads", squares.element, lamps.element), show };
}

export function createSwitchEditor(change: Change): Part {
  let board: LightsBoard;
  let chosen = 0;
  const write = (switches: readonly (readonly number[])[]) =>
    change(withRules(board, { switches }));
  const tabs = h("div", { class: "inks", role: "group", "aria-label": words.pickSwitch });
  let way = 1;
  const backward = checkbox(false, (isOn) => (way = isOn ? -1 : 1));
  const backwardField = field(words.backward, backward);
  const lamps = createPad((lamp) => {
    const links = rewired(board, switchesOf(board)![chosen]!, lamp, backwardField.hidden ? 1 : way);
    write(switchesOf(board)!.with(chosen, links));
  });
  function addSwitch(): void {
    chosen = switchesOf(board)!.length;
    write([...switchesOf(board)!, []]);
  }
  const add = button("button", addSwitch, words.addSwitch);
  const remove = button("button", () => write(switchesOf(board)!.toSpliced(chosen, 1)));

  function show(next: LightsBoard): void {
    board = next;
    const { length } = switchesOf(board)!;
    chosen = Math.min(chosen, length - 1);
    while (tabs.children.length > length) tabs.lastChild!.remove();
    for (let index = tabs.children.length; index < length; index++) {
      const choose = () => {
        chosen = index;
        show(board);
      };
      tabs.append(button("button ink", choose, `${index + 1}`));
      set(tabs.lastElementChild!, { "aria-label": words.switch(index + 1) });
    }
    markPressed(tabs.children, chosen);
    lamps.show(
      board,
      words.lampsOf(words.switch(chosen + 1)),
      lampKeys(switchesOf(board)![chosen]!),
    );
    backwardField.hidden = board.states === 2 && !hasStops(board);
    fill(remove, words.removeSwitch(chosen + 1));
    setEnabled(add, length < MAX_SWITCHES);
    setEnabled(remove, length > 1);
  }
  return {
    element: h(
      "div",
      "stack",
      tabs,
      lamps.element,
      backwardField,
      h("div", "actions", add, remove),
    ),
    show,
  };
}
