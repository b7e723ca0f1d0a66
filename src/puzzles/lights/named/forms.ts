// A named puzzle at each of its choices. A board tells which it is, so a link needs nothing more.
import { boardOf } from "../editor/kinds.ts";
import { hasStops, isLamp, isTwoWay, type LightsBoard, lampsOf } from "../rules.ts";
import { variantOf } from "../variant.ts";
import { areOfKind, linksOf, withLinks } from "./links.ts";
import type { Choice, Named, Setup } from "./named.ts";
import type { Skin } from "./skins/skin.ts";
import { SKINS } from "./skins/skins.ts";

export interface Form {
  readonly choice: Choice;
  readonly blank: LightsBoard;
  readonly skin: Skin;
  readonly asks: Setup["asks"];
}

export function formsOf({ choices = {}, setup }: Named): Form[] {
  const all = Object.entries(choices).reduce<Choice[]>(
    (some, [key, values]) =>
      some.flatMap((choice) => values.map((value) => ({ ...choice, [key]: value }))),
    [{}],
  );
  return all.map((choice) => {
    const { blank, skin, asks } = setup(choice);
    return { choice, blank: boardOf(blank), skin: SKINS[skin], asks };
  });
}

/** What no tap on a page changes. */
const fixedRulesOf = (board: LightsBoard) =>
  `${[board.width, board.height, board.states, hasStops(board), isTwoWay(board), !variantOf(board).litOnly]}`;

/** The board as that form writes it, if it is the same puzzle, however its rule was spelled. */
function asForm({ blank, skin, asks }: Form, board: LightsBoard): LightsBoard | undefined {
  if (fixedRulesOf(board) !== fixedRulesOf(blank)) return undefined;
  const hasItsGoal = asks === "goal" ? board.goal !== "same" : `${board.goal}` === `${blank.goal}`;
  const hasItsHoles = asks === "holes" || `${lampsOf(board)}` === `${lampsOf(blank)}`;
  if (!hasItsGoal || !hasItsHoles) return undefined;
  const own = { ...blank, cells: board.cells, goal: board.goal };
  const [links, ownLinks] = [linksOf(board), linksOf(own)];
  if (!skin.links) return `${links}` === `${ownLinks}` ? own : undefined;
  const isSameLayout = board.tiles === blank.tiles && links.length === ownLinks.length;
  const canShow = isSameLayout && areOfKind(links, skin.links, board.states);
  return canShow ? withLinks(own, links) : undefined;
}

/** Nothing, for a board of another puzzle. */
export function recognize(forms: readonly Form[], given: LightsBoard) {
  for (const form of forms) {
    const board = asForm(form, given);
    if (board) return { form, board };
  }
  return undefined;
}

export const exampleOf = ({ example }: Named, forms: readonly Form[]) =>
  recognize(forms, boardOf(example))!;

/** Whether the player has left the wiring as it came. */
export const isUntaught = ({ blank, skin }: Form, board: LightsBoard): boolean =>
  !!skin.links && `${linksOf(board)}` === `${linksOf(blank)}`;

/** Another form's board, with what was entered where that still means the same. */
export function carriedOver(board: LightsBoard, from: Form, { blank, skin }: Form): LightsBoard {
  const isSameGrid =
    blank.height === board.height && (blank.height === 1 || blank.width === board.width);
  if (skin !== from.skin || !isSameGrid) return blank;
  const kept = (state: number, cell: number) => {
    const old = board.cells[cell] ?? board.states;
    return isLamp(blank, cell) && old < Math.min(board.states, blank.states) ? old : state;
  };
  const { goal } = board;
  const next = {
    ...blank,
    cells: blank.cells.map(kept),
    ...(skin.links &&
      typeof goal === "object" && {
        goal: blank.cells.map((_, cell) => (goal[cell] ?? 0) % blank.states),
      }),
  };
  if (!skin.links || isUntaught(from, board)) return next;
  const taught = linksOf(board);
  const links = linksOf(blank).map((row, control) =>
    row.map((steps, cell) => (taught[control]?.[cell] ?? steps) % blank.states),
  );
  return withLinks(next, links);
}
