import play from "#text/play";
import { range } from "../../../core/grid.ts";
import { button, h, icon, setEnabled, spoken } from "../../../ui/dom.ts";
import type { ModeFace } from "../../../ui/face.ts";
import { CHECK } from "../../../ui/icons.ts";
import { figure, stat, unspoken } from "../../../ui/play/scoreboard.ts";
import { dailyPath, gamePath } from "../../names.ts";
import t from "../words/en/classic.ts";
import { classic, verdictOf } from "./mode.ts";
import { CLASSIC_POINTS, CLASSIC_LIMIT as limit, MISTAKES_TO_DEADLOCK } from "./rules.ts";
import "./classic.css";
import { nextButton } from "../../../ui/routes.ts";

export const classicFace: ModeFace = {
  mode: classic,
  title: () => play.classic,
  address: ({ puzzle }) => [gamePath(puzzle.id), ""],
  caption: () => [h("b", {}, play.classic), t.caption],
  next: ({ match }) => nextButton(dailyPath(match.puzzle.id), play.todaysDaily),
  isLettered: true,
  limit,
  createControls(act) {
    const check = () => act({ type: "mode", name: "check" });
    const main = button("button main once", check, icon(CHECK), play.check);
    return {
      buttons: [main],
      keys: { Enter: check },
      show({ run, scene, status }) {
        const isWorthChecking = scene.isSolved && run.moves.length <= limit;
        setEnabled(main, status === "playing");
        main.classList.toggle("primary", status === "playing" && isWorthChecking);
      },
    };
  },
  attributes: ({ run }) => ({ "data-mistakes": run.mistakes }),
  prompt(snapshot) {
    const { run, scene, lastAction } = snapshot;
    const verdict = lastAction?.action.type === "mode" && verdictOf(snapshot);
    if (verdict && verdict !== "won") return h("span", verdict, t.verdicts[verdict](limit));
    if (scene.isSolved) return run.moves.length > limit ? t.inviteUndo(limit) : t.inviteCheck;
    if (run.moves.length >= limit) return t.outOfMoves;
    return run.moves.length === 0 && t.goal(limit);
  },
  stats({ run: { moves, mistakes }, status }) {
    const isOver = moves.length > limit;
    const over = isOver && spoken(`, ${t.overLimit}`);
    const count = [`${moves.length}`, h("small", {}, `/${limit}`), over];
    const pips = range(MISTAKES_TO_DEADLOCK).map((index) =>
      unspoken("", index < mistakes ? "pip struck" : "pip"),
    );
    return [
      stat(play.moves, count, isOver ? "over" : ""),
      stat(t.mistakes, [...pips, spoken(t.outOf(mistakes, MISTAKES_TO_DEADLOCK))]),
      stat(t.score, figure(classic.score(moves.length, status === "won"))),
    ];
  },
  outcome: ({ run, status }) => ({
    stars: undefined,
    ...(status === "won"
      ? { title: t.points(CLASSIC_POINTS), detail: t.won(run.moves.length) }
      : { title: t.deadlocked, detail: t.deadlockedDetail }),
  }),
};
