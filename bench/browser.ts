// Times the pages in Chromium with the CPU slowed four times: `npm run bench:browser -- [part…]`.
import { type Browser, type CDPSession, chromium, type Page } from "@playwright/test";
import { main as build } from "../scripts/build.ts";
import { launchOptions } from "../scripts/chromium.ts";
import { serveSite } from "../src/cli/serve.ts";
import { dayAt } from "../src/core/days.ts";
import { range } from "../src/core/grid.ts";
import { seeded } from "../src/core/random.ts";
import { boardFragment } from "../src/puzzles/board-text.ts";
import { dealFlood } from "../src/puzzles/flood/deal.ts";
import { longHistory } from "./history.ts";
import { timePictures } from "./pictures.ts";

const SLOWDOWN = 4;
/** A throttled page keeps most of a core busy even while it is idle, which would slow these parts. */
const UNTHROTTLED = ["cost", "pictures", "history"];
const ROUNDS = 20;

/**
 * Chromium's throttle leaves workers at full speed. So the worker's messages are handled under a
 * wrapper that holds each reply back until `SLOWDOWN` times the time since its request has passed.
 */
const SLOW_WORKER = `{
  const asked = new Map(), post = postMessage.bind(self);
  addEventListener("message", ({ data }) => asked.set(data.id, performance.now()));
  self.postMessage = (reply) =>
    setTimeout(() => post(reply), (performance.now() - asked.get(reply.id)) * ${SLOWDOWN - 1});
}`;

/** Milliseconds from clicking `control` until the frame that shows `result` has been painted. */
function timeClick(page: Page, control: string, result: string): Promise<number> {
  return page.evaluate(
    async ({ control, result }) => {
      const frame = () => new Promise(requestAnimationFrame);
      // A message posted in an animation frame is handled just after that frame is painted.
      const afterPaint = () =>
        new Promise((done) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = done;
          port2.postMessage(null);
        });
      await frame().then(afterPaint);
      const began = performance.now();
      document.querySelector<HTMLElement>(control)!.click();
      do await frame();
      while (!document.querySelector(result));
      await afterPaint();
      return performance.now() - began;
    },
    { control, result },
  );
}

function report(name: string, target: number, times: number[]): void {
  const sorted = times.sort((a, b) => a - b);
  const at = (share: number) =>
    sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(target < 10 ? 1 : 0);
  console.log(`| ${name} | ${target} | ${at(0.5)} | ${at(0.95)} | ${at(1)} |`);
}

const PROVEN = '[data-par]:not([data-par=""])';
const GREEDY = `[...document.querySelectorAll(".swatch[aria-disabled=false]")]
  .sort((a, b) => /\\d+/.exec(b.ariaLabel)[0] - /\\d+/.exec(a.ariaLabel)[0])[0]?.dataset.pick`;

async function greedyMove(page: Page, made: number): Promise<number | undefined> {
  const color = await page.evaluate<string | undefined>(GREEDY);
  if (color) return timeClick(page, `[data-pick="${color}"]`, `[data-moves="${made + 1}"]`);
}

async function coachOn14(page: Page, url: string): Promise<void> {
  const times = { par: [] as number[], hint: [] as number[], review: [] as number[] };
  await page.evaluate(() =>
    localStorage.setItem("fewest:deal:flood", '{"v":1,"side":14,"level":6}'),
  );
  await page.goto(`${url}flood-it/#free`);
  await page.waitForSelector(PROVEN);
  for (const round of range(ROUNDS)) {
    times.par.push(await timeClick(page, ".tool:last-child", PROVEN));
    for (let made = 0; await greedyMove(page, made); made++) {
      if (made === round % 6) times.hint.push(await timeClick(page, ".main", ".message b"));
    }
    times.review.push(await timeClick(page, ".result .button", ".dialog[open] .steps"));
    await page.keyboard.press("Escape");
  }
  report("New 14×14 in six colors, to its proven par", 300, times.par);
  report("Hint on 14×14, in moves 1 to 6 of greedy play", 200, times.hint);
  report("Review of a greedy 14×14 game", 2000, times.review);
}

async function largestDeal(page: Page, url: string): Promise<void> {
  await page.evaluate(() =>
    localStorage.setItem("fewest:deal:flood", '{"v":1,"side":20,"level":10}'),
  );
  await page.goto(`${url}flood-it/?largest#free`);
  await page.waitForSelector(PROVEN);
  const times: number[] = [];
  for (const _ of range(2 * ROUNDS)) times.push(await timeClick(page, ".tool:last-child", PROVEN));
  report("New 20×20 in ten colors, to its proven par", 1000, times);
}

async function movesOn(page: Page, url: string, side: number, colors: number): Promise<void> {
  const board = dealFlood({ width: side, height: side }, colors, seeded("bench"));
  await page.goto(`${url}flood-it/?${side}-${colors}${boardFragment(board)}`);
  await page.waitForSelector(".history li");
  const times: number[] = [];
  const whileSolving: number[] = [];
  for (let time = await greedyMove(page, 0); time; time = await greedyMove(page, times.length)) {
    times.push(time);
    if (!(await page.locator(PROVEN).count())) whileSolving.push(time);
    await page.waitForTimeout(500);
  }
  report(
    `Move on ${side}×${side} in ${colors} colors: ${times.length} moves, ${whileSolving.length} while the solver works`,
    50,
    times,
  );
}

