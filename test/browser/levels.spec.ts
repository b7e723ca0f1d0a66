import { PUZZLES } from "../../src/puzzles/puzzles.ts";
import { routeFrom } from "../fake-storage.ts";
import { button, expect, expectGame, press, root, setClock, test, win } from "./fixtures.ts";

const stop = (page, level) => page.locator(`[data-level="${level}"]`);
const link = (page, name) => page.getByRole("link", { name });

for (const [game, path] of [
  ["flood", "flood-it/levels/"],
  ["lights", "lights-out/levels/"],
]) {
  test(`${path} plays the last level of every chapter to three stars`, async ({ page }) => {
    const campaign = await PUZZLES[game].loadLevels();
    await page.goto(path);
    await expect(page.locator('[data-stars="0"]')).toHaveCount(campaign.length * 12);
    let number = 0;
    for (const { levels } of campaign) {
      const [text, par] = levels.at(-1);
      number += levels.length;
      await page.goto(`${path}#level=${number}`);
      await expectGame(page, { status: "playing", par });
      const board = PUZZLES[game].fromText(text).value;
      await root(page).evaluate((element, moves) => {
        const switches = element.querySelectorAll("[data-switch]");
        const name = element.querySelector("[data-pick]") ? "data-pick" : "data-cell";
        for (const move of moves)
          (switches[move] ?? element.querySelector(`[${name}="${move}"]`)).click();
      }, routeFrom(board));
      await expectGame(page, { status: "won", moves: par });
    }
    await button(page, "Back to the map").click();
    await expect(page.locator('[data-stars="3"]')).toHaveCount(campaign.length);
    await expect(stop(page, number)).toBeFocused();
    await expect(stop(page, number)).toBeInViewport();
    // Every rule's styles have loaded by now, and none may reach the map.
    await expect(page.locator(".road").last()).toHaveCSS("fill", "none");
    const widthOf = async (part) => (await part.boundingBox()).width;
    expect(await widthOf(stop(page, number).locator(".stop"))).toBe(
      await widthOf(stop(page, number)),
    );
  });
}

test("a newcomer goes from home through two levels, skips one, and is led on", async ({ page }) => {
  await page.goto("./");
  await page.locator("#flood").getByRole("link", { name: "Levels" }).click();
  await link(page, "Play level 1").click();
  await expectGame(page, { par: 2 });
  await press(page, "2", "3");
  await expect(page.locator(".result")).toContainText("2 moves, par 2, no hints.");
  await press(page, "Enter");
  await expect(button(page, "Next level")).toBeFocused();
  await press(page, "Enter");
  await expectGame(page, { status: "playing" });
  await link(page, "Skip to level 3").click();
  await expect(page.locator(".caption")).toContainText("Level 3");
  await press(page, "h", "h", "h");
  await page.locator("[data-hinted]").waitFor();
  await win(page);
  await expect(page.locator(".result")).toContainText("1 hint.");
  await page.locator(".caption .place").click();
  await expect(stop(page, 2)).toHaveAttribute("data-stars", "0");
  await expect(stop(page, 3)).toHaveAccessibleName(/3 of 3 stars, with hints$/);
  await page.goto("./");
  await link(page, "Continue: level 4").click();
  await expect(page).toHaveURL(/levels\/#level=4$/);
  await expectGame(page, { status: "playing", moves: 0 });
});

test("once all dailies are done, the next step is the next level", async ({ page }) => {
  await page.addInitScript(() => {
    const result = { v: 2, moves: 5, hints: 0, restarts: 0, counted: true, at: 1 };
    for (const game of ["quilt", "duel"]) {
      localStorage[`fewest:result:${game}:2027-01-04`] = JSON.stringify(result);
    }
  });
  await setClock(page, "2027-01-04T12:00");
  for (const path of ["flood-it/daily/", "lights-out/"]) {
    await page.goto(path);
    await win(page);
  }
  await link(page, "Next level").click();
  await expect(page).toHaveURL(/lights-out\/levels\/#level=1$/);
});

test("a level that does not exist gives the map, and says so", async ({ page }) => {
  await page.goto("lights-out/levels/#level=193");
  await expect(page.getByRole("alert")).toContainText("from 1 to 192");
  await stop(page, 1).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
