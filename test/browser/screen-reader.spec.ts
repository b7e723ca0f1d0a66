// These players know the page only by what a virtual screen reader says, and act only by keys.
import { finish } from "../../src/core/search.ts";
import { fromText } from "../../src/puzzles/board-text.ts";
import { search } from "../../src/puzzles/engines.ts";
import { expect, press, setClock, test } from "./fixtures.ts";

const READER = "node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js";
const COLORS = ["Blue", "Coral", "Gold", "Teal", "Violet"];

/** Reads from the top of the game to its end, and gives a way to hear what is announced after. */
async function listen(page, path) {
  await setClock(page, "2027-01-04T12:00");
  await page.route("**/reader.js", (route) => route.fulfill({ path: READER }));
  await page.goto(path);
  await page.locator("[data-status]").waitFor();
  const speech = await page.evaluate(async () => {
    const { virtual } = await import("/reader.js");
    window.reader = virtual;
    await virtual.start({ container: document.querySelector(".table") });
    while (!/^button, (Hint|Check board)/.test(await virtual.lastSpokenPhrase()))
      await virtual.next();
    return virtual.spokenPhraseLog();
  });
  async function announced(key) {
    await page.evaluate(() => window.reader.clearSpokenPhraseLog());
    await press(page, key);
    const polite = () =>
      page.evaluate(async () =>
        (await window.reader.spokenPhraseLog()).filter((phrase) => /^polite: ./.test(phrase)),
      );
    await expect.poll(polite).not.toEqual([]);
    return polite();
  }
  return { speech, announced };
}

function bestMovesFrom(speech, game, role, states) {
  const rows = [];
  for (const phrase of speech) {
    const [, row, column, state] =
      new RegExp(`^${role}, row (\\d+), column (\\d+), (\\w+)`).exec(phrase) ?? [];
    if (column === "1") rows.push([]);
    if (row) rows[row - 1].push(states.indexOf(state));
  }
  return finish(search(fromText(game, rows.map((row) => row.join("")).join("/")).value)).moves;
}

test("Classic is won by ear, and each move is announced once with what it gained", async ({
  page,
}) => {
  const { speech, announced } = await listen(page, "flood-it/");
  expect(speech.join("\n")).toContain("button, Coral, takes 3 tiles");
  expect(await announced("2")).toEqual(["polite: Coral took 3 tiles. 21 tiles left. 1 move made."]);
  expect(await announced("Backspace")).toEqual([expect.stringContaining("Undone. 24 tiles left.")]);
  for (const color of bestMovesFrom(speech, "flood", "image", COLORS)) {
    const heard = await announced(`${color + 1}`);
    expect(heard.filter((phrase) => phrase.includes(`${COLORS[color]} took`))).toHaveLength(1);
  }
  expect(await announced("Enter")).toEqual([expect.stringContaining("1,000 points")]);
});

test("the Lights Out daily is cleared by ear, with a hint", async ({ page }) => {
  const { speech, announced } = await listen(page, "lights-out/");
  expect((await announced("h")).join()).toContain("Par is still in reach: 6 moves to go");
  let [at, heard] = [0, []];
  for (const cell of bestMovesFrom(speech, "lights", "button", ["off", "lit"])) {
    for (; at % 5 !== cell % 5; at += at % 5 < cell % 5 ? 1 : -1)
      await press(page, at % 5 < cell % 5 ? "ArrowRight" : "ArrowLeft");
    for (; at < cell; at += 5) await press(page, "ArrowDown");
    heard = await announced(" ");
    expect(heard).toEqual([
      expect.stringContaining(`Pressed row ${Math.floor(cell / 5) + 1}, column ${(cell % 5) + 1}.`),
    ]);
  }
  expect(heard[0]).toContain("Right on par. 6 moves, par 6, 1 hint. 3 of 3 stars");
  await expect(page.locator(`[data-cell="${at}"]`)).toBeFocused();
});

test("a board of switches can be read and won", async ({ page }) => {
  const { speech, announced } = await listen(page, "lights-out/#board=21/;states=3;switches=1.2,2");
  expect(speech.join("\n")).toMatch(
    /Bring every lamp to 0.*lamp 1, state 2.*lamp 2, state 1.*button, Switch 1, for lamps 1 and 2/s,
  );
  expect(await announced("1")).toEqual([
    expect.stringContaining("lamp 2, state 2. 1 lamp to change"),
  ]);
  expect(await announced("2")).toEqual([expect.stringContaining("Pressed switch 2")]);
});
