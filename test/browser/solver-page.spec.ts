import { PRESETS } from "../../src/puzzles/lights/presets.ts";
import {
  button,
  expect,
  expectAddress,
  expectGame,
  expectNoAnswer,
  press,
  test,
  tile,
} from "./fixtures.ts";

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
  await page.reload();
  await expect(page.locator(".step")).toHaveText("Move 2 of 2: blue");
  await expect(page.getByLabel("Paste a board")).toHaveValue(/^red,mint green/);
  await paste(page, "012\n01\n012");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Row 2 has 2 cells");
  await expect(page.locator(".route")).toBeHidden();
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
  await page.getByRole("combobox", { name: "The goal" }).selectOption("All on");
  await expectFewest(page, 0);
  await paste(page, "3x2:c9e2f49d9,18");
  await expectFewest(page, 2);
  await button(page, "Copy Tatham ID").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("3x2:c9e2f49d9,18");
});

test("a text of several boards is picked from, and one tap says which symbol is lit", async ({
  page,
}) => {
  await page.goto("lights-out/solver/");
  await paste(page, "First\nOOX\nOXX\nXXX\n\nSecond\nOOX\nOXO\nXOO");
  await expectNoAnswer(page);
  await button(page, "O is lit").click();
  await expectAddress(page, "110/100/000");
  await expect(page.locator(".report")).toContainText(
    /Board 1 of 2 \(First\)\. Read as 3 rows of 3\..*Skipped/,
  );
  await page.reload();
  await button(page, "Increase board").click();
  await expectAddress(page, "110/101/011");
  await expectFewest(page, 2);
});

test("edits are undone and redone, a drag as one, also after a reload", async ({ page }) => {
  await page.goto("flood-it/solver/#board=000/000/012");
  await button(page, "Gold").click();
  await tile(page, 0).dragTo(tile(page, 2), { steps: 8 });
  await button(page, "Wall").click();
  await tile(page, 4).click();
  await expectAddress(page, "222/0_0/012");
  await page.reload();
  await press(page, "Control+z", "Control+z");
  await expectAddress(page, "000/000/012");
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").click();
  await expectAddress(page, "222/000/012");
});

test("cubes are wired as cubes at every size, also from a link", async ({ page }) => {
  await page.goto(`lights-out/solver/#board=${PRESETS.cubes}`);
  await button(page, "Decrease columns").click();
  await tile(page, 3).click({ clickCount: 3 });
  await expectFewest(page, 3);
  await page.goto("lights-out/solver/#board=00000/;states=4;switches=1.2,1.2.3,2.3.4,3.4.5,4.5");
  await button(page, "Increase columns").click();
  await expectAddress(page, "000000/;states=4;switches=1.2,1.2.3,2.3.4,3.4.5,4.5.6,5.6");
});

test("a bad link shows no answer, also after a reload, and Undo goes back", async ({ page }) => {
  for (const bad of ["board=01/0", "board=", "level=9999"]) {
    await page.goto("lights-out/solver/#board=110/101/011");
    await expectFewest(page, 2);
    await page.goto(`lights-out/solver/#${bad}`);
    await expect(page.getByRole("alert")).toBeVisible();
    await expectNoAnswer(page);
    await page.reload();
    await expect(page.getByRole("alert")).toBeVisible();
    await expectNoAnswer(page);
  }
  await button(page, "Undo").click();
  await expectFewest(page, 2);
  await expectAddress(page, "110/101/011");
});

test("the box follows a correction, so typing in it takes nothing back", async ({ page }) => {
  await page.goto("flood-it/solver/");
  const box = page.getByLabel("Paste a board");
  await paste(page, "RGB\nGBR\nBBY");
  await button(page, "Y").click();
  await tile(page, 1).click();
  await expect(box).toHaveValue("R Y B\nG B R\nB B Y");
  await box.press("Control+End");
  await box.press(" ");
  await expect(page.locator(".canvas .tile")).toHaveText([..."RYBGBRBBY"]);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(box).toHaveValue("RGB\nGBR\nBBY");
});

