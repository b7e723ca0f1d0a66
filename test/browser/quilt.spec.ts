import { finish } from "../../src/core/search.ts";
import { quiltPuzzle } from "../../src/puzzles/quilt/puzzle.ts";
import { cellOfMove, colorOfMove } from "../../src/puzzles/quilt/rules.ts";
import { searchQuilt } from "../../src/puzzles/quilt/solve/search.ts";
import { fromText } from "../../src/puzzles/quilt/text.ts";
import { writePack } from "../../src/reading/links/pack.ts";
import { tiledPicture } from "../draw.ts";
import { toPng } from "../encode.ts";
import {
  button,
  choosePicture,
  expect,
  expectAddress,
  expectGame,
  message,
  press,
  root,
  swatch,
  test,
  tile,
} from "./fixtures.ts";

const STRIPES = "quilt/#board=01210/01210/01210";
const regions = (page) => root(page).locator(".board").getByRole("button");
const focused = (page) => page.locator(":focus");

async function play(page, color, cell) {
  await swatch(page, color).click();
  await tile(page, cell).click();
}

test("a color and then a tile make a move, which is kept, reviewed and undone", async ({
  page,
}) => {
  await page.goto(STRIPES);
  await expectGame(page, { par: 2 });
  await play(page, 0, 5);
  await expectGame(page, { moves: 0 });
  await expect(message(page)).toContainText("That is Blue already.");
  await play(page, 1, 5);
  await expect(tile(page, 10)).toHaveAttribute("data-color", "1");
  await expect(message(page)).toContainText(
    "Coral at row 2, column 1 joined 1 region. 4 regions left.",
  );
  await page.reload();
  await play(page, 2, 4);
  await button(page, "Undo").click();
  await expectGame(page, { moves: 1 });
  await play(page, 1, 2);
  await tile(page, 4).click();
  await expectGame(page, { status: "won", score: 3 });
  await button(page, "Review").click();
  await expect(page.locator(".note")).toContainText("cost 1. Better was Coral at row 2, column 3.");
  await button(page, "Try again from here").click();
  const retry = page.locator(".retry");
  await retry.locator('[data-pick="1"]').click();
  await tile(retry, 0).click();
  await expect(retry).toContainText("Not a best move");
  // As good as the move that the review names.
  await tile(retry, 2).click();
  await expect(retry).toContainText("Yes! A best move: Coral at row 1, column 3. 1 move to go.");
});

test("a friend's link opens a board of their pack, and the two are ranked", async ({ page }) => {
  const board = fromText("01210/").value;
  const pack = writePack(quiltPuzzle, { title: "Stripes", boards: [board] });
  await page.goto(`quilt/levels/#pack=${pack}`);
  await page.getByRole("link", { name: "Play level 1" }).click();
  await play(page, 1, 2);
  await play(page, 0, 2);
  await page.getByLabel("Your name").fill("Mina");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Share").press("Enter");
  const [, link] = (await page.locator(".shared textarea").inputValue()).split("\n");
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(page.locator("[data-friend=Mina]")).toHaveAttribute("data-moves", "2");
  for (const cell of [0, 2, 4]) await play(page, 1, cell);
  await expect(page.locator("[data-versus=lost]")).toContainText("wins by 1 move");
});

test("a region is one target for keys and screen readers", async ({ page }) => {
  await page.goto(`${STRIPES};goal=0`);
  await expect(regions(page)).toHaveCount(5);
  await expect(swatch(page, 0)).toHaveAccessibleName("Blue, the goal");
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(focused(page)).toHaveAccessibleName(
    "Gold, 3 tiles, at row 2, column 3, touches 2 Coral",
  );
  await press(page, "2", "Space");
  await expect(focused(page)).toHaveAccessibleName(/^Coral, 9 tiles.* 2 Blue$/);
  await press(page, "Tab");
  await expect(swatch(page, 0)).toBeFocused();
  await press(page, "Enter", "Shift+Tab", "Enter");
  await expectGame(page, { status: "won", moves: 2 });
});

