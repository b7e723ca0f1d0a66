import {
  boardText,
  button,
  expect,
  expectGame,
  makeMoves,
  message,
  press,
  root,
  setClock,
  swatch,
  test,
  tile,
  typeColors,
  win,
} from "./fixtures.ts";

test.beforeEach(({ page }) => setClock(page, "2027-01-04T12:00"));

test("the offer of a replaced game outlasts a hint and a reload, and home lists the game", async ({
  page,
}) => {
  await page.goto("lights-out/#free");
  await makeMoves(page, [3, 4]);
  const board = await boardText(page);
  await button(page, "New board").click();
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Par is still in reach");
  await page.reload();
  await expect(message(page)).toContainText("Par is still in reach");
  await expect(button(page, "Bring it back")).toBeVisible();
  await makeMoves(page, [7]);
  await expect(button(page, "Bring it back")).toHaveCount(0);

  await page.goto("./");
  const games = page.locator("#unfinished li");
  await games.filter({ hasText: "1 move" }).getByRole("button", { name: "Discard" }).click();
  await page.reload();
  await expect(games).toHaveText(["Lights Out · 5×52 moves"]);
  await games.getByRole("link").click();
  await expectGame(page, { moves: 2 });
  expect(await boardText(page)).toBe(board);
});

test("a finished daily leads to the other, and Free play then deals a new board", async ({
  page,
}) => {
  await page.goto("flood-it/#free");
  await win(page);
  await page.goto("lights-out/");
  await win(page);
  await page.getByRole("link", { name: "Today’s Flood It" }).click();
  await expectGame(page, { game: "flood", mode: "daily" });
  await win(page);
  await page.getByRole("link", { name: "Free play" }).click();
  await expectGame(page, { mode: "free", status: "playing", moves: 0 });
});

test("a day's result, its review and Share stay through Restart and a reload", async ({ page }) => {
  await page.goto("lights-out/");
  await makeMoves(page, [0, 0]);
  await win(page);
  await button(page, "Restart").click();
  await page.reload();
  await expectGame(page, { status: "playing", moves: 0 });
  await expect(page.locator(".result")).toContainText("The day’s result: 8 moves, par 6");
  await button(page, "Review").click();
  await expect(page.getByRole("dialog")).toContainText("2 presses cancelled out");
  await button(page, "Close").click();
  await win(page);
  await expect(page.locator(".result")).toContainText("The day’s result: 8 moves");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Share").click();
  await expect(page.getByLabel("Copy this to share it")).toHaveValue(/: 8 moves, par 6\n/);
});

test("after midnight, home names the day of the game under way, and draws it", async ({ page }) => {
  await setClock(page, "2027-01-04T23:50");
  await page.goto("flood-it/daily/");
  await root(page).locator(".swatch[aria-disabled=false]").first().click();
  await setClock(page, "2027-01-05T00:10");
  await page.goto("./");
  await expect(page.locator("#flood .today")).toHaveText("The daily of Mon, Jan 4 is under way.");
  await expect(page.locator("#flood .tile")).toHaveCount(64);
  await page.getByRole("button", { name: "Discard" }).click();
  await expect(page.locator("#flood .today")).toBeEmpty();
  await button(page, "Bring it back").click();
  await expect(page.locator("#flood .today")).toContainText("Jan 4");
});

test("Back from a day in the calendar returns to its month", async ({ page }) => {
  await page.goto("record/");
  const lights = page.locator("#lights");
  await button(lights, "Earlier month").click();
  await lights.getByRole("link", { name: "December 3:" }).click();
  await expectGame(page, { mode: "daily" });
  await page.goBack();
  await expect(lights.getByLabel("Month", { exact: true })).toHaveValue("2026-12-01");
});

for (const input of ["mouse", "touch"]) {
  test.describe(`by ${input}`, () => {
    test.use({ hasTouch: input === "touch" });

    async function twice(page, control) {
      const { x, y, width, height } = await control.boundingBox();
      const point = { x: x + width / 2, y: y + height / 2 };
      if (input === "mouse") return page.mouse.dblclick(point.x, point.y);
      // The events carry their own times, so that a slow machine cannot stretch the double tap.
      const session = await page.context().newCDPSession(page);
      const began = Date.now() / 1000;
      for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
        const touchPoints = index % 2 ? [] : [point];
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints,
          timestamp: began + index * 0.05,
        });
      }
    }

    test("a double tap is one check, and two presses of a lamp", async ({ page }) => {
      await page.goto("flood-it/");
      await typeColors(page, [1, 0, 1, 0, 1, 0, 1, 0]);
      await twice(page, button(page, "Check board"));
      await button(page, "Undo color").press("Enter");
      await expectGame(page, { moves: 7, mistakes: 1, status: "playing" });
      await page.goto("lights-out/");
      await twice(page, tile(page, 12));
      await expectGame(page, { moves: 2 });
    });

    test("the second half of a double tap misses what the first has brought up", async ({
      page,
    }) => {
      await page.goto("flood-it/#board=012");
      await press(page, "h");
      await expect(message(page)).toContainText("Par is still in reach");
      await makeMoves(page, [1]);
      await page.evaluate(() => {
        window.clicks = 0;
        document.body.addEventListener("click", () => window.clicks++, true);
      });
      await twice(page, swatch(page, 2));
      await expectGame(page, { status: "won" });
      await page.keyboard.press("Shift");
      expect(await page.evaluate(() => window.clicks)).toBe(1);
    });
  });
}

test("two separate clicks on Check board are two checks", async ({ page }) => {
  await page.goto("flood-it/");
  await typeColors(page, [1, 0, 1, 0, 1, 0, 1, 0]);
  for (let click = 0; click < 2; click++) await button(page, "Check board").click();
  await expectGame(page, { status: "deadlocked" });
});

test("Space scrolls while most of the board is out of view; nothing does under the cover", async ({
  page,
}) => {
  const scrolled = () => page.evaluate(() => scrollY);
  await page.goto("lights-out/");
  const { y, height } = await page.locator(".board").boundingBox();
  const almostOut = Math.round(y + height * 0.7);
  await page.evaluate((top) => scrollTo(0, top), almostOut);
  await page.locator("#cover").dispatchEvent("click");
  await page.mouse.move(200, 400);
  await page.mouse.wheel(0, 400);
  await press(page, "PageDown");
  await expect(page.locator("html")).toHaveCSS("overflow-y", "hidden");
  await button(page, "Back to the game").click();
  expect(await scrolled()).toBe(almostOut);
  await press(page, " ");
  await expect.poll(scrolled).toBeGreaterThan(almostOut);
  await expectGame(page, { moves: 0 });
});

test("a game comes back after Restart and New board, and after Discard and another tab's move", async ({
  page,
  context,
}) => {
  await page.goto("lights-out/#free");
  await makeMoves(page, [3, 4]);
  await button(page, "Restart").press("Enter");
  await button(page, "New board").press("Enter");
  await expect(message(page)).toContainText("Your last game is put aside");
  await button(page, "Bring it back").press("Enter");
  await expectGame(page, { moves: 2 });

  await page.goto("./");
  await page.getByRole("button", { name: "Discard" }).press("Enter");
  const other = await context.newPage();
  await other.goto("flood-it/");
  await makeMoves(other, [1]);
  const games = page.locator("#unfinished li");
  await expect(games).toHaveCount(2);
  await expect(button(page, "Bring it back")).toBeFocused();
  await press(page, "Enter");
  await expect(games.filter({ hasText: "2 moves" })).toHaveCount(1);
});
