import colors from "#text/colors";
import play from "#text/play";
import { HEXAGONS, type Recipe } from "../../../core/puzzle.ts";
import { h } from "../../../ui/dom.ts";
import { siteUrl } from "../../../ui/routes.ts";
import { openRecipeDialog } from "../../../ui/shell/recipe-dialog.ts";
import { gamePath } from "../../names.ts";
import { floodPuzzle } from "../puzzle.ts";
import t from "../words/en/coach.ts";

const PRESETS: readonly Recipe[] = [
  { side: 6, level: 4 },
  { side: 10, level: 5 },
  { side: 14, level: 6 },
  { side: 20, level: 6 },
  { side: 11, level: 6, kind: HEXAGONS },
];

export function chooseRecipe(last: Recipe, onChoose: (recipe: Recipe) => void): void {
  const presets = PRESETS.map((recipe, index) => ({
    recipe,
    name: t.recipes.presets[index]!,
    detail: `${recipe.side}×${recipe.side} · ${colors.colorCount(recipe.level)}`,
  }));
  const classic = h(
    "a",
    { class: "button", href: siteUrl(gamePath("flood")) },
    `${play.classic} `,
    h("small", {}, t.recipes.classic),
  );
  const level = { label: t.recipes.level, nameOf: colors.colorCount };
  openRecipeDialog({ ...floodPuzzle.deals, presets, extra: classic, level, last, onChoose });
}
