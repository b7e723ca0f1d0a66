import {
  button,
  expect,
  expectGame,
  makeMoves,
  message,
  press,
  root,
  setClock,
  TRAP,
  test,
  win,
} from "./fixtures.ts";

const hinted = (page) => page.locator('[data-hinted="true"]');

async function followHint(page) {
  await press(page, "h", "h", "h");
  await hinted(page).click();
}

test("hints climb a ladder, work off the best path, and the review blames the slip", async ({
  page,
}) => {
  await page.goto(TRAP);
  await press(page, "3", "h");
  await expect(message(page)).toContainText("Par is gone. 3 colors are left, and par leaves 2");
  await expect(message(page)).toContainText("Take back 1 move");
  await press(page, "h");
  await expect(message(page)).toContainText("Look at");
  await expect(hinted(page)).toHaveCount(0);
  for (let move = 0; move < 3; move++) await followHint(page);
  await expectGame(page, { status: "won", moves: 4 });
  await expect(page.locator(".result")).toContainText("3 hints");

  await press(page, "Tab", "Tab", "Enter");
  const review = page.getByRole("dialog", { name: "Review" });
  await expect(review.locator(".note")).toContainText(
    "Move 1, Gold: cost 1. Better was Teal. 3 colors are left, and par leaves 2 moves.",
  );
  await expect(review.locator("[data-ringed]")).toHaveCount(3);
  await press(page, "Tab", "ArrowRight");
  await expect(review.locator(".note")).toContainText(/Move 2, \w+: best/);
  await press(page, "ArrowLeft", "Tab", "Tab", "Enter", "3");
  await expect(review.locator(".note")).toContainText("Not a best move: Gold");
  await press(page, "4");
  await expect(review.locator(".note")).toContainText("A best move: Teal. 2 moves to go");
  await button(page, "Close").press("Enter");
  await expect(button(page, "Review")).toBeFocused();
  await expectGame(page, { status: "won", moves: 4 });
});

test("a hint rings the tiles that par cannot take, or else compares two lines", async ({
  page,
}) => {
  await page.goto("flood-it/levels/#level=42");
  await makeMoves(page, [3]);
  await press(page, "h");
  await expect(message(page)).toContainText(
    /The 4 moves that par leaves cannot take both ringed tiles. Ringed: \w+ at row 1, column 7; /,
  );
  await expect(page.locator("[data-ringed]")).toHaveCount(2);
  await button(page, "Undo color").click();
  await expect(page.locator("[data-ringed]")).toHaveCount(0);

  await page.goto("flood-it/levels/#level=114");
  await expectGame(page, { par: 9 });
  await makeMoves(page, [2]);
  await press(page, "h");
  await button(page, "Compare the best lines").click();
  await expect(page.locator("dialog figcaption")).toHaveText([/10 moves/, /9 moves/]);
  await expect(page.locator("dialog .note")).toHaveText(["1. Gold", "1. Teal"]);
  await button(page, "Close").click();
  await win(page);
  await button(page, "Review").click();
  await expect(page.locator("dialog[open] .note")).toContainText("10 moves from here, not 9");
  await expect(page.locator(".lines .chip")).toHaveCount(10 + 9);
});

test("in Quilt, a hint rings two regions that are too far apart", async ({ page }) => {
  await page.goto("quilt/#board=0101010/0101010");
  await page.locator('[data-pick="1"]').click();
  await page.locator('[data-cell="0"]').click();
  await press(page, "h");
  await expect(message(page)).toContainText("The rings are over 4 borders apart");
  await expect(page.locator("[data-ringed]")).toHaveCount(2);
});

test("the tutor chases a board of any size, then shows how to shorten it", async ({ page }) => {
  await page.goto("lights-out/#board=0000/0000/0000/0000/1111/0000/0110");
  await button(page, "Tutor").click();
  await expect(message(page)).toContainText("Chase the lights down");
  await page.goto("lights-out/#board=00000/00000/00000/10101/10101");
  await makeMoves(page, [0, 0, 1, 2, 3]);
  await button(page, "Tutor").click();
  while ((await root(page).getAttribute("data-status")) === "playing") await hinted(page).click();
  await expect(page.locator(".result")).toContainText("Cleared by chasing");
  await button(page, "Review").click();
  await expect(page.getByRole("dialog")).toContainText("cancelled out");
  await expect(page.getByRole("dialog")).toContainText("A shortest set: 3");
});

test("the review of Lights Out names the quiet pattern that would have helped", async ({
  page,
}) => {
  await page.goto("lights-out/#board=00000/00000/00000/10101/10101");
  await makeMoves(page, [0, 2, 4, 5, 7, 9, 15, 17, 19]);
  await button(page, "Review").click();
  await expect(page.getByRole("dialog")).toContainText(
    "These 12 presses together change nothing, and you made 9",
  );
});

for (const [game, lessons] of [
  ["flood", 5],
  ["lights", 6],
]) {
  test(`from the home page, through the ${game} course, to a cleared daily`, async ({ page }) => {
    await setClock(page, "2027-01-04T12:00");
    await page.goto("./");
    await page.locator(`#${game}`).getByRole("link", { name: "Play" }).click();
    await page.locator(".tabs").getByRole("link", { name: "Learn" }).click();
    for (let lesson = 1; lesson <= lessons; lesson++) {
      await expect(page.locator(".dots [aria-current]")).toHaveText(`${lesson}`);
      const par = Number(await root(page).getAttribute("data-par"));
      for (let move = 0; move < par; move++) {
        await press(page, "h", "h", "h");
        await hinted(page).press(" ");
      }
      await expect(message(page)).toContainText("Right on par");
      await page.locator(".result a.primary").press("Enter");
    }
    await expectGame(page, { mode: "daily" });
    while ((await root(page).getAttribute("data-status")) === "playing") await followHint(page);
    await expect(page.locator(".result")).toContainText("Right on par");
  });
}

test("a lesson finished over par asks for another try", async ({ page }) => {
  await page.goto("flood-it/learn/#greedy");
  await expectGame(page, { par: 3 });
  await press(page, "2", "3", "1", "2");
  await expect(message(page)).toContainText("Solved in 4, but 3 will do");
  await button(page, "Try again").click();
  await expectGame(page, { status: "playing", moves: 0 });
  await expect(page.getByRole("link", { name: /finished$/ })).toHaveCount(1);
});
