import { dayAt } from "../../core/days.ts";
import { weekAmongFriends, weekUpTo } from "../../player/friends/week.ts";
import { resultsOf, statsOf } from "../../player/record.ts";
import { dailyPath, LISTED } from "../../puzzles/names.ts";
import { fill, setText } from "../../ui/dom.ts";
import { hasListing, type Listing, loadListings } from "../../ui/listings.ts";
import { calendar } from "../../ui/record/calendar.ts";
import { dayTurn } from "../../ui/record/day-turn.ts";
import { weekPanel } from "../../ui/record/week.ts";
import "../../ui/record/record.css";
import { statsPanel } from "../../ui/record/stats-panel.ts";
import { load } from "../../ui/retry.ts";
import { siteUrl } from "../../ui/routes.ts";
import { find, services, startShell, watchClock } from "../shell.ts";

const { saves, now } = services;

let listings: Listing[] = [];

function showListings(): void {
  for (const listing of listings) showRecord(listing.face.puzzle.id, listing);
}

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

function render(): void {
  setText(find(".day-turn"), dayTurn(now()));
  for (const puzzleId of LISTED) if (!hasListing(puzzleId)) showRecord(puzzleId);
  showListings();
}

startShell();
render();
loadListings().then((loaded) => {
  listings = loaded;
  showListings();
});
// A backup is checked by every puzzle's rules, which the record itself need not wait for.
load(() => import("../../ui/record/backup-panel.ts")).then(({ backupPanel }) =>
  find("#backup").append(backupPanel(services, render)),
);
addEventListener("storage", ({ key }) => !key?.includes(":run:") && render());
addEventListener("pageshow", ({ persisted }) => persisted && render());
watchClock(render);
