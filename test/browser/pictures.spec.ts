import { digits } from "../../src/core/grid.ts";
import { cornersOf } from "../../src/pictures/frame.ts";
import { PRESETS } from "../../src/puzzles/lights/presets.ts";
import { blank, fill, screenshot, square } from "../draw.ts";
import { toJpeg, toPng } from "../encode.ts";
import {
  button,
  choosePicture,
  expect,
  expectAddress,
  expectNoAnswer,
  test,
  tile,
} from "./fixtures.ts";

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

const figure = (page) => page.getByRole("img", { name: "The board in your picture" });
const ring = (page, name) => page.getByRole("button", { name: new RegExp(`^${name} corner`) });

/** Makes the picture reader give this reading, whatever it is shown. */
async function stubReader(page, reading) {
  const url = `data:image/png;base64,${toPng(drawn("110/101/011", [BLUE, GOLD])).toString("base64")}`;
  const body = `onmessage = () => postMessage(${JSON.stringify({ ok: true, value: { url, reading } })})`;
  await page.route(
    /picture[^/]*\.js$/,
    (route) => route.fulfill({ contentType: "text/javascript", body }),
    { times: 1 },
  );
}
const MIDDLE = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];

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
  await expect(figure(page)).toBeVisible();
  await page.reload();
  await expectNoAnswer(page);
  await page.locator(".doubt").getByRole("button", { name: "Red" }).tap();
  await expectAddress(page, "0111/0011/2220/1200");
  await expect(page.locator("[data-doubt]")).toHaveCount(0);
  await button(page, "Move it").tap();
  await tile(page, 15).tap();
  await expectAddress(page, "0111/0011/2220/1200;start=4,4");
  await expect(button(page, "Next color")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".step")).toHaveText("Move 1 of 3: Yellow");
  await button(page, "Next step").tap();
  await page.reload();
  await expect(page.locator(".step")).toContainText("Move 2 of 3");
  await expect(page.locator(".route .chip").first()).toHaveCSS(
    "background-color",
    "rgb(250, 210, 40)",
  );
  await expect(figure(page)).toBeVisible();
});

test("lit and off are swapped with one tap, and the lamps keep their colors", async ({ page }) => {
  await page.goto("lights-out/solver/");
  await choosePicture(page, toPng(drawn("110/101/011", [BLUE, GOLD])));
  await expectAddress(page, "110/101/011");
  await button(page, "Swap").tap();
  await expectAddress(page, "001/010/100");
  await expect(page.locator(".guess").first()).toContainText("Blue is taken for lit.");
  await expect(tile(page, 0)).toHaveCSS("background-color", "rgb(250, 210, 40)");
});

test("a corner beyond the picture stays there when its ring is focused", async ({ page }) => {
  const grid = { width: 2, height: 2, cells: [0, 1, 1, 0] };
  const corners = cornersOf({ left: -0.1, top: 0, right: 1.1, bottom: 1 });
  const frame = { width: 2, height: 2, corners };
  await page.goto("flood-it/solver/");
  await stubReader(page, { ok: true, value: { grid, colors: [BLUE, GOLD], doubts: [], frame } });
  await choosePicture(page, toPng(blank(50, 50, BLUE)));
  await button(page, "Mark corners").tap();
  const net = page.locator(".net path").first();
  await ring(page, "Top left").focus();
  await expect(net).toHaveAttribute("d", /^M-0\.1,0L/);
  await ring(page, "Top left").press("Shift+ArrowRight");
  await expect(net).toHaveAttribute("d", /^M-0\.06/);
});

test("marking the corners again keeps Swap and the start, and refuses 101 columns", async ({
  page,
}) => {
  await page.goto("lights-out/solver/");
  await choosePicture(page, toPng(drawn("110/101/011", [BLUE, GOLD])));
  await button(page, "Swap").tap();
  await tile(page, 0).tap();
  await button(page, "Mark corners").tap();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Columns", { exact: true }).fill("101");
  await ring(page, "Top left").press("ArrowLeft");
  await button(page, "Read the board").tap();
  await expect(dialog.getByRole("alert")).toContainText("limit of 100");
  await dialog.getByLabel("Columns", { exact: true }).fill("3");
  await button(page, "Read the board").press("Enter");
  await expectAddress(page, "001/010/100");

  await page.goto("flood-it/solver/");
  await choosePicture(page, toPng(drawn("0111/0211/2220/1200", [RED, BLUE, GOLD])));
  await button(page, "Move it").tap();
  await tile(page, 15).tap();
  await tile(page, 1).tap();
  await expectAddress(page, "0211/0211/2220/1200;start=4,4");
  await button(page, "Mark corners").tap();
  await button(page, "Read the board").tap();
  await expectAddress(page, "0111/0211/2220/1200;start=4,4");
});

test("a picture takes the rules in hand only if it can be of that puzzle", async ({ page }) => {
  const file = toPng(drawn("110/101/011", [BLUE, GOLD]));
  await page.goto("lights-out/solver/");
  for (const kind of ["levers", "cubes", "torches", "knight", "flipGame"]) {
    await page.goto(`lights-out/solver/#board=${PRESETS[kind]}`);
    await expect(page.getByRole("heading", { name: "Already solved" })).toBeVisible();
    await choosePicture(page, file);
    await expectAddress(page, "110/101/011");
  }
  await page.getByLabel("Edges wrap around").check();
  await tile(page, 0).tap();
  await choosePicture(page, file);
  await expectAddress(page, "110/101/011;wrap");
  await button(page, "Plain game").tap();
  await expectAddress(page, "110/101/011");
});