/** Milliseconds of the main thread's CPU time so far. */
async function spent(session: CDPSession): Promise<number> {
  const { metrics } = await session.send("Performance.getMetrics");
  const seconds = (name: string) => metrics.find((metric) => metric.name === name)!.value;
  return (seconds("TaskDuration") - seconds("DevToolsCommandDuration")) * 1000;
}

/** The main thread's own CPU time, unthrottled, from a click until its frame has been painted. */
async function moveCost(page: Page, url: string, session: CDPSession): Promise<void> {
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const times: number[] = [];
  for (const round of range(3)) {
    const board = dealFlood({ width: 20, height: 20 }, 6, seeded(`cost ${round}`));
    await page.goto(`${url}flood-it/?cost${boardFragment(board)}`);
    await page.waitForSelector(PROVEN);
    for (let color = await page.evaluate(GREEDY); color; color = await page.evaluate(GREEDY)) {
      const expression = `new Promise((done) => setTimeout(() => {
        document.querySelector('[data-pick="${color}"]').click();
        requestAnimationFrame(() => setTimeout(done));
      }))`;
      const before = await spent(session);
      await session.send("Runtime.evaluate", { expression, awaitPromise: true });
      times.push((await spent(session)) - before);
      await page.waitForTimeout(500);
    }
  }
  report(`CPU time of a move on 20×20, unthrottled: ${times.length} moves`, 4, times);
}

/** The main thread's CPU time to load a page, until what it draws last has been painted. */
async function loadCost(page: Page, url: string, last: string, session: CDPSession) {
  await page.goto(url);
  const expression = `new Promise((done) => {
    const look = () => document.querySelector("${last}")
      ? requestAnimationFrame(() => setTimeout(done))
      : setTimeout(look, 50);
    look();
  })`;
  await session.send("Runtime.evaluate", { expression, awaitPromise: true });
  // The count starts again with each page.
  return spent(session);
}

async function longPlayed(page: Page, url: string, session: CDPSession): Promise<void> {
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  for (const [name, path, last, days, games] of [
    ["Home for a new player", "", "#duel .board", 0, 0],
    ["Home with 250 unfinished games", "", "#unfinished li", 30, 250],
    ["Record with ten years of every daily", "record/", "#duel .calendar", 3653, 250],
  ] as const) {
    const items = longHistory(dayAt(Date.now()), days, games);
    await page.evaluate("localStorage.clear()");
    await page.evaluate((items) => void Object.assign(localStorage, items), items);
    const times: number[] = [];
    for (const _ of range(5))
      times.push(SLOWDOWN * (await loadCost(page, url + path, last, session)));
    report(`${name}: CPU time × ${SLOWDOWN}`, 1000, times);
  }
}

/** At full speed, since the throttle would not reach the reader's worker. */
async function screenshots(browser: Browser, url: string): Promise<void> {
  for (const game of ["flood", "lights"] as const) {
    for (const isPhoto of [false, true]) {
      const { clock, all, main, exact } = await timePictures(browser, url, game, isPhoto);
      const [kind, budget] = isPhoto ? ["12-megapixel photo", 3000] : ["phone's screenshot", 1000];
      report(
        `A ${kind} of ${game} to its moves, unthrottled (${exact} of ${clock.length} exact)`,
        budget,
        clock,
      );
      report("The same, as CPU time of all the page's threads", budget, all);
      report("The same, as CPU time of its main thread", 200, main);
    }
  }
}

/** Each part has a page of its own, since what an earlier one leaves in memory would slow it. */
async function openPage(browser: Browser, url: string, rate: number) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  if (rate > 1) {
    await page.route("**/worker-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: SLOW_WORKER + (await response.text()) });
    });
  }
  const session = await page.context().newCDPSession(page);
  await page.goto(url);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  return { page, session };
}

export async function main(names: string[]): Promise<void> {
  await build();
  const { url, close } = await serveSite("dist/site", 0);
  const browser = await chromium.launch(launchOptions());
  console.log("| milliseconds | target | median | 95% | worst |\n|---|---|---|---|---|");
  const parts: Record<string, (page: Page, session: CDPSession) => Promise<void>> = {
    coach: (page) => coachOn14(page, url),
    par: (page) => largestDeal(page, url),
    async moves(page) {
      await movesOn(page, url, 5, 6);
      await movesOn(page, url, 20, 6);
      await movesOn(page, url, 20, 10);
    },
    cost: (page, session) => moveCost(page, url, session),
    pictures: () => screenshots(browser, url),
    history: (page, session) => longPlayed(page, url, session),
  };
  for (const [name, run] of Object.entries(parts)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const { page, session } = await openPage(
      browser,
      url,
      UNTHROTTLED.includes(name) ? 1 : SLOWDOWN,
    );
    await run(page, session);
    await page.close();
  }
  await browser.close();
  await close();
}
