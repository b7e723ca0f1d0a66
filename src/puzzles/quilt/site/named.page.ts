import { main } from "../../../site/shell.ts";
import { startSolverPage } from "../../../site/solver-page.ts";
import { blankOf, OTHER_GAMES, type OtherGame, sampleOf } from "../editor/games.ts";
import { goalButtons } from "../editor/goal.ts";
import { goalPanels, quiltKit } from "../editor/kit.ts";
import t from "../words/en/solver.ts";

const game: OtherGame = OTHER_GAMES[main.dataset.named as keyof typeof OTHER_GAMES];
const hasGoal = game.goal !== undefined;

startSolverPage({
  ...quiltKit,
  sample: () => sampleOf(game),
  cleared: () => blankOf(game),
  pictureOptions: () => ({ expected: game.layout }),
  // A game with a goal always asks for one, and a picture does not say which.
  missingFrom: ({ goal }) => (hasGoal && goal === undefined ? t.chooseGoal : undefined),
  replies: goalButtons,
  ...(hasGoal && goalPanels(t.noGoalYet)),
});
