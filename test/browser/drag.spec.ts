import { button, expect, expectAddress, test, tile } from "./fixtures.ts";

test.use({ hasTouch: true, isMobile: true });

/** One finger, which rests on a cell until `isHeld` passes, and then jumps to another. */
async function holdAndDrag(page, from, to, isHeld) {
  const session = await page.context().newCDPSession(page);
  async function touch(type, cell) {
    const { x, y, width, height } = await tile(page, cell).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await touch("touchStart", from);
  await isHeld();
  await touch("touchMove", to);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const [path, board, brush, held, dragged] of [
  ["quilt", "00/00/00", "Coral", "00/00/10", "10/10/10"],
  ["flood-it", "00/00/00", undefined, "00/00/10", "10/10/10"],
  ["lights-out", "00/00/00", undefined, "00/00/10", "10/10/10"],
]) {
  test(`${path}: a held finger paints all that it crosses, as one edit, and does not scroll`, async ({
    page,
  }) => {
    await page.goto(`${path}/solver/#board=${board}`);
    await expect(page.getByText("Touch and hold")).toBeVisible();
    if (brush) await button(page, brush).tap();
    const scrolled = await page.evaluate(() => scrollY);
    await holdAndDrag(page, 4, 0, () => expectAddress(page, held));
    await expectAddress(page, dragged);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await button(page, "Undo").tap();
    await expectAddress(page, board);
  });
}

test("a hold that goes nowhere paints once, and a tap after it still counts", async ({ page }) => {
  await page.goto("lights-out/solver/#board=00/00");
  await holdAndDrag(page, 0, 0, () => expectAddress(page, "10/00"));
  await tile(page, 3).tap();
  await expectAddress(page, "10/01");
});

test("a duel is painted by a held finger", async ({ page }) => {
  await page.goto("duel/solver/#board=1030/2121/0213/2320");
  await button(page, /^Edit/).tap();
  const isBlue = (cell) => expect(tile(page, cell)).toHaveAttribute("data-color", "0");
  await holdAndDrag(page, 4, 6, () => isBlue(4));
  for (const cell of [5, 6]) await isBlue(cell);
});
