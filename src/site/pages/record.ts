import { dayAt } from "../../core/days.ts";
import { weekAmongFriends, weekUpTo } from "../../player/friends/week.ts";
import { resultsOf, statsOf } from "../../player/record.ts";
import { dailyPath } from "../../puzzles/names.ts";
import { GAME_IDS } from "../../puzzles/puzzles.ts";
import { fill } from "../../ui/dom.ts";
import { type Listing, withListings } from "../../ui/listings.ts";
import { backupPanel } from "../../ui/record/backup-panel.ts";
import { calendar } from "../../ui/record/calendar.ts";
import { weekPanel } from "../../ui/record/week.ts";
import "../../ui/record/record.css";
import { statsPanel } from "../../ui/record/stats-panel.ts";
import { siteUrl } from "../../ui/routes.ts";
import { find, services, startShell } from "../shell.ts";

const { saves, now } = services;

const listings: Listing[] = [];

function showRecord(puzzleId: string, own?: Listing): void {
  const today = dayAt(now());
  const week = weekUpTo(today);
  const results = resultsOf(saves, puzzleId);
  const linkTo = (day: string) => siteUrl(`${dailyPath(puzzleId)}#date=${day}`);
  function scoreOf(day: string, route: readonly number[]): number | undefined {
    const match = own!.daily(saves, day);
    return match && own!.scoring.of(match.start, route);
  }
  fill(
    find(`#${puzzleId} div`),
    statsPanel(statsOf(results, today), own?.words.chart),
    weekPanel(week, weekAmongFriends(saves, puzzleId, week, own && scoreOf), linkTo, own?.words),
    calendar(puzzleId, results, today, linkTo, own?.scoring),
  );
}

let shownDay = "";

function render(): void {
  shownDay = dayAt(now());
  for (const puzzleId of GAME_IDS) showRecord(puzzleId);
  for (const listing of listings) showRecord(listing.face.puzzle.id, listing);
}

startShell();
render();
withListings((listing) => {
  listings.push(listing);
  showRecord(listing.face.puzzle.id, listing);
});
find("#backup").append(backupPanel(services, render));
addEventListener("storage", ({ key }) => !key?.includes(":run:") && render());
addEventListener("pageshow", ({ persisted }) => persisted && render());
setInterval(() => shownDay === dayAt(now()) || render(), 1000);
