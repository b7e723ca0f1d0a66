import { referee } from "../oracles/lights-family.ts";
import { violations } from "./axe.ts";
import { button, expect, expectGame, message, press, root, test, tile } from "./fixtures.ts";

const CUBES = "0120/;states=3;goal=same;switches=1.2,1.2.3,2.3.4,3.4";
const open = (page, text, language = "") => page.goto(`${language}lights-out/#board=${text}`);
const lever = (page, number) => page.locator(`[data-switch="${number}"]`);
const listOf = (locator, name) =>
  locator.evaluateAll((all, key) => all.map(({ dataset }) => dataset[key] ?? "_").join(""), name);
const states = (page) => listOf(root(page).locator("[data-cell]"), "state");
const previewed = (page) => listOf(page.locator(".preview"), "cell");

async function winByHints(page, promised) {
  for (let left = promised; left > 0; left--) {
    const made = Number(await root(page).getAttribute("data-moves"));
    await press(page, "h", "h", "h");
    await page.locator("[data-hinted=true]").click();
    await expectGame(page, { moves: made + 1, status: left > 1 ? "playing" : "won" });
  }
}

test("every rule is stated, has its par, and is won by hints and reviewed", async ({ page }) => {
  for (const [text, rule] of [
    ["21/02;states=3;goal=2", "Bring every lamp to 2: a press adds 1"],
    ["100/001/010;press=knight", "a knight’s move away"],
    ["010/101;goal=011.011;locked=000.010", "Light only the squares with a corner dot"],
    ["110/_01;lit-only", "only lit squares can be pressed"],
    [CUBES, "any one number: a switch adds 1"],
  ]) {
    const par = referee(text).minimum();
    await open(page, text);
    await expect(page.locator(".legend")).toContainText(rule);
    await expectGame(page, { par, status: "playing" });
    await expect(button(page, "Tutor")).toHaveCount(0);
    await expect(page.getByRole("heading", { name: /Chase/ })).toBeHidden();
    await winByHints(page, par);
    await button(page, "Review").click();
    await expect(page.getByRole("dialog")).toContainText(
      /Nothing is shorter|Every move was a best/,
    );
    await button(page, "Close").click();
  }
});

test("switches show their lamps, play by key, undo, and survive a reload", async ({ page }) => {
  await open(page, CUBES);
  await expect(lever(page, 2)).toHaveAccessibleName("Switch 2, for lamps 1, 2, and 3");
  await lever(page, 3).hover();
  expect(await previewed(page)).toBe("123");
  await tile(page, 0).click();
  await press(page, "ArrowRight", " ");
  await expect(message(page)).toContainText("Pressed switch 2. lamp 1, state 1. lamp 2, state 2.");
  await press(page, "4", "Enter", "z");
  await expectGame(page, { moves: 2 });
  await page.reload();
  await expectGame(page, { moves: 2 });
  expect([await states(page), await listOf(page.locator("[data-cell]"), "lit")]).toEqual([
    "1211",
    "true".repeat(4),
  ]);
});

test("a locked lamp, a dark one in lit-only and a hole take no press", async ({ page }) => {
  await open(page, "110/_01;lit-only;locked=010.000");
  await expect(tile(page, 1)).toHaveAccessibleName("row 1, column 2, lit, locked");
  for (const cell of [1, 2, 3]) await tile(page, cell).click({ force: true });
  await expectGame(page, { moves: 0 });
  expect(await states(page)).toBe("110_01");
});

test("a hint at a dead end says how far to go back", async ({ page }) => {
  await open(page, "110/;lit-only;press=1;goal=100");
  await tile(page, 0).click();
  await press(page, "h");
  await expect(message(page)).toContainText("no way to finish from here. Take back 1 move.");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });
  test("a held finger shows what a press reaches, and presses nothing", async ({ page }) => {
    await open(page, "101/010/101;press=x");
    const { x, y } = await tile(page, 4).boundingBox();
    const device = await page.context().newCDPSession(page);
    const touch = (type, touchPoints, timestamp) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    // The touch is dated back, and no event can be older than its page.
    await page.waitForFunction(() => performance.now() > 700);
    const now = Date.now() / 1000;
    await touch("touchStart", [{ x: x + 20, y: y + 20 }], now - 0.6);
    await expect.poll(() => previewed(page)).toBe("02468");
    await touch("touchEnd", [], now);
    await expect.poll(() => previewed(page)).toBe("");
    await tile(page, 0).tap();
    await expectGame(page, { moves: 1, status: "playing" });
  });
});

test("free play deals a member by name, and keeps to it", async ({ page }) => {
  await page.goto("lights-out/#board=110/101/011");
  await page.locator(".caption button").click();
  await page.getByRole("button", { name: /^Levers/ }).click();
  await expect(page.locator(".caption")).toContainText("Levers");
  await page.reload();
  await button(page, "New board").click();
  await expect(message(page)).toContainText("switch");
  await expectGame(page, { par: referee(new URL(page.url()).hash.slice(7)).minimum() });
});

test("a link that cannot be played says why", async ({ page }) => {
  for (const [text, cause] of [
    ["013/000;states=3", "It has 3 states"],
    ["10/;switches=1.2", "no solution"],
  ]) {
    await open(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("axe finds nothing, and the controls fit a small phone, in Korean too", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const [text, language] of [
    ["1220/2201/2200/1201;states=3;goal=1221.0221.1110.0110", ""],
    ["1110/0111;on;switches=1.2.6,2.4.7,1.3.8,3.5.6.7,4.5,2.3.8,1.5.7.8,4.5", "ko/"],
  ]) {
    await open(page, text, language);
    await expect(page.locator(".actions")).toBeInViewport({ ratio: 1 });
    expect(await violations(page, ".table")).toEqual([]);
  }
});
