import { violations } from "./axe.ts";
import { button, expect, expectGame, press, root, test, tile } from "./fixtures.ts";

const LOCK = "62503/;states=7;goal=3;stops;two-way;switches=1.2,1.2.-4,3,1.3.4.5,-1.-2.-3.-4.5";

test("a lock is thrown either way, says what blocks it, and is won by hints", async ({ page }) => {
  await page.goto("lights-out/#board=bz/;states=36;goal=cw;stops;two-way;switches=1.-2,2");
  await expect(page.locator(".legend")).toContainText("No lamp can go below 0 or above 35.");
  await expectGame(page, { par: 3 });
  const back = page.locator('[data-switch-back="1"]');
  await expect(back).toHaveAccessibleName("Switch 1 back, for lamps 1 down 1 and 2 up 1");
  await expect(back).toBeDisabled();
  await back.click({ force: true });
  await expect(root(page)).toContainText("Blocked: lamp 2 cannot go above 35.");
  expect(await violations(page)).toEqual([]);
  await press(page, "ArrowRight", "Enter");
  await page.reload();
  await expect(tile(page, 1)).toHaveAttribute("data-state", "y");
  for (const moves of [2, 3]) {
    await press(page, "h", "h", "h");
    await page.locator("[data-hinted=true]").click();
    await expectGame(page, { moves });
  }
  await button(page, "Review").click();
  await expect(page.getByRole("dialog")).toContainText("Move 1, switch 2 back: best.");
});

test("the solver page gives a lock's answer in runs, which open it", async ({ page }) => {
  await page.goto(`lights-out/solver/#board=${LOCK}`);
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-par", "41");
  const wiring = [[1, 2], [1, 2, -4], [3], [1, 3, 4, 5], [-1, -2, -3, -4, 5]];
  const plates = [6, 2, 5, 0, 3];
  const runs = await page.locator(".route li").count();
  expect(runs).toBeLessThan(41);
  for (let run = 0; run < runs; run++) {
    const words = await page.locator(".step b").textContent();
    const [, number, isBack, times = 1] = /^Switch (\d)( back)?(?:, (\d) times)?$/.exec(words);
    for (const link of wiring[number - 1]) {
      plates[Math.abs(link) - 1] += Math.sign(link) * (isBack ? -times : times);
    }
    expect(plates.every((plate) => plate >= 0 && plate < 7)).toBe(true);
    await page.locator(".stepper .primary").click();
  }
  expect(plates).toEqual([3, 3, 3, 3, 3]);
});

test("a board that only its stops forbid says so, and can be mended", async ({ page }) => {
  await page.goto("lights-out/solver/#board=43/;states=7;goal=3;stops;switches=1,2");
  await expect(page.locator(".answer")).toContainText("no order of throws gets past the stops");
  await button(page, "Switch 1 steps lamp 1 down").click();
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-par", "1");
  await page.getByLabel("Switches can be thrown back").check();
  await page.getByLabel("A tap steps the lamp down").check();
  await page.locator(".rules .pad:visible .tile").nth(1).click();
  await expect(page).toHaveURL(/stops;two-way;switches=-1.-2,2$/);
});
