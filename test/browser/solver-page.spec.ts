import { button, expect, expectGame, press, test, tile } from "./fixtures.ts";

const paste = (page, text) => page.getByLabel("Paste a board").fill(text);
const expectFewest = (page, moves) =>
  expect(page.locator("[data-par]")).toHaveAttribute("data-par", `${moves}`);

test.use({
  viewport: { width: 1280, height: 800 },
  permissions: ["clipboard-read", "clipboard-write"],
});

test("a Flood It board is sized, painted by tap, drag and keys, and played", async ({ page }) => {
  await page.goto("flood-it/solver/");
  await button(page, "Clear").click();
  await page.getByLabel("Columns", { exact: true }).fill("3");
  await page.getByLabel("Rows", { exact: true }).fill("3");
  await press(page, "Tab");
  await button(page, "Coral").click();
  await tile(page, 3).dragTo(tile(page, 5), { steps: 8 });
  await expectFewest(page, 2);
  await button(page, "Gold").click();
  await tile(page, 6).click();
  await press(page, "ArrowRight", "ArrowRight", " ");
  await button(page, "Start tile").click();
  await tile(page, 4).click();
  await button(page, "Copy as text").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("000/111/202;start=2,2");
  await expectFewest(page, 2);
  await page.getByRole("link", { name: "Play it" }).click();
  await expectGame(page, { par: 2 });
});

test("a pasted board is answered in its own symbols, as text, a step at a time", async ({
  page,
}) => {
  await page.goto("flood-it/solver/");
  await paste(page, "red,<b>x,blue\nred,<b>x,blue");
  await expect(page.getByRole("alert")).toContainText('"<b>x" cannot be a cell');
  await paste(page, "red,mint green,blue\nred,mint green,blue");
  await expect(page.locator(".route .chip")).toHaveText(["mint green", "blue"]);
  await expect(tile(page, 0)).toHaveAttribute("data-hue", "1");
  await button(page, "Next step").click();
  await expect(page.locator(".step")).toHaveText("Move 2 of 2: blue");
  await paste(page, "012\n01\n012");
  await expect(page.getByRole("alert")).toContainText("Row 2 has 2 cells");
  await expect(page.locator(".route")).toHaveCount(0);
});

test("files are read when chosen or dropped, and a huge one names the limit", async ({ page }) => {
  await page.goto("lights-out/solver/");
  const choose = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "board.csv", mimeType: "text/csv", buffer });
  await choose(Buffer.from("\uFEFFon;on;off\r\non;off;on\r\noff;on;on\r\n", "utf16le"));
  await expectFewest(page, 2);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["**.\n*..\n..."], "board.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expectFewest(page, 1);
  await choose(Buffer.alloc(3e6, "1"));
  await expect(page.getByRole("alert")).toContainText("1 MB");
});

test("an unsolvable board says why and offers a smallest change; variants and IDs work", async ({
  page,
}) => {
  await page.goto("lights-out/solver/#board=10000/00000/00000/00000/00000");
  await expect(page.getByText("A smallest fix: switch row")).toBeVisible();
  await expect(page.getByRole("link", { name: "Play it" })).toHaveCount(0);
  await button(page, "Make this change").click();
  await button(page, "Clear").click();
  await button(page, "Swap lit and off").click();
  await expectFewest(page, 15);
  await page.getByLabel("Edges wrap around").check();
  await expectFewest(page, 5);
  await page.getByLabel("The goal is all on").check();
  await expectFewest(page, 0);
  await paste(page, "3x2:c9e2f49d9,18");
  await expectFewest(page, 2);
  await button(page, "Copy Tatham ID").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("3x2:c9e2f49d9,18");
});
