// What the picture shows at each stage, and what a tap on it does.

import { range } from "../../../core/grid.ts";
import { repeatsOf } from "../../../core/repeats.ts";
import type { Route } from "../../../ui/solver/state.ts";
import { capital } from "../../../ui/text/format.ts";
import { controlOf, goalAt, isLamp, kindOf, type LightsBoard, lampsOf, press } from "../rules.ts";
import t from "../words/en/named.ts";
import type { Form } from "./forms.ts";
import { linksOf, paceOf, withLink } from "./links.ts";
import { controlName, pieceName, pieceOf } from "./names.ts";
import type { Box, Drawing, Skin } from "./skins/skin.ts";
import type { Stage } from "./stages.ts";

interface Mark {
  readonly box: Box;
  /** `now` is the control to use, and `later` one that is still to come. */
  readonly look?: "now" | "later" | "ticked" | "pill" | "gap" | undefined;
  readonly badge?: string | undefined;
}

export interface Target extends Mark {
  readonly label: string;
  readonly isPressed?: boolean;
  /** The board that a tap makes, or the stage that it goes to. */
  readonly result: () => LightsBoard | Stage;
}

export interface StageScene {
  readonly drawing: Drawing;
  readonly targets: readonly Target[];
  readonly marks: readonly Mark[];
}

const controlBox = (drawing: Drawing, board: LightsBoard, control: number): Box =>
  drawing.controls?.[control] ?? drawing.pieces[pieceOf(board, control)]!;

const labelOf = (skin: Skin, board: LightsBoard, cell: number, about: string) =>
  capital(t.piece(pieceName(skin, board, cell), about));

/** Sets the pieces of `shown`, which is the position or the goal. */
function statesScene(
  skin: Skin,
  shown: LightsBoard,
  withCells: (cells: number[]) => LightsBoard,
): StageScene {
  const { cells, states } = shown;
  const drawing = skin.draw(shown);
  const targets = lampsOf(shown).flatMap((cell): Target[] => {
    const state = cells[cell]!;
    const to = (next: number) => () => withCells(cells.with(cell, (next + states) % states));
    const label = (each: number) => labelOf(skin, shown, cell, skin.words.state(each, states));
    const [places, ways] = [drawing.places?.[cell], drawing.ways?.[cell]];
    if (places) {
      return places.map((box, each) => ({
        box,
        label: label(each),
        isPressed: each === state,
        result: to(each),
      }));
    }
    if (!ways) return [{ box: drawing.pieces[cell]!, label: label(state), result: to(state + 1) }];
    return ways.map((box, way) => ({
      box,
      label: `${label(state)}, ${t.ways.counted[way]}`,
      result: to(way ? state - 1 : state + 1),
    }));
  });
  return { drawing, targets, marks: [] };
}

const goalOf = (board: LightsBoard): LightsBoard => ({
  ...board,
  cells: board.cells.map((_, cell) => goalAt(board, cell)),
});

function linksScene(skin: Skin, board: LightsBoard, control: number): StageScene {
  const links = linksOf(board);
  const kind = skin.links!;
  // Plates make room for their buttons. Lights show the game as the try has left it, to compare.
  const drawing = skin.draw(
    kind === "signed"
      ? goalOf(board)
      : board.states === 2 && kind === "toggled"
        ? press(board, [control])
        : board,
  );
  const marks: Mark[] = [{ box: controlBox(drawing, board, control), look: "now" }];
  const targets = links[control]!.flatMap((steps, cell): Target[] => {
    const to = (next: number) => () => withLink(board, control, cell, next);
    const label = (about: string) => labelOf(skin, board, cell, about);
    const [box, ways] = [drawing.pieces[cell]!, drawing.ways?.[cell] ?? []];
    if (kind === "signed") {
      return (cell === control ? [] : ways).map((box, way) => {
        const [sign, badge] = [way ? -1 : 1, t.ways.signed[way]!];
        const isPressed = steps === sign;
        return {
          box,
          look: "pill",
          badge,
          label: label(badge),
          isPressed,
          result: to(isPressed ? 0 : sign),
        };
      });
    }
    if (kind === "counted") {
      const badge = steps > 0 ? `+${steps}` : `${steps}`.replace("-", "−");
      if (steps) marks.push({ box, look: "ticked", badge });
      return ways.map((box, way) => ({
        box,
        label: `${label(badge)}, ${t.ways.counted[way]}`,
        result: to(way ? steps - 1 : steps + 1),
      }));
    }
    const result = to(steps ? 0 : paceOf(links, cell) || 1);
    const look = steps ? ({ look: "ticked", badge: "✓" } as const) : {};
    return [{ box, ...look, label: label(t.moves), isPressed: steps !== 0, result }];
  });
  const controls = (drawing.controls ?? []).map(
    (box, each): Target => ({
      box,
      label: capital(controlName(skin, board, each)),
      isPressed: each === control,
      result: () => ({ kind: "links", control: each }),
    }),
  );
  return { drawing, targets: [...controls, ...targets], marks };
}

function holesScene(skin: Skin, board: LightsBoard): StageScene {
  const drawing = skin.draw(board);
  const targets = range(board.cells.length).map((cell): Target => {
    const isPressed = !isLamp(board, cell);
    const isLast = !isPressed && lampsOf(board).length === 1;
    return {
      box: drawing.pieces[cell]!,
      look: isPressed ? "gap" : undefined,
      label: labelOf(skin, board, cell, t.missing),
      isPressed,
      result: () =>
        isLast ? board : { ...board, cells: board.cells.with(cell, isPressed ? 0 : board.states) },
    };
  });
  return { drawing, targets, marks: [] };
}

function stepsScene(skin: Skin, board: LightsBoard, { moves, step }: Route): StageScene {
  const drawing = skin.draw(press(board, moves.slice(0, step)));
  const isInOrder = kindOf(board) === "sequence";
  const runs = repeatsOf(moves.slice(step)).slice(0, isInOrder ? 1 : undefined);
  const marks = runs.map(({ move, times }, index): Mark => {
    const { control, way } = controlOf(board, move);
    const arrow = skin.links === "signed" ? (way > 0 ? "← " : "→ ") : "";
    const badge = arrow || board.states > 2 ? `${arrow}${times}` : undefined;
    return { box: controlBox(drawing, board, control), look: index ? "later" : "now", badge };
  });
  return { drawing, targets: [], marks };
}

export function stageScene(
  { skin }: Form,
  board: LightsBoard,
  stage: Stage,
  route: Route | undefined,
): StageScene {
  switch (stage.kind) {
    case "position":
      return statesScene(skin, board, (cells) => ({ ...board, cells }));
    case "goal":
      return statesScene(skin, goalOf(board), (goal) => ({ ...board, goal }));
    case "links":
      return linksScene(skin, board, stage.control);
    case "holes":
      return holesScene(skin, board);
    case "paces":
      return { drawing: skin.draw(board), targets: [], marks: [] };
    case "steps":
      return stepsScene(skin, board, route ?? { moves: [], step: 0 });
  }
}
