import { gzipSync } from "node:zlib";
import { longHistory } from "../../bench/history.ts";
import { button, expect, expectGame, makeMoves, setClock, test } from "./fixtures.ts";

test.use({ viewport: { width: 390, height: 844 } });

test("a phone shows every game at once, and a tap on a board plays it", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".card .board")).toHaveCount(4);
  for (const play of await page.locator(".card .primary").all()) {
    await expect(play).toBeInViewport({ ratio: 1 });
  }
  const { x, y, width, height } = await page.locator("#quilt .preview").boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 150 });
  await expect(page).toHaveURL(/\/quilt\/$/);
});

test("one tap leads from any game to any other, and Classic has a tab", async ({ page }) => {
  const games = ["Flood It", "Lights Out", "Quilt", "Duel"];
  const others = page.getByRole("navigation", { name: "Other games" }).getByRole("link");
  await page.goto("flood-it/");
  await expect(page.locator(".tabs [aria-current]")).toHaveText("Classic");
  for (const [index, name] of games.entries()) {
    await expect(page.locator("h1")).toHaveText(name);
    await expect(others).toHaveText(games.toSpliced(index, 1));
    await others.filter({ hasText: games[(index + 1) % games.length] }).click();
  }
  await page.getByRole("link", { name: "Classic" }).click();
  await expectGame(page, { mistakes: 0 });
});

for (const path of ["./", "ko/"]) {
  test(`home at ${path} is ready on 45 kB gzipped, before any puzzle's code`, async ({ page }) => {
    const responses = [];
    await page.route(/\/(boards|listing)-[\w-]+\.js/, () => {});
    page.on("response", (response) => responses.push(response));
    await page.goto(path);
    await expect(page.locator(".day-turn")).not.toBeEmpty();
    const bodies = await Promise.all(responses.map((response) => response.body()));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(45_000);
  });
}

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("home and the record say when the day turns", async ({ page }) => {
    await setClock(page, "2027-01-04T12:00");
    for (const path of ["./", "record/"]) {
      await page.goto(path);
      await expect(page.locator(".day-turn")).toHaveText(/starts at 10:00\sAM, your time/);
    }
  });
});

test("of many games home lists a few, and a move elsewhere redraws only its own", async ({
  page,
  context,
}) => {
  const runs = Object.entries(longHistory("2027-01-04", 0, 30));
  await page.goto("record/");
  await page.evaluate((runs) => void Object.assign(localStorage, Object.fromEntries(runs)), runs);
  await page.goto("./");
  const games = page.locator("#unfinished li");
  await expect(games).toHaveCount(4);
  const drawn = [await games.first().elementHandle(), await page.waitForSelector("#quilt .board")];

  const other = await context.newPage();
  await other.goto("lights-out/");
  await makeMoves(other, [0]);
  await expect(games.first()).toHaveText(/^Lights Out · \w+ \d+, \d{4}1 move$/);
  await expect(page.locator("#lights .today")).toContainText("under way");
  for (const part of drawn) expect(await part.evaluate((node) => node.isConnected)).toBe(true);

  await button(page, "Show more").click();
  await expect(games.nth(4).getByRole("link")).toBeFocused();
  await button(page, "Show more").click();
  await expect(games).toHaveCount(31);
  await expect(button(page, "Show more")).toBeHidden();
});
