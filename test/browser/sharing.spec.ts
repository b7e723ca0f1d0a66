import { readFileSync } from "node:fs";
import { PUZZLES } from "../../src/puzzles/puzzles.ts";
import { readShare, writeShare } from "../../src/reading/links/share.ts";
import {
  boardText,
  button,
  expect,
  expectGame,
  makeMoves,
  press,
  ROUTES,
  setClock,
  TRAP,
  TWO_CORNERS,
  test,
  win,
} from "./fixtures.ts";

async function sharedText(page, name = "Share") {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, name).click();
  await expect(page.getByText("Copied")).toHaveCount(0);
  return page.locator("textarea:focus").inputValue();
}

const rows = (page) =>
  page
    .locator("[data-friend]")
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.friend} ${dataset.moves}`));

test("a group passes a daily's link along, and the last one shows everyone", async ({
  page,
  browser,
}) => {
  const MARKUP = "<b>민지</b>";
  async function newPlayer(link) {
    const player = await browser.newPage({ timezoneId: "Pacific/Honolulu" });
    await setClock(player, "2027-01-10T13:00");
    await player.goto(link);
    return player;
  }
  async function finishAs(player, name, detour) {
    await makeMoves(player, detour);
    await win(player);
    await player.getByLabel("Your name").fill(name);
    return (await sharedText(player)).split("\n");
  }
  await setClock(page, "2027-01-10T12:00");
  await page.goto("lights-out/");
  const [words, first] = await finishAs(page, "Ada", [0, 0]);
  expect(words).toBe("Fewest Lights Out January 10, 2027: 14 moves, par 12");
  expect(first.slice(first.indexOf("lights-out/")).length).toBeLessThan(90);

  const friend = await newPlayer(`${first}).`);
  await expect.poll(() => rows(friend)).toEqual(["Ada 14"]);
  await expect(friend.locator("[data-mark], [data-friend] button")).toHaveCount(0);
  const [, alone] = await finishAs(friend, MARKUP, []);
  expect(readShare(PUZZLES.lights, new URL(alone).hash).value.results).toMatchObject([
    { name: MARKUP },
  ]);
  await expect(button(page, "Share standings")).toHaveCount(0);
  await expect(button(friend, "Share standings")).toHaveAccessibleDescription(/you and .Ada.\.$/);
  const [table, second] = (await sharedText(friend, "Share standings")).split("\n");
  expect(table).toBe(`Fewest Lights Out January 10, 2027: ${MARKUP} (12 moves), Ada (14 moves)`);
  await friend.getByRole("button", { name: "Replay beside yours: Ada" }).click();
  await button(friend, "Next move").click();
  await expect(friend.getByRole("dialog").getByRole("status")).toContainText("1. row 1, column 1");
  await friend.close();

  const last = await newPlayer(second.slice(0, -5));
  await expect(last.getByRole("alert")).toContainText("1 of its 2 results did not arrive");
  await last.goto(`${second}&fbclid=x`);
  await expect.poll(() => rows(last)).toEqual([`${MARKUP} 12`, "Ada 14"]);
  await expect(last.locator("[data-friend] bdi").first()).toHaveText(MARKUP);
  await last.close();

  await page.goto(second);
  await expect.poll(() => rows(page)).toEqual([`${MARKUP} 12`, "Ada 14"]);
  await page.goto("record/");
  await expect(page.locator("#lights .week tr").nth(1)).toHaveText(`${MARKUP}12, the fewest1`);
  await page.goto("lights-out/");
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await button(page, `Remove ${MARKUP}`).click();
  await page.reload();
  await expect.poll(() => rows(page)).toEqual(["Ada 14"]);
  await button(page, "Bring back 1 removed friend").click();
  await expect.poll(() => rows(page)).toHaveLength(2);
});

test("a name can be set in Settings, on any page, and an open table follows", async ({ page }) => {
  async function renameTo(name) {
    await button(page, "Settings").click();
    await page.getByRole("dialog").getByLabel("Your name").fill(name);
    await button(page, "Close").click();
  }
  await page.goto("");
  await renameTo("Ada");
  await page.goto(TWO_CORNERS);
  await win(page);
  await expect.poll(() => rows(page)).toEqual(["Ada 2"]);
  await renameTo("Ada L");
  await expect.poll(() => rows(page)).toEqual(["Ada L 2"]);
});

test("Classic has standings too, less a result that does not win", async ({ page }) => {
  const results = [ROUTES[0], [1, 0]].map((route, player) => {
    return { player, name: "Bo", renames: 0, route, hints: 0, restarts: 0 };
  });
  await page.goto(`flood-it/${writeShare("", results)}`);
  await expect(page.getByRole("alert")).toContainText("1 result whose moves do not win");
  await expectGame(page, { mode: "classic" });
  await expect.poll(() => rows(page)).toEqual(["Bo 8"]);
});

test("the first release's links open their boards, with their results", async ({ page }) => {
  await setClock(page, "2026-12-22T09:00");
  for (const { address, moves } of JSON.parse(readFileSync("test/fixtures/format-1/links.json"))) {
    await page.goto(address);
    await expect.poll(() => rows(page)).toEqual([` ${moves}`]);
  }
});

test("a link gives the same board and par under other settings", async ({ page }) => {
  await page.goto("flood-it/#free");
  await page.locator(".caption button").click();
  await page.getByRole("button", { name: "Sea" }).click();
  const board = await boardText(page);
  await win(page);
  const par = await page.locator("[data-status]").getAttribute("data-moves");
  const link = (await sharedText(page)).split("\n")[1];
  await page.evaluate(() => {
    localStorage.clear();
    localStorage["fewest:deal:flood"] = '{"v":1,"side":6,"level":4}';
  });
  await page.goto(link);
  await expectGame(page, { moves: 0, par });
  expect(await boardText(page)).toBe(board);
  await win(page);
  await expect.poll(() => rows(page)).toEqual([` ${par}`, ` ${par}`]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a failing share sheet falls back to a copy, and a failing copy to the text", async ({
    page,
  }) => {
    await page.goto(TWO_CORNERS);
    await win(page);
    await page.evaluate(() => {
      navigator.share = () => Promise.reject(new Error("Refused"));
    });
    await button(page, "Share").click();
    await expect(page.getByText("Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("2 moves, par 2");
    await page.evaluate(() => {
      navigator.clipboard.writeText = navigator.share;
    });
    await button(page, "Share").click();
    await expect(page.getByLabel("Copy this to share it")).toBeFocused();
    await expect(page.getByText("Copied")).toHaveCount(0);
  });
});

test.describe("on an iPhone", () => {
  test.use({
    userAgent: "Mozilla/5.0 (iPhone)",
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("a link is copied from the browser, and pasted into the app", async ({
    page,
    browser,
    site,
  }) => {
    const bo = { player: 1, name: "Bo", renames: 1, route: [0, 8], hints: 0, restarts: 0 };
    await page.goto(`lights-out/${writeShare("#board=110/101/011", [bo])}`);
    await button(page, "Copy the link").click();
    await expect(page.getByText("Copied")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const app = await browser.newPage();
    await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.goto(site);
    const field = app.getByLabel("Open a friend’s link");
    await field.fill("javascript:alert(1)");
    await field.press("Enter");
    await expect(app.getByRole("alert")).toContainText("no link to a Fewest board");
    await field.fill(
      `Fewest Lights Out: 2 moves ${link.replace(site, "http://localhost/a/ko/")}).`,
    );
    await button(app, "Open").click();
    await expect.poll(() => rows(app)).toEqual(["Bo 2"]);
    expect(app.url()).toBe(`${link}).`);
    await expect(button(app, "Copy the link")).toHaveCount(0);
    await app.goto(site);
    await field.fill("http://localhost/solvers/kami/#board=01/10");
    await field.press("Enter");
    await expect(app).toHaveURL(`${site}solvers/kami/#board=01/10`);
    await app.close();
  });
});

