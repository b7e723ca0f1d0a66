import { dayAt } from "../../core/days.ts";
import { weekAmongFriends, weekUpTo } from "../../player/friends/week.ts";
import { resultsOf, statsOf } from "../../player/record.ts";
import { dailyPath } from "../../puzzles/names.ts";
import { GAME_IDS } from "../../puzzles/puzzles.ts";
import { fill } from "../../ui/dom.ts";
import { backupPanel } from "../../ui/record/backup-panel.ts";
import { calendar } from "../../ui/record/calendar.ts";
import { weekPanel } from "../../ui/record/week.ts";
import "../../ui/record/record.css";
import { statsPanel } from "../../ui/record/stats-panel.ts";
import { siteUrl } from "../../ui/routes.ts";
import { find, services, startShell } from "../shell.ts";

const { saves, now } = services;

function render(): void {
  const today = dayAt(now());
  const week = weekUpTo(today);
  for (const puzzleId of GAME_IDS) {
    const results = resultsOf(saves, puzzleId);
    const linkTo = (day: string) => siteUrl(`${dailyPath(puzzleId)}#date=${day}`);
    fill(
      find(`#${puzzleId} div`),
      statsPanel(statsOf(results, today)),
      weekPanel(week, weekAmongFriends(saves, puzzleId, week), linkTo),
      calendar(puzzleId, results, today, linkTo),
    );
  }
}

startShell();
render();
find("#backup").append(backupPanel(services, render));
addEventListener("storage", ({ key }) => !key?.includes(":run:") && render());
addEventListener("pageshow", ({ persisted }) => persisted && render());
