import { dailyDuel, playDuel, solveDuel } from "../../dist/index.js";
import { writeTurn } from "../../src/puzzles/duel/play/link.ts";
import { duelPuzzle } from "../../src/puzzles/duel/puzzle.ts";
import { writeShare } from "../../src/reading/links/share.ts";
import { blank, fill, square } from "../draw.ts";
import { toPng } from "../encode.ts";
import { violations } from "./axe.ts";
import {
  boardText,
  button,
  choosePicture,
  expect,
  expectAddress,
  expectGame,
  message,
  press,
  root,
  setClock,
  swatch,
  test,
} from "./fixtures.ts";

/** Its value is 2, and only Teal reaches it. */
const SMALL = "1030/2121/0213/2320;colors=4";
const small = duelPuzzle.fromText(SMALL).value;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const movesMade = async (page) => Number(await root(page).getAttribute("data-moves"));
const isOver = async (page) => (await root(page).getAttribute("data-status")) === "over";

/** Takes the most tiles, by what the buttons tell a screen reader. */
const grab = (page) =>
  root(page).evaluate((game) => {
    const taken = (each) => Number(/takes (\d+)/.exec(each.ariaLabel)?.[1] ?? -1);
    [...game.querySelectorAll("[data-pick]")].sort((a, b) => taken(b) - taken(a))[0].click();
  });

/** Against the computer: a move, and the wait for its reply. */
async function playOut(page, move) {
  await root(page).waitFor();
  while (!(await isOver(page))) {
    const made = await movesMade(page);
    await move();
    await page.locator(`[data-status=over], [data-status][data-moves="${made + 2}"]`).waitFor();
  }
}

