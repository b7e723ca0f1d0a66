import { button, expect, expectGame, press, swatch, test, tile } from "./fixtures.ts";

const send = (page, init) =>
  page.evaluate(
    (options) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...options }),
      ),
    init,
  );

test("digits go by the physical key, and letters by their label", async ({ page }) => {
  await page.goto("flood-it/#board=111/023/212");
  for (const init of [
    { key: "&", code: "Digit1" },
    { key: "1", code: "Digit1", shiftKey: true },
    { key: "1", code: "Numpad1" },
  ]) {
    await send(page, init);
    await expect(tile(page, 0)).toHaveAttribute("data-color", "0");
    await send(page, { key: "z", code: "KeyW" });
    await expectGame(page, { moves: 0 });
  }
  await send(page, { key: "ㅗ", code: "KeyH" });
  await expect(page.getByText("Par is still in reach")).toBeVisible();
  // So that Tab goes on to the game's controls or its result, and not to the top of the page.
  await expect(page.locator(".board")).toBeFocused();
});

test("held keys act once, and keys with a modifier or in a dialog are left alone", async ({
  page,
}) => {
  await page.goto("flood-it/");
  await press(page, "2", "3", "4");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Backspace");
  await page.keyboard.up("Backspace");
  for (const modifier of ["ctrlKey", "altKey", "metaKey"]) {
    expect(await send(page, { key: "2", code: "Digit2", [modifier]: true })).toBe(true);
  }
  await button(page, "Settings").click();
  await page.getByRole("dialog").waitFor();
  await press(page, "2", "Backspace");
  await expectGame(page, { moves: 2 });
});

test("Backspace never reaches the browser, with a move to undo or without", async ({ page }) => {
  await page.goto("flood-it/");
  await press(page, "2");
  for (let time = 0; time < 2; time++) expect(await send(page, { key: "Backspace" })).toBe(false);
  await expectGame(page, { moves: 0 });
});

test("after a mouse click, Space picks and Enter checks; after Tab they are native", async ({
  page,
}) => {
  await page.goto("flood-it/");
  await swatch(page, 1).click();
  await swatch(page, 2).click();
  await button(page, "Undo color").click();
  await press(page, " ");
  await expect(page.locator(".history")).toHaveText("CG");
  await button(page, "Restart").click();
  await press(page, "2", "Enter");
  await expect(page.getByText("incomplete. No mistake")).toBeVisible();
  await press(page, "Tab", "Tab", "Tab", "Tab");
  await expect(swatch(page, 3)).toHaveAttribute("aria-current", "true");
  await press(page, " ", "Tab");
  await expectGame(page, { moves: 2 });
  await press(page, "Enter");
  await expectGame(page, { moves: 1 });
});

test("a game key takes the focus back from a control, so Enter cannot restart a run", async ({
  page,
}) => {
  await page.goto("flood-it/");
  await button(page, "Restart").focus();
  await press(page, "Enter", ..."21342134", "Enter");
  await expectGame(page, { status: "won" });
});

test("Enter after a click on Hint presses a square, and after Tab it hints", async ({ page }) => {
  await page.goto("lights-out/");
  await button(page, "Hint").click();
  await page.getByText("Par is still in reach").waitFor();
  await press(page, "ArrowRight", "Enter");
  await expect(tile(page, 1)).toBeFocused();
  await expectGame(page, { moves: 1 });
  await press(page, "Tab", "Enter");
  await expect(page.locator(".message b")).toContainText("Par");
  await expectGame(page, { moves: 1 });
});

test("the Lights Out focus does not wrap, goes Home, and runs under a held arrow", async ({
  page,
}) => {
  await page.goto("lights-out/");
  await press(
    page,
    "ArrowLeft",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    ...Array(6).fill("ArrowRight"),
  );
  await expect(tile(page, 9)).toBeFocused();
  await press(page, "Home");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowDown");
  await expect(tile(page, 20)).toBeFocused();
});

test("keys rest while the board is out of view, or unfocused if so set", async ({ page }) => {
  await page.goto("flood-it/");
  await page.locator(".footer").scrollIntoViewIfNeeded();
  expect(await send(page, { key: "ArrowUp" })).toBe(true);
  await press(page, "2");
  await button(page, "Settings").click();
  await page.getByLabel("Page-wide keys").uncheck();
  await button(page, "Close").click();
  await expect(button(page, "Settings")).toBeFocused();
  await page.reload();
  await press(page, "2");
  await expectGame(page, { moves: 0 });
  await press(page, "Tab", "Enter", "2");
  await expectGame(page, { moves: 1 });
});

test.describe("the boss key", () => {
  const cover = (page) => page.locator("[data-boss-cover]");
  const look = (page) =>
    page.evaluate(() => [document.title, document.querySelector("[rel=icon]").href]);

  // The clock stands still, so that a slow machine cannot stretch a double press.
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await page.goto("flood-it/");
    await page.clock.pauseAt(Date.now() + 60_000);
  });

  test("hides the page, its title and its icon, blocks input, and gives all back", async ({
    page,
  }) => {
    const before = await look(page);
    await swatch(page, 2).focus();
    await press(page, "Escape", "Escape", "2", "Escape");
    expect(await cover(page).boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
    for (const [index, now] of (await look(page)).entries()) expect(now).not.toBe(before[index]);
    await press(page, "Escape");
    await expect(cover(page)).toHaveCount(0);
    expect(await look(page)).toEqual(before);
    await expect(swatch(page, 2)).toBeFocused();
    await expectGame(page, { moves: 0 });
  });

  test("ignores slow and held presses", async ({ page }) => {
    await press(page, "Escape");
    await page.clock.runFor(501);
    await page.keyboard.down("Escape");
    await page.keyboard.down("Escape");
    await page.keyboard.up("Escape");
    await expect(cover(page)).toHaveCount(0);
    await page.clock.runFor(499);
    await press(page, "Escape");
    await expect(cover(page)).toBeVisible();
  });

  test("covers an open dialog; a setting turns it off, and the button remains", async ({
    page,
  }) => {
    await button(page, "Settings").click();
    await page.getByLabel("Boss key").focus();
    await press(page, "Escape", "Escape");
    await expect(cover(page)).toBeVisible();
    await press(page, "Escape", "Escape");
    await expect(page.getByLabel("Boss key")).toBeFocused();
    await press(page, " ", "Escape", "Escape");
    await expect(cover(page)).toHaveCount(0);
    await button(page, "Settings").click();
    await button(page, "Hide behind a spreadsheet").click();
    await button(page, "Back to the game").click();
    await expect(cover(page)).toHaveCount(0);
  });
});
