import { main } from "../../../site/shell.ts";
import { startSolverPage } from "../../../site/solver-page.ts";
import { CATALOG } from "../named/catalog.ts";
import { createNamedEditor } from "../named/editor.ts";
import { exampleOf, formsOf } from "../named/forms.ts";
import { namedKit } from "../named/kit.ts";

const puzzle = CATALOG.get(main.dataset.named!)!;
const forms = formsOf(puzzle);

startSolverPage(namedKit(forms, exampleOf(puzzle, forms).form), (options) =>
  createNamedEditor(puzzle, forms, options),
);
