import { main } from "../../../site/shell.ts";
import { startSolverPage } from "../../../site/solver-page.ts";
import { h } from "../../../ui/dom.ts";
import { blankOf, OTHER_GAMES, type OtherGame, sampleOf } from "../editor/games.ts";
import { quiltKit } from "../editor/kit.ts";
import t from "../words/en/solver.ts";

const game: OtherGame = OTHER_GAMES[main.dataset.named as keyof typeof OTHER_GAMES];

startSolverPage({
  ...quiltKit,
  sample: () => sampleOf(game),
  cleared: () => blankOf(game),
  pictureOptions: () => ({ expected: game.layout }),
  createGuess(...handlers) {
    const guess = quiltKit.createGuess(...handlers);
    if (game.goal === undefined) return guess;
    // This game always asks for a color, and a picture does not say which.
    const question = h("p", "guess", h("span", "warning", t.chooseGoal));
    guess.element.prepend(question);
    return {
      element: guess.element,
      show(draft, brush) {
        question.hidden = draft.board.goal !== undefined;
        guess.show(draft, brush);
      },
    };
  },
});
