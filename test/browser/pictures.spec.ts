import { blank, fill, screenshot, square } from "../draw.ts";
import { toJpeg, toPng } from "../encode.ts";
import { button, choosePicture, expect, expectAddress, test, tile } from "./fixtures.ts";

const [RED, BLUE, GOLD] = [
  [220, 40, 40],
  [40, 90, 220],
  [250, 210, 40],
];

/** Tiles that fill the middle 60% of a white picture. */
function drawn(text, colors) {
  const lines = text.split("/");
  const pitch = 240 / lines.length;
  const pixels = blank(400, 400, [255, 255, 255]);
  for (const [row, line] of lines.entries()) {
    for (const [column, value] of [...line].entries()) {
      fill(pixels, square(82 + column * pitch, 82 + row * pitch, pitch - 4), () => [
        colors[value],
        1,
      ]);
    }
  }
  return pixels;
}

const send = (page, type, buffer) =>
  page.evaluate(
    ([type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "shot"));
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        new (type === "drop" ? DragEvent : ClipboardEvent)(type, options),
      );
    },
    [type, [...buffer]],
  );

test.use({ hasTouch: true });

test("a picture is pasted or dropped, and its reader loads only then", async ({ page }) => {
  const workers = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  await page.goto("flood-it/solver/");
  await expect(page.locator(".route")).toBeVisible();
  expect(workers.filter((url) => /picture/.test(url))).toEqual([]);
  const [first, second] = ["pasted", "dropped"].map((seed) => screenshot("flood", seed));
  await send(page, "paste", toJpeg(first.pixels, 90));
  await expectAddress(page, first.text);
  await send(page, "drop", toJpeg(second.pixels, 90));
  await expectAddress(page, second.text);
  expect(workers.filter((url) => /picture/.test(url))).toHaveLength(2);
});

test("a doubt is settled with one tap, and the moves keep the picture's colors through a reload", async ({
  page,
}) => {
  const pixels = drawn("0111/0211/2220/1200", [RED, BLUE, GOLD]);
  fill(pixels, square(155, 155, 28), () => [[0, 0, 0], 1]);
  await page.goto("flood-it/solver/");
  await choosePicture(page, toPng(pixels));
  await expect(page.locator("[data-doubt]")).toHaveAttribute("data-cell", "5");
  await expect(page.getByAltText("The board in your picture")).toBeVisible();
  await page.locator(".doubt").getByRole("button", { name: "Red" }).tap();
  await expectAddress(page, "0111/0011/2220/1200");
  await expect(page.locator("[data-doubt]")).toHaveCount(0);
  await button(page, "Move it").tap();
  await tile(page, 15).tap();
  await expectAddress(page, "0111/0011/2220/1200;start=4,4");
  await expect(page.locator(".step")).toHaveText("Move 1 of 3: Yellow");
  await button(page, "Next step").tap();
  await page.reload();
  await expect(page.locator(".step")).toContainText("Move 2 of 3");
  await expect(page.locator(".route .chip").first()).toHaveCSS(
    "background-color",
    "rgb(250, 210, 40)",
  );
  await expect(page.getByAltText("The board in your picture")).toBeVisible();
});

test("lit and off are swapped with one tap, and the lamps keep their colors", async ({ page }) => {
  await page.goto("lights-out/solver/");
  await choosePicture(page, toPng(drawn("110/101/011", [BLUE, GOLD])));
  await expectAddress(page, "110/101/011");
  await button(page, "Swap").tap();
  await expectAddress(page, "001/010/100");
  await expect(page.locator(".guess")).toContainText("Blue is taken for lit.");
  await expect(tile(page, 0)).toHaveCSS("background-color", "rgb(250, 210, 40)");
});

test("a board that is not found is marked by hand", async ({ page }) => {
  await page.goto("lights-out/solver/#board=000/000/010");
  await choosePicture(page, toPng(drawn("10/11", [BLUE, GOLD])));
  await expect(page.getByRole("alert")).toHaveText(
    "No board of squares was found in this picture.",
  );
  await expect(page.locator("[data-par]")).toHaveAttribute("data-par", "");
  await button(page, "Mark corners").tap();
  const dialog = page.getByRole("dialog");
  const { width } = await dialog.getByRole("img").boundingBox();
  await dialog.getByRole("img").tap({ position: { x: width * 0.2, y: width * 0.2 } });
  await dialog.getByRole("button", { name: /^Bottom right/ }).press("Shift+ArrowDown");
  for (const side of ["columns", "rows"]) await button(dialog, `Decrease ${side}`).tap();
  await button(page, "Read the board").tap();
  await expectAddress(page, "10/11");
});

test("a cut-off or oversized picture is refused by name, and the board in hand stays", async ({
  page,
}) => {
  const file = toPng(drawn("110/101/011", [BLUE, GOLD]));
  await page.goto("lights-out/solver/#board=11/10");
  await choosePicture(page, file.subarray(0, -30));
  await expect(page.getByRole("alert")).toContainText("damaged or cut off");
  file.writeUInt32BE(1e6, 16);
  await choosePicture(page, file);
  await expect(page.getByRole("alert")).toContainText("50 megapixels");
  await expectAddress(page, "11/10");
});