test("a color has one number, and Clear takes the picture out of storage", async ({ page }) => {
  const reds = [BLUE, [250, 30, 30], [215, 10, 10], [175, 0, 0]];
  await page.goto("flood-it/solver/");
  await choosePicture(page, toPng(drawn("0011/0211/2233/2233", reds)));
  await expect(page.locator(".route .chip")).toHaveCount(3);
  for (const chip of await page.locator(".route .chip").all())
    await expect(chip).toHaveAccessibleName(`Red ${await chip.textContent()}`);
  const stored = () => page.evaluate(() => JSON.stringify(sessionStorage));
  await expect.poll(stored).toContain("data:image");
  await button(page, "Clear").tap();
  expect(await stored()).not.toContain("data:image");
});

test("a board that is not found has no answer, and is marked by touch and keys", async ({
  page,
}) => {
  await page.goto("lights-out/solver/#board=000/000/010");
  await stubReader(page, { ok: false, error: { code: "no-board" } });
  await choosePicture(page, toPng(blank(50, 50, BLUE)));
  await expect(page.getByRole("alert")).toContainText("No board");
  await page.reload();
  await expectNoAnswer(page);
  await button(page, "Mark corners").tap();
  const picture = page.getByRole("dialog").getByRole("img");
  const { width } = await picture.boundingBox();
  for (const [x, y] of MIDDLE.slice(0, 3))
    await picture.click({ position: { x: width * x, y: width * y } });
  for (const _ of [1, 2]) await ring(page, "Bottom left").press("Shift+ArrowDown");
  await expect(page.locator(".magnifier")).toBeVisible();
  await button(page, "Read the board").tap();
  await expectAddress(page, "110/101/011");
});

test("an unknown size is asked for, with every ring in reach on any phone", async ({ page }) => {
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];
  await page.goto("lights-out/solver/");
  await stubReader(page, {
    ok: false,
    error: { code: "unknown-size", guess: { width: 2, height: 2, corners } },
  });
  await choosePicture(page, toPng(drawn("110/101/011", [BLUE, GOLD])));
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("the size of the board is unknown");
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [...(await page.locator(".corner").all()), button(page, "Read the board")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      const isOnTop = (it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === it;
      };
      expect(await part.evaluate(isOnTop)).toBe(true);
    }
  }
  await button(page, "Read the board").tap();
  await expect(dialog.getByRole("alert")).toContainText("Columns");
  await expectNoAnswer(page);
  for (const side of ["columns", "rows"]) await button(dialog, `Increase ${side}`).tap();
  await button(page, "Read the board").tap();
  await expect(page.locator(".check")).toContainText("Read as 3 rows of 3.");
});

test("walls are shown as walls, and one tap makes them a color", async ({ page }) => {
  const grid = { width: 3, height: 3, cells: [0, 1, 1, 0, 36, 1, 1, 0, 0] };
  const frame = { width: 3, height: 3, corners: MIDDLE };
  await page.goto("flood-it/solver/");
  await stubReader(page, { ok: true, value: { grid, colors: [BLUE, GOLD], doubts: [2], frame } });
  await choosePicture(page, toPng(blank(50, 50, BLUE)));
  await expect(tile(page, 4)).toHaveAccessibleName(/wall/i);
  await button(page.locator(".doubt"), "Wall").tap();
  await expectAddress(page, "01_/0_1/100");
  await button(page, "Not walls").tap();
  await expectAddress(page, "012/021/100");
});

test("a thumb zooms in on an 18×18 board, with the picture in step, and corrects it", async ({
  page,
}) => {
  const row = (y) => Array.from({ length: 18 }, (_, x) => (x + y) % 3).join("");
  const text = Array.from({ length: 18 }, (_, y) => row(y)).join("/");
  await page.goto("flood-it/solver/");
  const grid = digits(text);
  const frame = { width: 18, height: 18, corners: MIDDLE };
  await stubReader(page, {
    ok: true,
    value: { grid, colors: [RED, BLUE, GOLD], doubts: [], frame },
  });
  await choosePicture(page, toPng(blank(50, 50, BLUE)));
  await expectAddress(page, text);
  await tile(page, 323).tap();
  await expect(tile(page, 323)).toBeInViewport({ ratio: 1 });
  await expect(tile(page, 323)).toHaveAttribute("data-color", "1");
  expect((await tile(page, 323).locator("..").boundingBox()).width).toBeGreaterThanOrEqual(44);
  const scrolled = (pane) => page.locator(pane).evaluate((it) => [it.scrollLeft, it.scrollTop]);
  await expect.poll(() => scrolled(".figure")).toEqual(await scrolled(".canvas"));
  await tile(page, 323).tap();
  await expectAddress(page, text.replace(/1$/, "2"));
});

test("the camera is asked for through the one file input", async ({ page }) => {
  await page.goto("lights-out/solver/");
  for (const [name, capture] of [
    ["Take a photo", "environment"],
    ["Screenshot or file", null],
  ]) {
    await Promise.all([page.waitForEvent("filechooser"), button(page, name).tap()]);
    expect(await page.locator("[type=file]").getAttribute("capture")).toBe(capture);
  }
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
