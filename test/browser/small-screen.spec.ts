import { writeShare } from "../../src/reading/links/share.ts";
import {
  button,
  expect,
  expectGame,
  makeMoves,
  message,
  press,
  ROUTES,
  test,
  tile,
  typeColors,
} from "./fixtures.ts";

test.use({ viewport: { width: 360, height: 600 }, reducedMotion: "reduce" });

test("three rows of standings show, with no name broken in a word", async ({ page }) => {
  const friends = ["MaximilianaAlexandra", "Bo"].map((name, player) => ({
    player,
    name,
    renames: 0,
    hints: 0,
    restarts: 0,
    route: [0, 8],
  }));
  await page.goto(`lights-out/${writeShare("#board=110/101/011", friends)}`);
  await expectGame(page, { moves: 0 });
  await makeMoves(page, [0, 8]);
  const third = page.locator(".result [data-friend]").nth(2);
  await expect(third).toBeInViewport({ ratio: 1 });
  const { y, height } = await third.boundingBox();
  expect((await page.locator(".result .actions").boundingBox()).y).toBeGreaterThanOrEqual(
    y + height,
  );
  expect((await page.locator("li bdi").first().boundingBox()).height).toBeLessThan(25);
});

test("a level of many switches keeps Hint in sight, and the maker its count", async ({ page }) => {
  await page.goto("lights-out/levels/#level=83");
  await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
  const { y, height } = await message(page).boundingBox();
  expect((await button(page, "Hint").boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await page.goto("lights-out/levels/#packs");
  await button(page, "Add Level 1").click();
  await expect(page.getByText("The pack has 1 board.")).toBeInViewport({ ratio: 1 });
});

test("a tap that changes nothing says why", async ({ page }) => {
  await page.goto("lights-out/#board=010/111;locked=000.010");
  await tile(page, 4).click({ force: true });
  await expect(message(page)).toContainText("That lamp is locked.");
  await page.goto("lights-out/solver/#board=110/101/011");
  await page.locator(".stepper .primary:not([aria-disabled=true])").click();
  await tile(page, 4).click();
  await expect(page.getByText("This is a step of the answer.")).toHaveClass("canvas-note");
});

test("Classic's review has its letters, and the cover outlasts a reload", async ({ page }) => {
  await page.goto("flood-it/");
  await expectGame(page, { moves: 0 });
  await typeColors(page, ROUTES[0]);
  await press(page, "Enter");
  await button(page, "Review").press("Enter");
  await expect(page.locator(".review .lettered")).toHaveCount(2);
  await page.reload();
  await expectGame(page, { status: "won" });
  await press(page, "Escape", "Escape");
  await page.reload();
  await expect(page.locator("[data-boss-cover]")).toBeVisible();
  await press(page, "Escape", "Escape");
  await expect(page.locator("[data-boss-cover]")).toHaveCount(0);
  await expect(tile(page, 0)).toBeVisible();
});
