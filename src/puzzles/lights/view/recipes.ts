import settings from "#text/settings";
import { HEXAGONS, type Recipe } from "../../../core/puzzle.ts";
import { openRecipeDialog } from "../../../ui/shell/recipe-dialog.ts";
import { lightsPuzzle, REASONED } from "../puzzle.ts";
import t from "../words/en/coach.ts";
import { presetChoices, reasonedIcon } from "./rule-icons.ts";

export function chooseRecipe(last: Recipe, onChoose: (recipe: Recipe) => void): void {
  const { levels } = t.recipes;
  const presets = levels.map((name, level) => ({
    recipe: { side: 5, level },
    name,
    detail: "5×5",
  }));
  const hexagons = {
    recipe: { side: 5, level: 1, kind: HEXAGONS },
    name: settings.hexagons,
    detail: `5×5 · ${levels[1]}`,
  };
  const level = { label: t.recipes.level, nameOf: (index: number) => levels[index]! };
  const reasoned = { ...t.recipes.reasoned, kind: REASONED, icon: reasonedIcon() };
  const variants = { title: t.recipes.variants, kinds: [reasoned, ...presetChoices()] };
  openRecipeDialog({
    ...lightsPuzzle.deals,
    presets: [...presets, hexagons],
    variants,
    level,
    last,
    onChoose,
  });
}
