// The fields around the picture: a puzzle's sizes and rules, and how far each ring turns.

import { h, set } from "../../../ui/dom.ts";
import { field, select } from "../../../ui/shell/forms.ts";
import { capital } from "../../../ui/text/format.ts";
import type { LightsBoard } from "../rules.ts";
import t from "../words/en/named.ts";
import { wordsOf } from "./catalog.ts";
import type { Form } from "./forms.ts";
import { linksOf, paceOf, withPace } from "./links.ts";
import type { Named } from "./named.ts";
import { pieceName } from "./names.ts";

export function createChoices(
  puzzle: Named,
  forms: readonly Form[],
  onChoose: (form: Form) => void,
) {
  const { labels = {} } = wordsOf(puzzle);
  const menus = Object.entries(puzzle.choices ?? {}).map(([key, values]) => {
    const menu = select(
      values.map((value) => [value, labels[value] ?? `${value}`]),
      "",
    );
    return { key, menu };
  });
  const isChosen = ({ choice }: Form) =>
    menus.every(({ key, menu }) => `${choice[key]}` === menu.value);
  const element = h("div", "options", ...menus.map(({ key, menu }) => field(labels[key]!, menu)));
  element.onchange = () => onChoose(forms.find(isChosen)!);
  return {
    element,
    show({ choice }: Form): void {
      for (const { key, menu } of menus) menu.value = `${choice[key]}`;
    },
  };
}

const PACES = [1, 2, 3, 4, -1, -2, -3, -4];

export function createPaces({ blank, skin }: Form, onEdit: (board: LightsBoard) => void) {
  let board = blank;
  const menus = blank.cells.map((_, cell) => {
    const menu = select(
      PACES.map((pace) => [pace, t.pace(pace)]),
      1,
    );
    menu.onchange = () => onEdit(withPace(board, cell, Number(menu.value)));
    return menu;
  });
  const fields = menus.map((menu, cell) => field(capital(pieceName(skin, blank, cell)), menu));
  return {
    element: h("div", "paces", ...fields),
    show(next: LightsBoard): void {
      board = next;
      for (const [cell, menu] of menus.entries()) {
        const pace = paceOf(linksOf(board), cell);
        // Five sixths one way are one sixth the other.
        menu.value = `${PACES.includes(pace) ? pace : -Math.sign(pace)}`;
        set(menu, { disabled: pace ? undefined : "" });
      }
    },
  };
}
