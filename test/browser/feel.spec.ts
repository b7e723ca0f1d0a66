import { button, expect, makeMoves, message, press, TRAP, test, win } from "./fixtures.ts";

function listen() {
  const heard = { notes: 0, ticks: 0, audio: undefined };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.notes++;
    heard.audio = this.context;
    start.call(this, when);
  };
  navigator.vibrate = () => ++heard.ticks > 0;
  window.heard = heard;
}

const heard = (page) => page.evaluate(() => [window.heard.notes, window.heard.ticks]);

test("sounds are off until asked for, and silent under the boss cover", async ({ page }) => {
  await page.addInitScript(listen);
  await page.goto(TRAP);
  await makeMoves(page, [3]);
  await expect.poll(() => heard(page)).toEqual([0, 1]);
  await button(page, "Settings").click();
  await page.getByLabel("Sounds").check();
  await expect.poll(() => heard(page)).toEqual([3, 2]);

  await page.reload();
  await makeMoves(page, [2]);
  await expect.poll(() => heard(page)).toEqual([1, 1]);
  await press(page, "Escape", "Escape");
  await expect.poll(() => page.evaluate(() => window.heard.audio.state)).toBe("closed");
  await makeMoves(page, [1]);
  await page.locator(".result").waitFor({ state: "attached" });
  expect(await heard(page)).toEqual([1, 1]);
});

test("a finished chapter is celebrated once, and so is a perfect one", async ({ page }) => {
  const banner = page.locator("[data-milestone]");
  await page.goto("flood-it/levels/#level=2");
  for (let level = 2; level <= 12; level++) {
    await page.evaluate((number) => location.assign(`#level=${number}`), level);
    await expect(page.locator(".place")).toContainText(`Level ${level}`);
    await win(page);
  }
  await expect(page.locator(".result")).toBeVisible();
  await expect(banner).toHaveCount(0);

  await page.evaluate(() => location.assign("#level=1"));
  await expect(page.locator(".place b")).toHaveText("Level 1");
  await makeMoves(page, [2, 1, 2]);
  await expect(banner).toHaveText(/Chapter finished: First drops.*35 of 36 stars/);
  await button(page, "Restart").click();
  await makeMoves(page, [1, 2]);
  await expect(banner).toHaveAttribute("data-milestone", "perfect");
  await expect(message(page)).toContainText("A perfect chapter: First drops. 36 of 36 stars.");
  await button(page, "Restart").click();
  await makeMoves(page, [1, 2]);
  await expect(page.locator(".result")).toContainText("Right on par");
  await expect(banner).toHaveCount(0);
});

test("against a friend, the card says who won, and praises no loser", async ({ page, browser }) => {
  async function linkOf(player) {
    await player.evaluate(() =>
      Object.defineProperty(navigator, "clipboard", { value: undefined }),
    );
    await button(player, "Share").click();
    return /http\S+/.exec(await player.locator("textarea:focus").inputValue())[0];
  }
  const verdict = (player) => player.locator(".praise");
  await page.goto(TRAP);
  await makeMoves(page, [3, 2, 1]);
  await page.getByLabel("Your name").fill("Ada");

  const friend = await browser.newPage();
  await friend.goto(await linkOf(page));
  await makeMoves(friend, [2, 1, 3, 2]);
  await expect(verdict(friend)).toHaveText(/^.Ada. wins by 1 move\.$/);
  await expect(message(friend)).toContainText("wins by 1 move");
  await page.goto(await linkOf(friend));
  await expect(verdict(page)).toHaveText("You beat your friend by 1 move.");
  await button(friend, "Restart").click();
  await makeMoves(friend, [3, 2, 1]);
  await expect(verdict(friend)).toHaveText(/^You tie with .Ada.\.$/);
  await friend.close();
});
