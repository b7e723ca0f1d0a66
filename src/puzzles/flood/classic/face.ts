import play from "#text/play";
import { range } from "../../../core/grid.ts";
import { h, spoken } from "../../../ui/dom.ts";
import type { ModeFace } from "../../../ui/mode-face.ts";
import { figure, stat, unspoken } from "../../../ui/play/scoreboard.ts";
import { dailyPath, gamePath } from "../../names.ts";
import t from "../words/en/classic.ts";
import { CLASSIC_TERMS, classic, verdictOf } from "./mode.ts";
import "./classic.css";
import { onward } from "../../../ui/modes/onward.ts";

const { limit, points, mistakes: strikes } = CLASSIC_TERMS;

export const classicFace: ModeFace = {
  mode: classic,
  title: () => play.classic,
  address: ({ puzzle }) => [gamePath(puzzle.id), ""],
  caption: () => [h("b", {}, play.classic), t.caption],
  next: ({ match }) => onward(dailyPath(match.puzzle.id), play.todaysDaily),
  isLettered: true,
  limit,
  prompt(snapshot) {
    const { run, scene, deed } = snapshot;
    const verdict = deed?.action.type === "check" && verdictOf(snapshot);
    if (verdict && verdict !== "won") return h("span", verdict, t.verdicts[verdict](limit));
    if (scene.isSolved) return run.moves.length > limit ? t.inviteUndo(limit) : t.inviteCheck;
    if (run.moves.length >= limit) return t.outOfMoves;
    return run.moves.length === 0 && t.goal(limit);
  },
  stats({ run: { moves, mistakes }, status }) {
    const isOver = moves.length > limit;
    const over = isOver && spoken(`, ${t.overLimit}`);
    const count = [`${moves.length}`, h("small", {}, `/${limit}`), over];
    const pips = range(strikes).map((index) =>
      unspoken("", index < mistakes ? "pip struck" : "pip"),
    );
    return [
      stat(play.moves, count, isOver ? "over" : ""),
      stat(t.mistakes, [...pips, spoken(t.outOf(mistakes, strikes))]),
      stat(t.score, figure(classic.score(moves.length, status === "won"))),
    ];
  },
  outcome: ({ run, status }) => ({
    stars: undefined,
    ...(status === "won"
      ? { title: t.points(points), detail: t.won(run.moves.length) }
      : { title: t.deadlocked, detail: t.deadlockedDetail }),
  }),
};