test("a bad link gets a clear message, as text, and harms no saved game", async ({ page }) => {
  await page.goto(TRAP);
  await press(page, "3");
  const saved = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await saved();
  for (const [link, words] of [
    ["flood-it/#share=1.abc.MTExLzEy", "damaged or cut short"],
    ["flood-it/#board=012/012/01", "Row 3 has 2 cells"],
    ["flood-it/#board=01/10;<img src=x>", "<img"],
    [`flood-it/#board=${"0".repeat(101)}`, "limit of 100x100"],
    [`flood-it/#board=${"0".repeat(2 ** 20)}`, "limit of 1 MB"],
    ["lights-out/#board=10000/00000/00000/00000/00000", "no solution"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  expect(await saved()).toBe(before);
  await page.getByRole("link", { name: "See why" }).click();
  await expect(page.getByRole("heading", { name: "No solution" })).toBeVisible();
});

test("boards past 30×30 or 10 colors open in the solver page", async ({ page }) => {
  for (const board of ["0123456789a", "01".repeat(16)]) {
    await page.goto(`flood-it/#board=${board}`);
    await expect(page).toHaveURL(/flood-it\/solver\//);
    await expect(page.locator("[data-par]")).toHaveAttribute("data-par", `${board.length - 1}`);
  }
  await page.goto("flood-it/#board=ab/bz");
  await expectGame(page, { par: 2 });
  await press(page, "2", "3");
  await expect(page.locator('[data-color="35"]')).toHaveCount(4);
});
