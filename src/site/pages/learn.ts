import type { GameId } from "../../games/board.ts";
import { FLOOD_LESSONS } from "../../games/flood/lessons.ts";
import { LIGHTS_LESSONS } from "../../games/lights-out/lessons.ts";
import { startCourse } from "../../ui/coach/course.ts";
import { h } from "../../ui/dom.ts";
import { DAILY_PATH } from "../routes.ts";
import { find, isPageWide, main, services, siteUrl, startShell } from "../shell.ts";

const game = main.dataset.game as GameId;

startShell();
startCourse(find(".table").appendChild(h("div")), {
  lessons: { flood: FLOOD_LESSONS, lights: LIGHTS_LESSONS }[game],
  solver: services.solver,
  dailyUrl: siteUrl(DAILY_PATH[game]),
  isPageWide,
});
