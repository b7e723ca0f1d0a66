import {
  boardText,
  button,
  expect,
  expectGame,
  makeMoves,
  press,
  setClock,
  TRAP,
  TWO_CORNERS,
  test,
  win,
} from "./fixtures.ts";

async function sharedText(page) {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Share").click();
  await expect(page.getByText("Copied")).toHaveCount(0);
  return page.getByLabel("Copy this to share it").inputValue();
}

test("a daily's challenge is sent in words, verified, hidden, then shown side by side", async ({
  page,
  browser,
}) => {
  await setClock(page, "2027-01-10T12:00");
  await page.goto("lights-out/");
  await makeMoves(page, [0, 0]);
  await win(page);
  const [words, link] = (await sharedText(page)).split("\n");
  expect(words).toBe("Fewest Lights Out 2027-01-10: 14 moves, par 12");

  const friend = await browser.newPage({ timezoneId: "Pacific/Honolulu" });
  await setClock(friend, "2027-01-10T13:00");
  await friend.goto(link);
  await expect(friend.getByText("the sender took 14 moves")).toBeVisible();
  await expect(friend.locator("[data-mark], .versus")).toHaveCount(0);
  await win(friend);
  await expect(friend.getByText("You win by 2 moves")).toBeVisible();
  await expect(friend.locator('.versus [data-mark="chosen"]')).toHaveCount(24);
  await friend.goto(new URL("../record/", link).href);
  await expect(friend.locator("#lights .figures dd").first()).toHaveText("1");
  await friend.close();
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
  await expect(page.locator(".message")).toContainText("A tie");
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