test("the element plays by touch and by key", async ({ page }) => {
  const body = `<script src="embed.js"></script><fewest-quilt board="01210/"></fewest-quilt>`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("host.html");
  await play(page, 1, 2);
  await press(page, "1", "Space");
  await expectGame(page, { status: "won", moves: 2, par: 2 });
});

for (const text of [
  "1121202/",
  "0110_2/1021_0/2201_1;tiles=triangles;sideways;goal=2",
  "_010/1221/0102;tiles=hexagons",
  "0102101/;tiles=ring",
]) {
  test(`hints lead to par on ${text}`, async ({ page }) => {
    const par = finish(searchQuilt(fromText(text).value)).moves.length;
    await page.goto(`quilt/#board=${text}`);
    for (let move = 1; move <= par; move++) {
      await press(page, "h", "h", "h");
      await expect(page.locator("[data-pick][data-hinted]")).toHaveAttribute(
        "aria-current",
        "true",
      );
      await page.locator("[data-cell][data-hinted]").click();
      await expectGame(page, { moves: move });
    }
    await expectGame(page, { status: "won", par });
  });
}

test("the solver page is painted with a drag, takes a goal, and refuses too many regions", async ({
  page,
}) => {
  await page.goto("quilt/solver/#board=000/000/000");
  await button(page, "Coral").click();
  await tile(page, 3).hover();
  await page.mouse.down();
  for (const cell of [4, 5]) await tile(page, cell).hover();
  await page.mouse.up();
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-par", "1");
  await page.getByRole("combobox", { name: "Must end in" }).selectOption("Gold");
  await expectAddress(page, "000/111/000;goal=2");
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-par", "2");
  await expect(page.locator(".step")).toContainText("Blue at row 2, column 2");

  await page.goto(`quilt/solver/#board=${`${"01".repeat(15)}/${"10".repeat(15)}/`.repeat(9)}`);
  await expect(page.getByRole("alert")).toContainText("540 regions; the limit is 500");
  await expect(page.locator("[data-answer]")).toHaveCount(0);
});

test("KAMI 2's page opens on its grid, and a move is a spot on the player's picture", async ({
  page,
}) => {
  await page.goto("solvers/kami-2/");
  await expect(page.locator("[data-cell][data-color]")).toHaveCount(290);
  await expect(page.locator("[data-answer=optimal]")).toBeVisible();

  const { pixels, text } = tiledPicture("quilt", 1);
  await page.goto("quilt/solver/");
  await choosePicture(page, toPng(pixels));
  await expectAddress(page, text);
  const [move] = finish(searchQuilt(fromText(text).value)).moves;
  const spot = page.locator(".figure .spot");
  await expect(spot).toHaveText(`${colorOfMove(move) + 1}`);
  const shareOf = async (part, whole) => {
    const [{ x, y, width, height }, box] = [await part.boundingBox(), await whole.boundingBox()];
    return [(x + width / 2 - box.x) / box.width, (y + height / 2 - box.y) / box.height];
  };
  const onBoard = await shareOf(tile(page, cellOfMove(move)), page.locator(".canvas .board"));
  expect(await shareOf(spot, page.locator(".figure canvas"))).toEqual(
    onBoard.map((share) => expect.closeTo(share, 1)),
  );
});

test("Overflowing Palette has no answer until its goal is chosen", async ({ page }) => {
  await page.goto("solvers/overflowing-palette/#board=000/111/000");
  await expect(page.locator(".verdict")).toContainText("Which color must it end in?");
  await expect(page.locator("[data-answer], [data-par]")).toHaveCount(0);
  await button(page.getByRole("group", { name: "Must end in" }), "Gold").click();
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-par", "2");
  await button(page, "Clear").click();
  await expect(page.locator("[data-answer], [data-par]")).toHaveCount(0);
});
