import flood from "#text/flood";
import t from "#text/flood-coach";
import play from "#text/play";
import { HEXAGONS, type Recipe } from "../../../core/puzzle.ts";
import { h } from "../../../ui/dom.ts";
import { GAME_PATH, siteUrl } from "../../../ui/routes.ts";
import { openRecipeDialog } from "../../../ui/shell/recipe-dialog.ts";
import { floodPuzzle } from "../puzzle.ts";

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
    detail: `${recipe.side}×${recipe.side} · ${flood.colorCount(recipe.level)}`,
  }));
  const classic = h(
    "a",
    { class: "button", href: siteUrl(GAME_PATH.flood) },
    `${play.classic} `,
    h("small", {}, t.recipes.classic),
  );
  const level = { label: t.recipes.level, nameOf: flood.colorCount };
  openRecipeDialog({ ...floodPuzzle.deals, presets, extra: classic, level, last, onChoose });
}
