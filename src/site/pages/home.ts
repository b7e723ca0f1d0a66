import t from "#text/record";
import { type Day, dayAt } from "../../core/days.ts";
import { sceneOf } from "../../core/scene.ts";
import { levelToPlay } from "../../player/levels/progress.ts";
import { dailyMatch, dayToPlay } from "../../player/modes/daily.ts";
import { campaignLevels } from "../../player/modes/level.ts";
import type { Mode } from "../../player/play/match.ts";
import { savedState } from "../../player/play/run.ts";
import { unfinishedGames } from "../../player/play/unfinished.ts";
import { resultsOf, statsOf } from "../../player/record.ts";
import { fill, icon } from "../../ui/dom.ts";
import type { Face } from "../../ui/face.ts";
import { ALL_FACES, ALL_MODES } from "../../ui/faces.ts";
import { CHECK } from "../../ui/icons.ts";
import { linkForm } from "../../ui/link-form.ts";
import { type Listing, type Look, withListings } from "../../ui/listings.ts";
import { dayName } from "../../ui/modes/daily.ts";
import { invitation } from "../../ui/modes/level.ts";
import { unfinishedRow } from "../../ui/record/unfinished.ts";
import { scoreInWords } from "../../ui/result/outcome.ts";
import { load } from "../../ui/retry.ts";
import { NEXT_LEVEL } from "../../ui/routes.ts";
import { fillRows } from "../../ui/undoable-rows.ts";
import { find, main, services, startShell } from "../shell.ts";
import "../styles/home.css";

const { saves, now } = services;

/** The daily that the card speaks of: as the player left it, or as it began if it is finished. */
function showDaily(face: Look["face"], today: Day, own?: Listing): void {
  const { puzzle } = face;
  const day = dayToPlay(saves, puzzle.id, today);
  const match = own ? (own.daily(saves, day) ?? own.sample) : dailyMatch(puzzle, day);
  const { run, scene } = savedState(saves, match);
  const results = resultsOf(saves, puzzle.id);
  const result = results.get(day);
  const { streak } = statsOf(results, today);
  const begun = day === today ? t.today.begun : t.today.earlier(dayName(day, today));
  const status = result
    ? t.today.done(scoreInWords({ moves: result.moves, par: result.par }, false, own?.scoring))
    : run.moves.length || day !== today
      ? begun
      : t.today.waiting;
  const view = face.createView(match.start);
  view.show(result ? sceneOf(puzzle.rules, match.start) : scene);
  fill(find(`#${puzzle.id} .miniature`), view.board);
  fill(
    find(`#${puzzle.id} .today`),
    result && icon(CHECK),
    status,
    streak > 1 && ` ${t.streakOf(streak)}`,
  );
  // Once the daily is done, the levels are the thing to do.
  find(`#${puzzle.id} .actions > :first-child`).classList.toggle("primary", !result);
  find(`#${puzzle.id} .actions > :last-child`).classList.toggle("primary", !!result);
}

/** Turns the link to a map into a way on, once a level has been played. */
async function showLevel({ puzzle }: Face): Promise<void> {
  const ids = [...saves.ids("run"), ...saves.ids("best")];
  if (!puzzle.loadLevels || !ids.some((id) => id.startsWith(`${puzzle.id}:level-`))) return;
  const level = levelToPlay(saves, campaignLevels(puzzle, await load(puzzle.loadLevels)));
  if (!level) return;
  const link = find<HTMLAnchorElement>(`#${puzzle.id} .actions > :last-child`);
  link.hash = NEXT_LEVEL;
  fill(link, invitation(saves, level));
}

const listings = new Map<Mode, Listing>();
let shownDay = "";

function render(): void {
  shownDay = dayAt(now());
  for (const face of ALL_FACES) {
    showDaily(face, shownDay);
    showLevel(face);
  }
  for (const own of listings.values()) showDaily(own.face, shownDay, own);
  const games = unfinishedGames(saves, [...ALL_MODES, ...listings.keys()]);
  const list = find("#unfinished ul");
  fillRows(
    list,
    games.map((game) => unfinishedRow(services, game, render, listings.get(game.match.mode))),
  );
  find("#unfinished").hidden = !list.hasChildNodes();
}

startShell();
main.append(linkForm());
render();
withListings((listing) => {
  listings.set(listing.modeFace.mode, listing);
  render();
});
addEventListener("storage", render);
addEventListener("pageshow", ({ persisted }) => persisted && render());
setInterval(() => shownDay === dayAt(now()) || render(), 1000);
