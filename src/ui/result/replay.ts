import play from "#text/play";
import t from "#text/result";
import { sceneOf } from "../../core/scene.ts";
import type { Friend } from "../../player/storage/saves.ts";
import { fill, h, iconButton, setEnabled } from "../dom.ts";
import { BACK, FORWARD } from "../icons.ts";
import { openDialog } from "../shell/dialog.ts";
import { FEWEST_MOVES } from "./scoring.ts";
import type { Ranked } from "./types.ts";

/** A friend's game beside the player's own. */
export function openReplay(game: Ranked, own: readonly number[] | undefined, friend: Friend): void {
  const theirs = { name: friend.name || play.friend, route: friend.route };
  openSideBySide(game, own ? [{ name: t.you, route: own }, theirs] : [theirs]);
}

/** Lines on one board, a move at a time. It opens after `first` moves. */
export function openSideBySide(
  { aside, face, modeFace, match: { puzzle, start }, scoring = FEWEST_MOVES }: Ranked,
  lines: readonly Pick<Friend, "name" | "route">[],
  first = 0,
): void {
  const sides = lines.map((line) => ({
    ...line,
    view: face.createView(start, { isLettered: modeFace.isLettered }),
    move: h("p", "note"),
  }));
  const last = Math.max(...sides.map(({ route }) => route.length));
  const slider = h("input", { type: "range", max: last, value: 0, "aria-label": t.move });
  const previous = iconButton("button", () => show(slider.valueAsNumber - 1), BACK, t.previous);
  const next = iconButton("button", () => show(slider.valueAsNumber + 1), FORWARD, t.next);

  function show(step: number): void {
    slider.valueAsNumber = step;
    for (const { route, view, move } of sides) {
      const made = route.slice(0, step);
      view.show(sceneOf(puzzle.rules, start, made), { chosen: route.slice(step - 1, step) });
      const name = step > 0 && step <= route.length && face.moveName(start, made.at(-1)!);
      fill(move, name ? `${step}. ${name}` : step ? t.solved : t.start);
    }
    setEnabled(previous, step > 0);
    setEnabled(next, step < last);
  }

  slider.oninput = () => show(slider.valueAsNumber);
  const figures = sides.map(({ name, route, view }) =>
    h(
      "figure",
      {},
      h("figcaption", {}, h("bdi", {}, name), scoring.inWords(scoring.of(start, route))),
      view.board,
    ),
  );
  const { element } = openDialog(
    aside,
    t.replayTitle,
    h("div", "pair", ...figures),
    h("div", { class: "pair", role: "status" }, ...sides.map(({ move }) => move)),
    h("div", "scrubber", previous, slider, next),
  );
  element.classList.add("wide");
  show(first);
  next.focus();
}
