import type { AnyBoard } from "../../core/puzzle.ts";
import { sceneOf } from "../../core/scene.ts";
import { h } from "../dom.ts";
import type { Face } from "../face.ts";
import { load } from "../retry.ts";
import "./thumbnail.css";

const waiting = new WeakMap<Element, () => unknown>();

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      waiting.get(target)?.();
    }
  },
  { rootMargin: "600px" },
);

/** A small picture of a board after any `moves`, drawn once it is near the screen. */
export function thumbnail(
  face: Pick<Face, "puzzle" | "createView" | "prepare">,
  start: AnyBoard,
  moves?: readonly number[],
): HTMLElement {
  const element = h("span", { class: "thumbnail", "aria-hidden": true });
  waiting.set(element, async () => {
    await load(async () => face.prepare?.(start));
    const view = face.createView(start);
    view.show(sceneOf(face.puzzle.rules, start, moves));
    element.append(view.board);
  });
  watcher.observe(element);
  return element;
}
