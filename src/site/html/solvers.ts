import t from "#text/solvers";
import { type Page, table } from "./layout.ts";

/** A puzzle from another game or a toy, in the language of the build. All of it is markup. */
export interface NamedSolver {
  /** Its page is `solvers/NAME/`, whose script finds the name in `main.dataset.named`. */
  readonly name: string;
  /** As in `Page`. The script fills `.table`. */
  readonly script: string;
  readonly group: keyof typeof t.groups;
  /** What the game or toy is called, and under that, which of its puzzles this is. */
  readonly heading: string;
  readonly subheading: string;
  readonly title: string;
  readonly description: string;
  /** Other words that find it in the list, in any language. */
  readonly keywords: string;
  /** An `<svg>` with a `viewBox` and no size, which is fitted into a box of 4 by 3. */
  readonly picture: string;
  /** Headings from `<h2>`, and paragraphs. */
  readonly prose: string;
}

const pathOf = ({ name }: NamedSolver) => `solvers/${name}/`;

export function namedPage(game: string, solver: NamedSolver): Page {
  const { name, script, group, heading, subheading, title, description, prose } = solver;
  const isTheirs = group !== "general";
  return {
    path: pathOf(solver),
    script,
    game,
    named: name,
    title,
    description,
    body: `<div class="named-heading"><h1>${heading} <small>${isTheirs ? t.unofficial(subheading) : subheading}</small></h1>
<a href="~/solvers/">${t.all}</a></div>
${table("")}
<article class="guide">${prose}${isTheirs ? `<p class="faint">${t.disclaimer}</p>` : ""}</article>`,
  };
}

function card(solver: NamedSolver): string {
  const { heading, subheading, keywords, picture } = solver;
  return `<li data-keywords="${keywords}"><a href="~/${pathOf(solver)}"><span class="picture" aria-hidden="true">${picture}</span>
<b>${heading}</b> <span>${subheading}</span></a></li>`;
}

/** `others` are links to the solvers that take any board. */
export function listPage(solvers: readonly NamedSolver[], others: readonly string[]): Page {
  const groups = Object.entries(t.groups).map(([group, name]) => {
    const cards = solvers.filter((solver) => solver.group === group).map(card);
    return cards.length > 0 ? `<section><h2>${name}</h2><ul>${cards.join("")}</ul></section>` : "";
  });
  return {
    path: "solvers/",
    script: "solvers",
    title: t.title,
    description: t.description,
    body: `<div class="solvers"><h1>${t.heading}</h1><p class="faint">${t.pitch}</p>
<input type="search" aria-label="${t.search}" placeholder="${t.search}" autocomplete="off">
<p role="status"></p>${groups.join("")}
<h2>${t.notHere}</h2><p class="actions">${others.join("")}</p>
<p class="faint">${t.disclaimer}</p></div>`,
  };
}
