import {
  boardText,
  button,
  expect,
  expectGame,
  makeMoves,
  message,
  press,
  root,
  TRAP,
  TWO_CORNERS,
  test,
  win,
} from "./fixtures.ts";

/** Far too hard to prove while a test runs. */
const HARD = Array.from({ length: 30 }, (_, row) =>
  Array.from(
    { length: 30 },
    (_, column) => Math.floor(Math.abs(Math.sin(row * 30 + column + 1)) * 1e4) % 10,
  ).join(""),
).join("/");

test("play may go past par, undo restores, and one action restarts", async ({ page }) => {
  await page.goto(TRAP);
  await expectGame(page, { par: 3 });
  await press(page, "3", "Backspace");
  expect(await boardText(page)).toBe("111/123/212");
  await makeMoves(page, [2, 1, 3, 2]);
  await expectGame(page, { status: "won", score: 4, best: 4 });
  await expect(page.getByRole("heading", { name: "1 over par 2 of 3 stars" })).toBeVisible();
  await button(page, "Restart").click();
  await win(page);
  await expectGame(page, { best: 3 });
});

test("presets and custom boards deal at once, have URLs of their own, and resume", async ({
  page,
}) => {
  await page.goto("flood-it/");
  await page.getByRole("link", { name: "Free play" }).click();
  await page.locator(".caption button").click();
  await page.getByRole("button", { name: "Sea" }).click();
  await expect(page.locator("[data-cell]")).toHaveCount(196);
  await expectGame(page, { par: /\d/ });
  await page.locator(".caption button").click();
  await page.getByText("Custom", { exact: true }).click();
  await page.getByRole("combobox", { name: "Size" }).selectOption("5");
  await page.getByRole("combobox", { name: "Colors" }).selectOption("10");
  await button(page, "Play").click();
  const board = await boardText(page);
  expect(page.url()).toContain(`#board=${board}`);
  await press(page, board[0] === "9" ? "1" : "0");
  await page.goto("./");
  await page.getByRole("link", { name: "Play Flood It" }).click();
  await page.getByRole("link", { name: "Free play" }).click();
  await expectGame(page, { moves: 1 });
});

test("Lights Out practice comes at three pars, with Undo", async ({ page }) => {
  await page.goto("lights-out/");
  await button(page, "New board").click();
  for (const [name, par] of [
    ["Easy", 5],
    ["Medium", 8],
    ["Hard", 12],
  ]) {
    await page.locator(".caption button").click();
    await button(page, `${name} 5×5`).click();
    await expectGame(page, { par });
  }
  await makeMoves(page, [0]);
  await button(page, "Undo").click();
  await win(page);
  await expectGame(page, { moves: 12 });
});

for (const path of ["flood-it/#free", "lights-out/"]) {
  test(`Restart and New board can be taken back at ${path}`, async ({ page }) => {
    await page.goto(path);
    await makeMoves(
      page,
      (await boardText(page)).startsWith("0") ? [1, 0, 1, 0, 1] : [0, 1, 0, 1, 0],
    );
    const board = await boardText(page);
    for (const name of ["Restart", "New board"]) {
      await button(page, name).dblclick();
      await expectGame(page, { moves: 0 });
      await button(page, "Bring it back").click();
      await page.reload();
      await expectGame(page, { moves: 5 });
      expect(await boardText(page)).toBe(board);
    }
  });
}

test("an unproven par is a range, play goes on, and a move cancels a hint", async ({ page }) => {
  await page.goto(`flood-it/#board=${HARD}`);
  await expect(page.locator(".stats")).toContainText(/Par\d+–\d+/);
  await press(page, "h", "h", "h");
  await expect(message(page)).toHaveText("Thinking…");
  await makeMoves(page, [HARD[0] === "1" ? 2 : 1]);
  await expectGame(page, { moves: 1, par: "" });
  await press(page, "Backspace", "h");
  await expect(message(page)).toContainText("Not proven yet: from");
  await press(page, "h", "h");
  await expect(message(page)).toContainText("Not proven, but try");
  await expect(message(page)).not.toContainText(/best/i);
  await makeMoves(
    page,
    Array.from({ length: 400 }, (_, move) => move % 10),
  );
  await expect(page.locator(".result")).toContainText("The stars wait");
  await expect(page.locator(".stars")).toHaveCount(0);
});

test("a worker that cannot start leaves the game playable, and the hint says so", async ({
  page,
}) => {
  await page.route("**/worker-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "(" }),
  );
  await page.addInitScript(() => addEventListener("error", (event) => event.preventDefault()));
  await page.goto(TWO_CORNERS);
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("could not run");
  await win(page);
});

test("with WebAssembly off, the plain search proves par", async ({ page }) => {
  await page.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete self.WebAssembly;${await response.text()}` });
  });
  await page.goto("flood-it/");
  await expectGame(page, { par: 8 });
  expect(await page.workers()[0].evaluate(() => typeof WebAssembly)).toBe("undefined");
});

test("variants are played by their own rules", async ({ page }) => {
  for (const [text, moves] of [
    ["111/100/100;wrap", [0]],
    ["001/011/111;on", [0]],
    ["1_0/100/000", [0]],
    ["000/110;shapes=c9e2f49d9", [0, 3]],
  ]) {
    await page.goto(`lights-out/#board=${text}`);
    await expectGame(page, { status: "playing", par: moves.length });
    await expect(root(page).getByText("Tutor")).toHaveCount(0);
    await makeMoves(page, moves);
    await expectGame(page, { status: "won" });
  }
});
