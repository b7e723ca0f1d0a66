import {
  button,
  expect,
  expectAddress,
  expectGame,
  message,
  press,
  swatch,
  test,
  tile,
} from "./fixtures.ts";

/** The first hint says only how far there is to go. */
async function askTwice(page) {
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("Hint again");
  await button(page, "Hint").click();
}

// Pressing cell 1 clears the lamps. Colors 1 and then 2 flood the tiles.
for (const [tiling, lamps, colors, nudge, place] of [
  [";tiles=triangles", "111/000", "012/122", "along row 1", "row 1, column 2, pointing down"],
  [";tiles=hexagons", "111/110", "012/122", "along row 1", "row 1, column 2"],
  [";tiles=hexagons;sideways", "111/110", "012/122", "down column 1", "row 2, column 1"],
  [";tiles=ring", "11100/", "01221/", "ringed tiles", "tile 2"],
]) {
  test(`both puzzles are hinted, played and edited with ${tiling}`, async ({ page }) => {
    await page.goto(`lights-out/#board=${lamps}${tiling}`);
    await expect(page.locator(".legend")).toContainText("a tile and its neighbors");
    await expect(tile(page, 1)).toHaveAccessibleName(`${place}, lit`);
    await askTwice(page);
    await expect(message(page)).toContainText(nudge);
    await tile(page, 0).focus();
    await press(page, tiling.includes("sideways") ? "ArrowDown" : "ArrowRight", "Enter");
    await expectGame(page, { status: "won", moves: 1 });

    await page.goto(`flood-it/#board=${colors}${tiling}`);
    await askTwice(page);
    await expect(message(page)).toContainText("Coral");
    for (const color of [1, 2]) await swatch(page, color).click();
    await expectGame(page, { status: "won", moves: 2 });

    for (const [path, cells, edited] of [
      ["lights-out", lamps, `0${lamps.slice(1)}`],
      ["flood-it", colors, `1${colors.slice(1)}`],
    ]) {
      await page.goto(`${path}/solver/#board=${cells}${tiling}`);
      await expect(page.locator("[data-answer=optimal]")).toBeVisible();
      await tile(page, 0).click();
      await expectAddress(page, edited + tiling);
    }
  });
}

test("Set up changes the tiles, and offers only what goes with them", async ({ page }) => {
  const tiles = page.getByRole("combobox", { name: "Tiles" });
  await page.goto("lights-out/solver/#board=110/011;wrap;press=x");
  await tiles.selectOption("hexagons");
  await page.getByLabel("Sideways").check();
  await expectAddress(page, "110/011;tiles=hexagons;sideways");
  await expect(page.getByLabel("Edges wrap around")).toBeHidden();
  await expect(page.locator("option[value=knight]")).toHaveCount(0);
  await tiles.selectOption("ring");
  await page.getByRole("spinbutton", { name: "Length" }).fill("5");
  await press(page, "Enter");
  await expectAddress(page, "11000/;tiles=ring");

  await page.goto("flood-it/solver/#board=0/1/2");
  await tiles.selectOption("triangles");
  await expect(page.getByRole("alert")).toContainText("do not all touch");
});
