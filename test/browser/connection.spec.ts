// A connection that comes and goes, with no offline copy.
import { writeShare } from "../../src/reading/links/share.ts";
import {
  button,
  expect,
  expectGame,
  makeMoves,
  press,
  TRAP,
  TWO_CORNERS,
  test,
  win,
} from "./fixtures.ts";

test.beforeEach(({ allowed }) => {
  allowed.push("Failed to load resource", "TypeError: Failed to fetch", "Error: Unable to preload");
});

/** Fails the files that match, with no `offline` event. Gives a function that lets them through. */
async function cut(page, files) {
  await page.route(files, (route) => route.abort());
  return () => page.unroute(files);
}

test("after a move made offline, the hint and the result card still come", async ({
  page,
  context,
}) => {
  await page.goto(TRAP);
  await expectGame(page, { par: 3 });
  await context.setOffline(true);
  await press(page, "3");
  await button(page, "Hint").click();
  await expect(page.getByRole("alert")).toContainText("did not load");
  await context.setOffline(false);
  for (const _ of [1, 2]) await button(page, "Hint").click();
  await expect(page.locator("[data-hinted=true]")).toHaveCount(1);
  await win(page);
  await expect(button(page, "Share")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a card whose styles failed comes by itself, styled", async ({ page }) => {
  await page.goto(TWO_CORNERS);
  const mend = await cut(page, "**/coach-*.css");
  await expectGame(page, { moves: 0 });
  await makeMoves(page, [0, 8]);
  await expect(page.getByRole("alert")).toContainText("did not load");
  await mend();
  await expect(page.locator(".result")).toHaveCSS("display", "grid");
});

test("par is proven once the worker loads", async ({ page }) => {
  const mend = await cut(page, "**/worker-*.js");
  await page.goto(TRAP);
  await expect(page.locator(".message")).toContainText("did not load");
  await mend();
  await expectGame(page, { par: 3 });
});

for (const [path, files, part] of [
  ["flood-it/levels/", "levels-page-*.js", "[data-level]"],
  ["flood-it/levels/#packs", "pack-screens-*.js", ".level-map .entry"],
  ["lights-out/learn/", "lessons-*.js", "[data-cell]"],
  [`flood-it/${writeShare("")}`, "share-*.js", "[data-cell]"],
]) {
  test(`${path} opens once ${files} loads`, async ({ page }) => {
    const mend = await cut(page, `**/${files}`);
    await page.goto(path);
    await expect(page.getByRole("alert")).toContainText("did not load");
    await mend();
    await expect(page.locator(part).first()).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a dialog that did not load opens at the next press", async ({ page }) => {
  await page.goto("");
  const mend = await cut(page, "**/assets/*");
  await button(page, "Settings").click();
  await expect(page.getByRole("alert")).toContainText("did not load");
  await mend();
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toBeVisible();
});
