// The deductions that `fewest explain` prints.
import { drawnPlace } from "../../../cli/output/tiling.ts";
import { counted } from "../../../cli/output/words.ts";
import { place } from "../../../core/grid.ts";
import type { Solved } from "../../../core/search.ts";
import type { Reading } from "../../readers.ts";
import { explain, type Step, searched } from "../coach/deduce/deduce.ts";
import { controlOf, type LightsBoard, switchesOf } from "../rules.ts";
import { drawLamps, moveName } from "./draw.ts";

function tellSteps(board: LightsBoard, steps: readonly Step[]): string {
  const control = switchesOf(board) ? "switch" : board.tiles ? "tile" : "square";
  const places = (cells: readonly number[]) =>
    cells.map((cell) => drawnPlace(board, cell)).join(" ");
  function switchName(move: number): string {
    const { control, way } = controlOf(board, move);
    return `switch ${control + 1}${way < 0 ? " back" : ""}`;
  }
  const names = (moves: readonly number[]) =>
    switchesOf(board) ? moves.map(switchName).join(", ") : places(moves);

  function reasonFor(step: Step): string {
    const [size, lamps] = [step.lamps.length, places(step.lamps)];
    const isPress = step.press.length > 0;
    if (step.rule === "search") return "No rule applies, so this is from the solver.";
    if (step.rule === "count") {
      return size === 1
        ? `Par leaves one press, and it must change lamp ${lamps}.`
        : `Par leaves ${size} presses, and lamps ${lamps} need one each.`;
    }
    if (step.rule === "suppose") {
      const failure =
        step.end === "stuck"
          ? `nothing is left to put lamp ${lamps} right`
          : `lamps ${lamps} need a press each, which is past par`;
      const chain = step.chain.map((each) => `\n  - ${tell(each)}`).join("");
      return `Suppose ${isPress ? "not" : "it is pressed"}:${chain}\n  Then ${failure}.`;
    }
    if (size === 1) {
      return `No other open ${control} changes lamp ${lamps}, which is ${isPress ? "wrong" : "right"}.`;
    }
    return (
      `No other open ${control} changes an odd number of lamps ${lamps}, ` +
      `and an ${isPress ? "odd" : "even"} number are wrong.`
    );
  }

  function tell(step: Step): string {
    const marks = step.press.length ? `Press ${names(step.press)}` : `Never ${names(step.skip)}`;
    return `${marks}. ${reasonFor(step)}`;
  }

  const width = `${steps.length}. `.length;
  const lines = steps.map(
    (step, index) =>
      `${index + 1}. `.padStart(width) + tell(step).replaceAll("\n", `\n${" ".repeat(width)}`),
  );
  const key =
    `Places are row,column. A ${control} that can be pressed is open until a step settles it.\n` +
    "A lamp is right or wrong as it stands after the presses so far.";
  const searches = steps.filter(({ rule }) => rule === "search").length;
  const total = `${counted(steps.length, "step")}, ${searches || "none"} from the solver.`;
  return [key, lines.join("\n"), total].join("\n\n");
}

/** A deduction may rest on par, so there are none until it is proven. */
export function reasons({ board }: Reading<LightsBoard>, { status, moves }: Solved) {
  const steps = status === "optimal" ? explain(board, moves) : [searched(moves)];
  const named = (step: Step): object => ({
    rule: step.rule,
    lamps: step.lamps.map((cell) => place(board, cell)),
    press: step.press.map((move) => moveName(board, move)),
    skip: step.skip.map((move) => moveName(board, move)),
    ...(step.rule === "suppose" && { chain: step.chain.map(named), end: step.end }),
  });
  const json = steps.map(named);
  if (steps.some(({ rule }) => rule !== "search"))
    return { json, paragraphs: [drawLamps(board), tellSteps(board, steps)] };
  const cause = status === "optimal" ? "No rule applies" : "Par was not proven";
  return {
    json,
    paragraphs: moves.length > 0 ? [`${cause}, so this is all from the solver.`] : [],
  };
}
