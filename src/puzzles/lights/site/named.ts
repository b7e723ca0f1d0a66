import type { NamedSolver } from "../../../site/html/solvers.ts";
import { CATALOG, wordsOf } from "../named/catalog.ts";
import { exampleOf, formsOf } from "../named/forms.ts";
import { at, markupOf, slab } from "../named/skins/skin.ts";
import t from "../words/en/named.ts";

/** Every named puzzle's page, and its card in the list. */
export function namedSolvers(): NamedSolver[] {
  const ranked = [...CATALOG].sort(
    ([, one], [, other]) => (one.rank ?? CATALOG.size) - (other.rank ?? CATALOG.size),
  );
  return ranked.map(([name, puzzle]) => {
    const { game, puzzle: subheading, title, description, rules } = wordsOf(puzzle);
    const { form, board } = exampleOf(puzzle, formsOf(puzzle));
    const { backdrop, draw, links, screenshot } = form.skin;
    const { width, height, shapes } = draw(board);
    // The backdrop reaches past the drawing, to fill a box of any shape.
    const art = [at(width / 2, height / 2, slab(9 * width, 9 * height, 0, backdrop)), ...shapes];
    const howTo = [
      t.howTo.position,
      screenshot && t.howTo.screenshot,
      links && t.howTo.links,
      t.howTo.steps,
    ];
    return {
      name,
      script: "lights-named",
      group: puzzle.group,
      heading: game,
      subheading,
      title,
      description,
      keywords: [puzzle.keywords, puzzle.en.title, puzzle.ko.title].join(" "),
      picture: `<svg viewBox="0 0 ${width} ${height}">${art.map(markupOf).join("")}</svg>`,
      prose: `<h2>${t.rules}</h2>${rules.map((rule) => `<p>${rule}</p>`).join("")}
<h2>${t.use}</h2><p>${howTo.filter(Boolean).join(" ")}</p>`,
    };
  });
}
