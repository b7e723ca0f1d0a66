// Puts a scene on the page: the drawing, and over it a button for each thing to tap.
import { ARROWS, type Arrow, type Cursor, createCursor } from "../../../ui/boards/cursor.ts";
import { button, fill, h, set, setVariables, svg } from "../../../ui/dom.ts";
import t from "../words/en/named.ts";
import type { StageScene, Target } from "./scenes.ts";
import type { Shape } from "./skins/skin.ts";

/** Keeps the elements that it can, so that a plate slides to its new place. */
function patch(parent: Element, shapes: readonly Shape[]): void {
  while (parent.children.length > shapes.length) parent.lastChild!.remove();
  for (const [index, { tag, attributes, content }] of shapes.entries()) {
    const old = parent.children[index];
    const isAlike =
      old?.tagName === tag && `${old.getAttributeNames()}` === `${Object.keys(attributes)}`;
    const element = isAlike ? old : svg(tag, {});
    set(element, attributes);
    if (typeof content === "string") fill(element, content);
    else patch(element, content);
    if (!old) parent.append(element);
    else if (!isAlike) old.replaceWith(element);
  }
}

/** The nearest target that way, where straying to the side counts double. */
function stepFrom(targets: readonly Target[], from: number, [down, across]: Arrow): number {
  const { x, y } = targets[from]!.box;
  const costs = targets.map(({ box }) => {
    const ahead = (box.x - x) * across + (box.y - y) * down;
    const aside = Math.abs((box.x - x) * down + (box.y - y) * across);
    return ahead > 1 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : from;
}

export function createPicture(onTap: (target: Target) => void) {
  const art = svg("svg", { "aria-hidden": true });
  const buttons = h("div", { role: "group", "aria-label": t.picture });
  const marks = h("div", { "aria-hidden": true });
  const sheet = h("div", "sheet", art, marks, buttons);
  const element = h("div", "scene", sheet);
  let targets: readonly Target[] = [];
  let cursor: Cursor;

  buttons.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    cursor.commandFor(event.key)!();
  };

  function show(scene: StageScene, backdrop: string): void {
    const { width, height, shapes, labels } = scene.drawing;
    const lay = (spot: HTMLElement, { box, look, badge }: StageScene["marks"][number]) => {
      setVariables(spot, {
        x: box.x / width,
        y: box.y / height,
        w: box.width / width,
        h: box.height / height,
      });
      set(spot, { "data-look": look });
      if (spot.textContent !== (badge ?? "")) fill(spot, badge && h("b", {}, badge));
      return spot;
    };
    element.style.background = backdrop;
    setVariables(sheet, { ratio: width / height, natural: width });
    set(art, { viewBox: `0 0 ${width} ${height}` });
    patch(art, [...shapes, ...labels]);
    fill(marks, ...scene.marks.map((mark) => lay(h("span", "spot"), mark)));
    if (scene.targets.length !== targets.length) {
      const items = scene.targets.map((_, index) => button("spot", () => cursor.press(index)));
      cursor = createCursor(
        items,
        (from, arrow) => stepFrom(targets, from, arrow),
        (index) => onTap(targets[index]!),
      );
      fill(buttons, ...items);
    }
    targets = scene.targets;
    buttons.hidden = targets.length === 0;
    for (const [index, target] of targets.entries()) {
      const item = lay(buttons.children[index] as HTMLElement, target);
      set(item, { "aria-label": target.label, "aria-pressed": target.isPressed });
    }
  }

  return { element, show };
}
