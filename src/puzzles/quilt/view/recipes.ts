import colors from "#text/colors";
import { HEXAGONS, type Recipe } from "../../../core/puzzle.ts";
import { openRecipeDialog } from "../../../ui/shell/recipe-dialog.ts";
import { TRIANGLES } from "../deal.ts";
import { quiltPuzzle } from "../puzzle.ts";
import t from "../words/en/coach.ts";

const PRESETS: readonly Recipe[] = [
  { side: 7, level: 3 },
  { side: 9, level: 4 },
  { side: 11, level: 5 },
  { side: 9, level: 4, kind: HEXAGONS },
  { side: 8, level: 4, kind: TRIANGLES },
];

export function chooseRecipe(last: Recipe, onChoose: (recipe: Recipe) => void): void {
  const presets = PRESETS.map((recipe, index) => ({
    recipe,
    name: t.recipes.presets[index]!,
    detail: `${recipe.side}×${recipe.side} · ${colors.colorCount(recipe.level)}`,
  }));
  const level = { label: t.recipes.level, nameOf: colors.colorCount };
  openRecipeDialog({ ...quiltPuzzle.deals, presets, level, last, onChoose });
}
