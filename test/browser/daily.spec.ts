import {
  bestMoves,
  boardText,
  button,
  expect,
  expectGame,
  makeMoves,
  setClock,
  test,
  tile,
  win,
} from "./fixtures.ts";

const caption = (page) => page.locator(".caption");

test("the guide's own steps clear a Lights Out daily", async ({ page }) => {
  await setClock(page, "2027-01-10T12:00");
  await page.goto("lights-out/");
  await expectGame(page, { par: 12 });
  await expect(button(page, "Undo")).toHaveCount(0);
  const litIn = async (row) =>
    [...(await boardText(page)).split("/")[row]].flatMap((lamp, column) =>
      lamp === "1" ? [column] : [],
    );
  async function chase() {
    for (let row = 0; row < 4; row++) {
      for (const column of await litIn(row)) await tile(page, row * 5 + 5 + column).click();
    }
  }
  await chase();
  const bottom = (await litIn(4)).map((column) => column + 1).join(" ");
  const cells = await page.locator("#bottom-rows td").allTextContents();
  const top = cells[cells.findIndex((text, index) => index % 2 === 0 && text === bottom) + 1];
  expect(bottom).not.toBe("");
  for (const column of top.split(" ")) await tile(page, column - 1).click();
  await chase();
  await expectGame(page, { status: "won" });
  await makeMoves(page, [0]);
  expect(await boardText(page)).not.toContain("1");
});

test("a week of both dailies fills the record, the archive and the home page", async ({ page }) => {
  for (let date = 4; date <= 10; date++) {
    await setClock(page, `2027-01-${`${date}`.padStart(2, "0")}T08:00`);
    for (const path of ["flood-it/daily/", "lights-out/"]) {
      await page.goto(path);
      if (path === "lights-out/" && date === 5) await makeMoves(page, [0, 0]);
      await win(page);
      await expectGame(page, { par: path === "lights-out/" ? date + 2 : /\d/ });
    }
  }
  await page.goto("./");
  await expect(page.locator("#lights .today")).toHaveText(
    "Today’s is done: 12 moves, par 12. 7 days in a row.",
  );
  await page.getByRole("link", { name: "Record" }).click();
  await expect(page.locator("#flood .figures dd")).toHaveText(["7", "100%", "7", "7"]);
  await expect(page.locator("#lights .chart dd")).toHaveText(["6", "0", "1", "0", "0"]);
  const lights = page.locator("#lights");
  await expect(lights.getByRole("link", { name: "January 5: 9 moves, par 7" })).toHaveAttribute(
    "data-stars",
    "2",
  );
  await expect(lights.getByRole("option").first()).toHaveText("January 2026");
  await lights.getByRole("link", { name: "January 3: not played" }).click();
  await win(page);
  await page.goto("record/");
  await expect(lights.getByRole("link", { name: /January 3: .*practice/ })).toBeVisible();
  await expect(lights.locator(".figures dd")).toHaveText(["7", "86%", "7", "7"]);
  await lights.getByRole("button", { name: "Later month" }).press("Tab");
  await expect(lights.locator("[aria-current=date]")).toBeFocused();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowDown");
  await expect(lights.getByRole("link", { name: /January 8:/ })).toBeFocused();
});

for (const isReloaded of [false, true]) {
  test(`midnight leaves a game in play alone, ${isReloaded ? "with" : "without"} a reload`, async ({
    page,
  }) => {
    await setClock(page, "2027-01-10T23:59");
    await page.goto("lights-out/");
    const [first, ...rest] = await bestMoves(page);
    await makeMoves(page, [first]);
    const board = await boardText(page);
    await setClock(page, "2027-01-11T00:01");
    if (isReloaded) await page.reload();
    const offer = page.getByRole("link", { name: "Play today’s board" });
    await expect(offer).toBeVisible();
    expect(await boardText(page)).toBe(board);
    await makeMoves(page, rest);
    await expect(page.locator(".result .day")).toHaveText("Day 1 of a streak");
    await page.getByRole("link", { name: "Today’s Lights Out" }).click();
    await expectGame(page, { status: "playing", moves: 0, par: 6 });
    await page.goto("record/");
    await expect(page.locator("#lights").getByRole("link", { name: /January 1[01]/ })).toHaveText([
      "10",
      "11",
    ]);
    await expect(page.locator("#lights [data-stars]")).toHaveAccessibleName(
      "January 10: 12 moves, par 12",
    );
  });
}

test("a page that is left open keeps up with the days", async ({ page }) => {
  await setClock(page, "2027-01-10T12:00");
  await page.goto("lights-out/");
  await win(page);
  await expect(page.locator(".result [role=timer]")).toBeVisible();
  await setClock(page, "2027-01-11T08:00");
  await expect(page.locator(".result .primary")).toHaveText("Today’s Lights Out");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await page.getByRole("link", { name: "Play today’s board" }).click();
  await expectGame(page, { moves: 0 });
  await makeMoves(page, [0]);
  await setClock(page, "2027-01-13T08:00");
  await expect(caption(page)).toContainText("Jan 11 · practice");
  await page.goto("record/");
  const next = page.locator('#lights [href$="2027-01-14"]');
  await expect(next).toHaveCount(0);
  await setClock(page, "2027-01-14T00:00");
  await expect(next.first()).toBeVisible();
});

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  for (const [date, hour, offset, next] of [
    ["13", "10", "-05:00", "Mar 14"],
    ["14", "11", "-04:00", "Mar 15"],
  ]) {
    test(`the board changes at ${hour}:00 on March ${date}`, async ({ page }) => {
      const turn = Date.parse(`2027-03-${date}T${hour}:00:00${offset}`);
      await page.clock.setFixedTime(turn - 1000);
      await page.goto("flood-it/daily/");
      await expect(caption(page)).toContainText(new RegExp(`Next in 00:00:01, at ${hour}:00\\sAM`));
      await page.clock.setFixedTime(turn);
      await expect(caption(page)).toContainText(next);
    });
  }
});

test("there is a board in 2020 and in 2037, but none for tomorrow", async ({ page }) => {
  for (const year of [2020, 2037]) {
    await setClock(page, `${year}-01-01T12:00`);
    for (const path of ["flood-it/daily/", "lights-out/", "record/"]) {
      await page.goto(path);
      if (path !== "record/") await expectGame(page, { status: "playing", par: /\d/ });
    }
  }
  await page.goto("lights-out/#date=2037-01-02");
  await expect(page.getByRole("alert")).toContainText("not open yet");
});
