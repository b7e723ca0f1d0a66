import { PUZZLES } from "../../src/puzzles/puzzles.ts";
import { writePack } from "../../src/reading/links/pack.ts";
import { boardText, button, expect, expectGame, makeMoves, TRAP, test, win } from "./fixtures.ts";

const { lights } = PUZZLES;
const MARKUP = '<img src=x> & "tea"';
const link = (page, name) => page.getByRole("link", { name });
const packOf = (...texts) =>
  `lights-out/levels/#pack=${writePack(lights, { title: "", boards: texts.map((text) => lights.fromText(text).value) })}`;

async function paste(page, text) {
  await page.getByLabel("Or paste boards or links").fill(text);
  await button(page, "Add to the pack").press("Enter");
}

test("a pack is made from games, levels and a paste, and plays like a chapter for a friend", async ({
  page,
  site,
}) => {
  await page.goto(TRAP);
  await win(page);
  await link(page, "Levels").click();
  await link(page, "Packs").click();
  await page.getByLabel("Title").fill(MARKUP);
  await page.getByRole("button", { name: /^Add Your recent games 1/ }).press("Enter");
  await page.getByLabel("Add from").selectOption({ label: "1. First drops" });
  await button(page, "Add Level 2").press("Enter");
  await paste(page, "R G\nG B");
  await expect(page.locator(".holding")).toContainText("3 boards");
  await paste(page, `${site}flood-it/levels/#level=1.`);
  await button(page, "Remove board 2").press("Enter");
  await button(page, "Move board 3 earlier").press("Enter");
  await expect(button(page, "Move board 2 earlier")).toBeFocused();
  await page.reload();
  const url = await page.getByLabel("The pack’s link").inputValue();

  await page.evaluate(() => localStorage.clear());
  await page.goto("./");
  await page.goto(`${url}&fbclid=x).`);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(`Pack ${MARKUP}`);
  await expect(page.locator(".chapter-head")).toContainText("3 boards, par 7 in all.");
  await link(page, "Play level 1").click();
  await win(page);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(page, "Share").press("Enter");
  const [words, shared] = (await page.locator(".shared textarea").inputValue()).split("\n");
  expect(words).toBe(`Fewest Flood It ${MARKUP}, level 1: 3 moves, par 3`);
  await button(page, "Next level").press("Enter");
  await expectGame(page, { status: "playing", par: 2 });
  await makeMoves(page, [1]);

  await page.goto("./");
  await link(page, `${MARKUP}, level 2`).click();
  await expectGame(page, { moves: 1 });
  await page.locator(".caption .place").click();
  await expect(page.locator('[data-level="1"]')).toHaveAttribute("data-stars", "3");

  await page.evaluate(() => localStorage.clear());
  await page.goto("./");
  await page.goto(shared);
  expect(await boardText(page)).toBe("111/123/212");
  await expect(page.locator("[data-friend]").first()).toHaveAttribute("data-moves", "3");
});

test("a cut, unsolvable or oversized pack gets a message, in a link and in the maker", async ({
  page,
}) => {
  const alert = page.getByRole("alert");
  for (const [address, message] of [
    [packOf("11/", "111/").slice(0, -3), "cut short"],
    [packOf("11/", "10/"), "board 2 has no solution"],
    [packOf(...Array(25).fill("11/")), "holds 24 boards"],
  ]) {
    await page.goto(address);
    await expect(alert).toContainText(message);
  }
  await page.goto("lights-out/levels/#packs");
  await expect(alert).toHaveCount(0);
  await paste(page, "1000/0000/0000/0000");
  await expect(alert).toContainText("pasted board 1 has no solution");
  await paste(page, "110/100/000\n".repeat(25));
  await expect(alert).toContainText("holds 24 boards");
  await expect(page.locator(".holding")).toContainText("No boards yet");
});

test("two tabs make one pack, which is kept once it is shared or a new one is started", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  const kept = page.locator(".pack-list li");
  for (const tab of [page, other]) await tab.goto("lights-out/levels/#packs");
  await page.getByLabel("Title").fill("First");
  await paste(page, "11/");
  await expect(other.getByLabel("Title")).toHaveValue("First");
  await paste(other, "111/");
  await expect(page.locator(".holding")).toContainText("2 boards");
  await button(page, "Share the pack").press("Enter");
  await expect(kept).toHaveText(["First0 of 2 solved"]);
  await button(page, "Start a new pack").press("Enter");
  await paste(page, "110/101/011");
  await expect(page.locator(".holding")).toContainText("1 board");
  await button(page, "Edit a copy of First").press("Enter");
  await expect(other.locator(".holding")).toContainText("2 boards");
  await page.reload();
  await expect(kept).toHaveCount(2);
});