async function sharedLink(page) {
  await page.getByRole("button", { name: /^Share( the link)?$/ }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  return /http\S+/.exec(await page.evaluate(() => navigator.clipboard.readText()))[0];
}

async function expectAccessible(page) {
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
}

async function otherProfile(browser, baseURL) {
  const context = await browser.newContext({
    baseURL,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  return context.newPage();
}

test("two profiles play a whole game by links, with a repeated link and a cut one", async ({
  page,
  browser,
  baseURL,
}) => {
  const friend = await otherProfile(browser, baseURL);
  await page.goto("duel/#link");
  await expect(page.getByText("Proven fair")).toBeVisible();
  // A smaller board keeps the game short.
  await page.goto("duel/#board=01234/34501/12045/53420&vs=link&game=7");
  await expect(page.locator("[data-cell]")).toHaveCount(20);
  const links = [];
  let [mover, waiter] = [page, friend];
  while (!(await isOver(mover))) {
    await grab(mover);
    // One who waits cannot move for the other.
    await grab(mover);
    await expectGame(mover, { moves: links.length + 1 });
    if (links.length === 0) {
      // With nothing stored, a reload must not hand this player their friend's side.
      await mover.waitForURL(/#turn=/);
      await mover.evaluate(() => localStorage.clear());
      await mover.reload();
      await expect(message(mover)).toContainText("Send your friend the link");
    }
    // The address is the link too.
    const isSent = links.length < 2 || (await isOver(mover));
    links.push(isSent ? await sharedLink(mover) : mover.url());
    if (links.length === 5) {
      await waiter.goto(links[4].slice(0, -3));
      await expect(waiter.getByRole("alert")).toContainText("damaged or cut short");
      await waiter.goto(links[0]);
      await expect(waiter.getByRole("alert")).toContainText("from earlier in this game");
      await expectGame(waiter, { moves: 4, turn: 1 });
      await waiter.goto(links[4]);
    }
    // As a chat app may pass it on.
    await waiter.goto(`${links.at(-1)}${links.length % 2 ? ")." : "?fbclid=x"}`);
    await expectGame(waiter, { moves: links.length });
    [mover, waiter] = [waiter, mover];
  }
  const margin = await root(page).getAttribute("data-margin");
  await expectGame(friend, { status: "over", margin });
  expect(await boardText(friend)).toBe(await boardText(page));
  await expect(friend.getByRole("slider")).toBeVisible();
  await friend.goto(links[2]);
  await friend.reload();
  await expectGame(friend, { status: "over" });

  await button(page, "Rematch").click();
  await expect(message(page)).toContainText("Your friend moves first");
  await friend.goto(await sharedLink(page));
  await expect(message(friend)).toContainText("Your turn");
  await expectGame(friend, { moves: 0, turn: 1 });
  await grab(friend);
  await friend.goto("./");
  await expect(friend.locator("#unfinished li")).toContainText("1 move, your friend’s turn");
  await friend.context().close();
});

test("the perfect computer punishes a slip, and the review leads back to it", async ({ page }) => {
  await page.goto(`duel/#board=${SMALL}`);
  await expect(message(page)).toContainText("You can win this by 2.");
  await expectAccessible(page);
  await press(page, "3");
  await expect(message(page)).toContainText("Gold is your color. Pick another.");
  await swatch(page, 0).click({ force: true });
  await expect(message(page)).toContainText("Blue is Computer’s color.");
  await press(page, "2");
  await expectGame(page, { moves: 2, turn: 1 });
  await expect(message(page)).toContainText(/Computer took .* Your turn/);
  await playOut(page, () => grab(page));
  expect(Number(await root(page).getAttribute("data-margin"))).toBeLessThanOrEqual(-2);
  await expect(
    page.getByText("The turning point. Move 1: You played Coral, which cost 4."),
  ).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("slider").press("Home");
  expect(await boardText(page)).toBe(SMALL.split(";")[0]);
  await button(page, "Retry from move 1").click();
  await expectGame(page, { status: "playing", moves: 0 });
  await page.goBack();
  await expectGame(page, { status: "over" });
});

test("a game at one device is kept, listed, backed up, and speaks Korean", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto(`duel/#board=${SMALL}&vs=device`);
  await root(page).waitFor();
  await press(page, "4", "4", "2", "3", "Backspace");
  await expectGame(page, { moves: 2, turn: 1 });
  await page.goto("record/");
  const download = page.waitForEvent("download");
  await button(page, "Export backup").click();
  const other = await otherProfile(browser, baseURL);
  await other.goto("record/");
  await other.locator("[type=file]").setInputFiles(await (await download).path());
  await expect(other.getByText("1 unfinished game")).toBeVisible();
  await other.goto("");
  await expect(other.locator(".card h3").last()).toHaveText("Duel");
  await other.getByRole("link", { name: "Continue Duel · Two players, 2 moves" }).click();
  await expectGame(other, { moves: 2 });
  await other.getByRole("link", { name: "한국어" }).click();
  await expect(message(other)).toContainText("선수 A 차례예요.");
  await other.context().close();
});

test("the daily at par earns three stars and a streak, and only true results stand", async ({
  page,
  browser,
  baseURL,
}) => {
  const { board, value } = await dailyDuel("2027-01-04");
  await setClock(page, "2027-01-04T12:00");
  await page.goto("duel/");
  await expect(page.getByText(`You can win this by ${value}.`)).toBeVisible();
  const moves = [];
  await playOut(page, async () => {
    if (moves.length)
      moves.push(Number(await page.locator('[data-cell="7"]').getAttribute("data-color")));
    const { best } = await solveDuel(board, moves);
    const gain = (color) => playDuel(board, [...moves, color]).margin;
    moves.push(best.toSorted((a, b) => gain(b) - gain(a))[0]);
    await swatch(page, moves.at(-1)).click();
  });
  await expectGame(page, { margin: value });
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(page.getByText("Day 1 of a streak")).toBeVisible();
  await page.getByLabel("Your name").fill("Mina");
  const link = await sharedLink(page);

  const friend = await otherProfile(browser, baseURL);
  await setClock(friend, "2027-01-04T13:00");
  await friend.goto(link);
  await expect(friend.locator('[data-friend="Mina"]')).toContainText(`Won by ${value}`);
  // A whole game, in which the computer plays as it never would.
  const route = [];
  for (let now = playDuel(board, route); now.legal.length; now = playDuel(board, route))
    route.push(now.legal[0]);
  const cheat = { player: 1, name: "Cheat", renames: 0, route, hints: 0, restarts: 0 };
  await friend.goto(`duel/${writeShare("#date=2027-01-04", [cheat])}`);
  await expect(friend.getByRole("alert")).toContainText("Left out: 1 result");
  await friend.goto("record/");
  await expect(friend.locator("#duel .week")).toContainText(`Mina+${value}`);
  await friend.context().close();
  await expect(page.getByRole("link", { name: "Today’s Flood It" })).toBeVisible();
  const twin = {
    ...cheat,
    name: "Jun",
    route: JSON.parse(await page.evaluate(() => localStorage["fewest:run:duel:2027-01-04"])).moves,
  };
  await page.goto(`duel/${writeShare("#date=2027-01-04", [twin])}`);
  await expect(page.locator("[data-versus=tied]")).toContainText("Jun");
  await page.goto("");
  await expect(page.locator("#duel .today")).toContainText(`won by ${value}, par +${value}`);
});

test("a bad board or link is refused with its cause", async ({ page }) => {
  const causes = {
    "#board=00/00": "corners are one region",
    "#board=01/10;colors=2": "Too few colors",
    [`#board=${"012345012/".repeat(8)}`]: "72 tiles; the limit for a duel is 64",
    [writeTurn({ start: small, serial: 1, moves: [3, 3] })]: "Move 2 is illegal",
  };
  for (const path of ["duel/", "duel/solver/"]) {
    for (const [fragment, cause] of Object.entries(causes)) {
      await page.goto(path + fragment);
      await expect(page.getByRole("alert")).toContainText(cause);
      await expect(page.locator("[data-answer]")).toHaveCount(0);
    }
  }
});

test("the solver says what each color leads to, for either side, as the game goes on", async ({
  page,
}) => {
  const value = (expected) =>
    expect(page.locator("[data-answer=optimal]")).toHaveAttribute("data-value", `${expected}`);
  await page.goto("duel/solver/");
  await page.getByRole("textbox").fill(SMALL);
  await value(2);
  expect(new URL(page.url()).hash).toBe(`#board=${SMALL}`);
  await expect(page.locator("[data-pick]")).toHaveText([
    /Coral.*loses by 2/,
    /Teal wins by 2 best/,
  ]);
  await expectAccessible(page);
  await page.locator('[data-cell="1"]').click();
  await expect(page.getByText("Blue cannot be played now.")).toBeVisible();
  await page.locator('[data-pick="3"]').click();
  await value(-2);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Top right loses by 2" })).toBeVisible();
  await button(page, "Undo move").click();
  await page.getByRole("button", { name: /^Top right/ }).click();
  await value((await solveDuel({ ...small, cells: small.cells.toReversed() })).value);
  await button(page, "Edit tiles").click();
  await page.locator('[data-cell="1"]').click();
  await expect(page.locator(".canvas-holder [role=status]")).toContainText("row 1, column 2, Blue");
  await button(page, "Decrease rows").click();
  await button(page, "Increase columns").click();
  await expectAddress(page, "10300/21211/02132;colors=4&turn=2");

  const pixels = blank(400, 400, [255, 255, 255]);
  const colors = [
    [220, 40, 60],
    [140, 200, 70],
    [250, 220, 30],
    [60, 160, 240],
    [110, 70, 160],
    [60, 60, 60],
  ];
  for (let cell = 0; cell < 56; cell++) {
    const [row, column] = [Math.floor(cell / 8), cell % 8];
    const box = square(40 + 40 * column, 60 + 40 * row, 40);
    fill(pixels, box, () => [colors[(2 * row + column) % 6], 1]);
  }
  await choosePicture(page, toPng(pixels));
  await expect(page.locator("[data-cell]")).toHaveCount(56);
  await page.reload();
  await expect(page.getByRole("img", { name: "The board in your picture" })).toBeVisible();
  await button(page, "Mark corners").click();
  await button(page, "Read the board").click();
  await expect(button(page, "Looks right")).toBeVisible();
});
