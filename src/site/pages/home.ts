import t from "#text/record";
import { type Day, dayAt } from "../../core/days.ts";
import { levelToPlay } from "../../player/levels/progress.ts";
import { dailyMatch, dayToPlay } from "../../player/modes/daily.ts";
import { campaignLevels } from "../../player/modes/level.ts";
import { savedState } from "../../player/play/run.ts";
import { unfinishedGames } from "../../player/play/unfinished.ts";
import { resultsOf, statsOf } from "../../player/record.ts";
import type { GameId } from "../../puzzles/board.ts";
import { CAMPAIGNS } from "../../puzzles/campaigns.ts";
import { GAME_IDS, PUZZLES } from "../../puzzles/puzzles.ts";
import { fill, icon } from "../../ui/dom.ts";
import type { Face } from "../../ui/face.ts";
import { FACES, sceneAfter } from "../../ui/faces.ts";
import { CHECK } from "../../ui/icons.ts";
import { invitation } from "../../ui/levels/invitation.ts";
import { linkForm } from "../../ui/link-form.ts";
import { dayName } from "../../ui/modes/daily.ts";
import { unfinishedRow } from "../../ui/record/unfinished.ts";
import { scoreInWords } from "../../ui/result/score-words.ts";
import { load } from "../../ui/retry.ts";
import { NEXT_LEVEL } from "../../ui/routes.ts";
import { fillRows } from "../../ui/undoable-rows.ts";
import { find, main, services, startShell } from "../shell.ts";
import "../styles/home.css";

const { saves, now } = services;

/** The daily that the card speaks of: as the player left it, or as it began if it is finished. */
function showDaily(game: GameId, today: Day): void {
  const day = dayToPlay(saves, game, today);
  const { match, run, scene } = savedState(saves, dailyMatch(PUZZLES[game], day));
  const results = resultsOf(saves, game);
  const result = results.get(day);
  const { streak } = statsOf(results, today);
  const begun = day === today ? t.today.begun : t.today.earlier(dayName(day, today));
  const status = result
    ? t.today.done(scoreInWords({ moves: result.moves, par: result.par }))
    : run.moves.length || day !== today
      ? begun
      : t.today.waiting;
  const view = (FACES[game] as Face).createView(match.start);
  view.show(result ? sceneAfter(match.start) : scene);
  fill(find(`#${game} .miniature`), view.board);
  fill(
    find(`#${game} .today`),
    result && icon(CHECK),
    status,
    streak > 1 && ` ${t.streakOf(streak)}`,
  );
  // Once the daily is done, the levels are the thing to do.
  find(`#${game} .actions > :first-child`).classList.toggle("primary", !result);
  find(`#${game} .actions > :last-child`).classList.toggle("primary", !!result);
}

/** Turns the link to a map into a way on, once a level has been played. */
async function showLevel(game: GameId): Promise<void> {
  const ids = [...saves.ids("run"), ...saves.ids("best")];
  if (!ids.some((id) => id.startsWith(`${game}:level-`))) return;
  const level = levelToPlay(saves, campaignLevels(PUZZLES[game], await load(CAMPAIGNS[game])));
  if (!level) return;
  const link = find<HTMLAnchorElement>(`#${game} .actions > :last-child`);
  link.hash = NEXT_LEVEL;
  fill(link, invitation(saves, level));
}

let shownDay = "";

function render(): void {
  shownDay = dayAt(now());
  for (const game of GAME_IDS) {
    showDaily(game, shownDay);
    showLevel(game);
  }
  const list = find("#unfinished ul");
  fillRows(
    list,
    unfinishedGames(saves).map((game) => unfinishedRow(services, game, render)),
  );
  find("#unfinished").hidden = !list.hasChildNodes();
}

startShell();
main.append(linkForm());
render();
addEventListener("storage", render);
addEventListener("pageshow", ({ persisted }) => persisted && render());
setInterval(() => shownDay === dayAt(now()) || render(), 1000);
