import t from "#text/settings";
import { range } from "../../core/grid.ts";
import { HEXAGONS, type Recipe } from "../../core/puzzle.ts";
import { button, type Child, h, set } from "../dom.ts";
import { openDialog } from "./dialog.ts";
import { field, select } from "./forms.ts";

type Span = readonly [least: number, most: number];

/** Other rules, each by name. */
interface Variants {
  readonly title: string;
  readonly kinds: readonly { kind: string; name: string; detail: string; icon: Node }[];
}

interface Menu {
  readonly presets: readonly { recipe: Recipe; name: string; detail: string }[];
  /** Goes below the presets. */
  readonly extra?: Child;
  readonly variants?: Variants;
  readonly sides: Span;
  readonly levels: Span;
  readonly level: { readonly label: string; nameOf(level: number): string };
  readonly last: Recipe;
  onChoose(recipe: Recipe): void;
}

function choices([least, most]: Span, name: (value: number) => string) {
  return range(most - least + 1).map((index) => [least + index, name(least + index)] as const);
}

function listVariants(
  { title, kinds }: Variants,
  { levels, level: { label, nameOf }, last }: Omit<Menu, "presets">,
  choose: (recipe: Recipe) => void,
): HTMLElement {
  const level = select(choices(levels, nameOf), last.level);
  set(level, { "aria-label": `${title}: ${label}` });
  const buttons = kinds.map(({ kind, name, detail, icon }) => {
    const onClick = () => choose({ side: last.side, level: Number(level.value), kind });
    const variant = button(
      "button",
      onClick,
      icon,
      h("span", {}, `${name} `, h("small", {}, detail)),
    );
    set(variant, { "aria-pressed": kind === last.kind });
    return variant;
  });
  return h("section", "variants", h("div", "choices", h("h3", {}, title), level), ...buttons);
}

/** A few named boards first, and the custom choice behind them. */
export function openRecipeDialog({ presets, last, ...menu }: Menu): void {
  function choose(recipe: Recipe): void {
    dialog.element.close();
    menu.onChoose(recipe);
  }
  const isLast = ({ side, level, kind }: Recipe) =>
    kind === last.kind && side === last.side && level === last.level;
  const buttons = presets.map(({ recipe, name, detail }) => {
    const preset = button("button", () => choose(recipe), `${name} `, h("small", {}, detail));
    set(preset, { "aria-pressed": isLast(recipe) });
    return preset;
  });
  const side = select(
    choices(menu.sides, (length) => `${length}×${length}`),
    last.side,
  );
  const level = select(choices(menu.levels, menu.level.nameOf), last.level);
  const tiles = select(
    [
      ["", t.squares],
      [HEXAGONS, t.hexagons],
    ],
    last.kind === HEXAGONS ? HEXAGONS : "",
  );
  const chooseCustom = () =>
    choose({
      side: Number(side.value),
      level: Number(level.value),
      kind: tiles.value || undefined,
    });
  const isListed =
    presets.some(({ recipe }) => isLast(recipe)) ||
    menu.variants?.kinds.some(({ kind }) => kind === last.kind);
  const custom = h(
    "details",
    { class: "custom", open: isListed ? undefined : "" },
    h("summary", {}, t.custom),
    h(
      "div",
      {},
      field(t.size, side),
      field(menu.level.label, level),
      field(t.tiles, tiles),
      button("button primary", chooseCustom, t.play),
    ),
  );
  const list = h("div", "presets", ...buttons, menu.extra);
  const variants = menu.variants && listVariants(menu.variants, { ...menu, last }, choose);
  const dialog = openDialog(document.body, t.chooseBoard, list, custom, variants);
}