test("typed letters keep their meaning in a new tab, and bad ones are dropped", async ({
  page,
}) => {
  await page.goto("flood-it/solver/");
  await paste(page, "RG\nBY");
  await expect(page).toHaveURL(/#board=15\/02&symbols=B,R,Y,,,G$/);
  for (const [url, letters] of [
    [page.url(), "RGBY"],
    [page.url().replace(/G$/, "Y"), "CLBG"],
  ]) {
    const other = await page.context().newPage();
    await other.goto(url);
    await expect(other.locator(".canvas .tile")).toHaveText([...letters]);
  }
});

test("a tab that format 2 stored keeps its text, step and Undo", async ({ page }) => {
  const board = (cells) => ({ game: "flood", width: 3, height: 1, cells, start: 0, colors: 3 });
  const frame = { left: 0, top: 0, right: 1, bottom: 1, width: 3, height: 1 };
  const typed = { index: 0, count: 1, notes: [], options: {} };
  const drafts = [
    { board: board([2, 1, 0]), sight: { picture: 1, frame, doubts: [] } },
    { board: board([0, 1, 2]), symbols: ["B", "R", "Y"], typed },
  ];
  const route = { moves: [1, 2], step: 1 };
  const address = "#board=012/";
  const saved = { v: 2, address, text: "B R Y", isRefused: false, route, drafts, at: 1 };
  await page.goto("record/");
  await page.evaluate(
    (item) => sessionStorage.setItem("fewest:solver:flood", item),
    JSON.stringify(saved),
  );
  await page.goto(`flood-it/solver/${address}`);
  await expect(page.locator(".step")).toHaveText("Move 2 of 2: Y");
  await expect(page.getByLabel("Paste a board")).toHaveValue("B R Y");
  await button(page, "Undo").click();
  await expectAddress(page, "210/");
});

test("a Lights Out tab that format 2 stored keeps its rules", async ({ page }) => {
  const board = {
    game: "lights",
    width: 2,
    height: 1,
    cells: [0, 1],
    allOn: true,
    switches: [[0]],
  };
  const address = "#board=01/;on;switches=1";
  const saved = { v: 2, address, text: "", isRefused: false, drafts: [{ board }], at: 0 };
  await page.goto("record/");
  await page.evaluate(
    (item) => sessionStorage.setItem("fewest:solver:lights", item),
    JSON.stringify(saved),
  );
  await page.goto(`lights-out/solver/${address}`);
  await expect(page.locator("[data-answer=optimal]")).toHaveAttribute("data-par", "1");
  await expectAddress(page, "01/;on;switches=1");
});

test("a solver that failed is asked again, and one that found nothing says so", async ({
  page,
}) => {
  const body = `let asked = 0;
    onmessage = ({ data: { id } }) =>
      postMessage({ id, kind: asked++ ? "answer" : "error", value: { status: "unknown" } });`;
  await page.route(/worker[^/]*\.js$/, (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  await page.goto("lights-out/solver/#board=110/101/011");
  await expect(page.locator("[data-answer=unknown]")).toContainText("No solution found in time");
  await expectFewest(page, "");
});

test("walls that cut a tile off get their cause, and no answer", async ({ page }) => {
  await page.goto("flood-it/solver/#board=012/");
  await button(page, "Wall").click();
  await tile(page, 1).click();
  await expect(page.getByRole("alert")).toContainText("Walls cut the tile at row 1, column 3 off");
  await expectNoAnswer(page);
  await tile(page, 2).click();
  await expectAddress(page, "0__/");
  await expectFewest(page, 0);
});

test("keys alone draw a goal and follow the answer, and each is put in words", async ({ page }) => {
  await page.goto("lights-out/solver/#board=000/000;goal=100.000");
  await page
    .getByRole("grid", { name: /draw the goal/ })
    .getByRole("button")
    .first()
    .focus();
  await press(page, "ArrowRight", "Enter", "ArrowLeft", "ArrowDown", " ");
  await expectAddress(page, "000/000;goal=110.100");
  await expect(page.locator(":focus")).toHaveAccessibleName("row 2, column 1, lit");
  const said = (words) =>
    expect(page.getByRole("status").filter({ hasText: words })).toHaveCount(1);
  await said("1 move, proven the fewest");
  await said("Move 1 of 1: Row 1, column 1");
  await button(page, "Next step").press("Enter");
  await said("Solved.");
  await tile(page, 0).press("Enter");
  await said("Pick a tool to edit the board");
  await button(page, "Light").press("Enter");
  await tile(page, 0).press("Enter");
  await said("row 1, column 1, lit");
  await expect(tile(page, 0)).toBeFocused();
});

test.describe("by touch on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  const pad = (page, name) => page.getByRole("grid", { name }).getByRole("button");

  test("board and answer show together, and a swipe scrolls and edits nothing", async ({
    page,
  }) => {
    await page.goto("lights-out/solver/#board=110/101/011");
    for (const part of [".canvas", ".step"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    const { x, y } = await tile(page, 7).boundingBox();
    const session = await page.context().newCDPSession(page);
    for (const [step, type] of [
      "touchStart",
      ...Array(8).fill("touchMove"),
      "touchEnd",
    ].entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: x + 20, y: y + 20 - step * 20 }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(button(page, "Undo")).toBeDisabled();
    await expectAddress(page, "110/101/011");
  });

  test("turning cubes are rewired, and given states and a goal", async ({ page }) => {
    await page.goto(`lights-out/solver/#board=${PRESETS.cubes}`);
    await button(page, "Decrease columns").tap();
    await button(page, "Decrease states").tap();
    await tile(page, 1).tap();
    await expectAddress(page, "0100/;states=3;goal=same;switches=1.2,1.2.3,2.3.4,3.4");
    await button(page, "Add a switch").tap();
    await expect(page.getByRole("alert")).toContainText("Switch 5 names no lamp");
    await pad(page, /^Switch 5/)
      .nth(1)
      .tap();
    await pad(page, /^Switch 5/)
      .nth(1)
      .tap();
    await expectFewest(page, 1);
    await expect(page.locator(".step")).toHaveText(/Move 1 of 1: switch 5/i);
    await page.getByRole("combobox", { name: "The goal" }).selectOption("A picture");
    await pad(page, /draw the goal/)
      .nth(3)
      .tap();
    await expectAddress(page, "0100/;states=3;goal=0001;switches=1.2,1.2.3,2.3.4,3.4,2.2");
  });

  test("masks, locks, holes, lit-only and a shape for each square are made", async ({ page }) => {
    await page.goto("lights-out/solver/#board=000/010");
    await page.getByRole("combobox", { name: "A press moves" }).selectOption("A shape that I draw");
    await pad(page, /what a press moves/)
      .first()
      .tap();
    await button(page, "Increase shape width").tap();
    await page.getByLabel("Only lit lamps").tap();
    await button(page, "Lock").tap();
    await tile(page, 0).tap();
    await button(page, "Missing").tap();
    await tile(page, 5).tap();
    await expectAddress(page, "000/01_;press=01100.01110.00100;locked=100.00_;lit-only");
    await page.goto("lights-out/solver/#board=10/");
    await page.getByRole("combobox", { name: "A press moves" }).selectOption("A shape per square");
    await pad(page, /tap the lamps/)
      .last()
      .tap();
    await expectAddress(page, "10/;shapes=b");
    await expectFewest(page, 1);
  });
});
