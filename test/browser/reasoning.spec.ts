// Lights Out's pencil marks, and the hints that start from them.
import { button, expect, expectGame, message, press, root, test, tile } from "./fixtures.ts";

/** Par 2: the middle, and the last square. Only the middle changes the top row's lit lamp. */
const ONE_LAMP = "lights-out/#board=010/110/001;locked=111.000.000";
/** Par 2. No square changes both top corners. */
const COUNTED = "lights-out/#board=1101/0101/0000;locked=0000.1001.0000";

const hinted = (page) => page.locator('[data-hinted="true"]');

test("pencil marks cost nothing, are told, and outlast a reload and a restart", async ({
  page,
}) => {
  await page.goto(ONE_LAMP);
  await button(page, "Pencil").click();
  await tile(page, 3).click();
  await expect(message(page)).toContainText("Row 2, column 1: marked never.");
  await press(page, "ArrowRight", " ", " ");
  await expect(tile(page, 4)).toHaveAccessibleName("row 2, column 2, lit, marked press");
  await press(page, "p");
  await page.reload();
  await expectGame(page, { moves: 0 });
  await tile(page, 4).click();
  await expect(tile(page, 4)).toHaveAttribute("data-note", "made");
  await button(page, "Restart").click();
  await expect(tile(page, 3)).toHaveAttribute("data-note", "skip");
  await expect(tile(page, 4)).toHaveAttribute("data-note", "press");
  await press(page, "p");
  await button(page, "Erase all").click();
  await expect(page.locator("[data-note]")).toHaveCount(0);
});

test("a hint rings the lamps, then says what they settle, and only then names the square", async ({
  page,
}) => {
  await page.goto(ONE_LAMP);
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("press it, or never? Ringed: row 1, column 2.");
  await expect(tile(page, 1)).toHaveAttribute("data-ringed", "true");
  await press(page, "h");
  await expect(message(page)).toContainText("the lamp is lit, so press that square");
  await expect(hinted(page)).toHaveCount(0);
  await press(page, "h");
  await expect(hinted(page)).toHaveAttribute("data-cell", "4");
});

test("a hint points out a wrong mark, and goes on from the marks that it offers", async ({
  page,
}) => {
  await page.goto(COUNTED);
  await button(page, "Pencil").click();
  await tile(page, 1).click();
  await expect(tile(page, 1)).toHaveAttribute("data-note", "skip");
  await press(page, "p", "h");
  await expect(message(page)).toContainText("rethink the one at row 1, column 2");
  await button(page, "Erase it").click();
  await press(page, "h", "h");
  await button(page, "Pencil it in").click();
  await expect(page.locator('[data-note="skip"]')).not.toHaveCount(0);
  while ((await root(page).getAttribute("data-status")) === "playing") {
    await press(page, "h", "h", "h");
    await hinted(page).click();
  }
  await expectGame(page, { status: "won", moves: 2 });
});

test("the map offers the chapters with no guessing early, and each begins with a lesson", async ({
  page,
}) => {
  await page.goto("lights-out/levels/");
  await button(page, "Two lamps").click();
  await press(page, "Enter");
  await expect(page).toHaveURL(/#level=157$/);
  await message(page).getByRole("link", { name: "Lesson: two lamps" }).click();
  await expect(page.locator("[data-ringed]")).toHaveCount(2);
});

test("the tutor stays out of a lesson that it would contradict, and each step is a hint", async ({
  page,
}) => {
  await page.goto("lights-out/learn/#cross");
  await expectGame(page, { par: 3 });
  await expect(button(page, "Tutor")).toHaveCount(0);
  await page.goto("lights-out/#board=01000/11110/01110/00001/00001");
  await button(page, "Tutor").click();
  for (let move = 0; move < 3; move++) await hinted(page).click();
  await expect(page.locator(".result")).toContainText("3 hints");
});
