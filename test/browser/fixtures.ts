import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../src/cli/serve.ts";
import { finish } from "../../src/core/search.ts";
import { fromText } from "../../src/puzzles/board-text.ts";
import { search } from "../../src/puzzles/engines.ts";

export { expect };

export const ROUTES = ["10231023", "13210231", "13231023"].map((route) => [...route].map(Number));
/** Par 3. Greedy play takes 4. */
export const TRAP = "flood-it/#board=111/123/212";
/** Par 2: the first square and the last. */
export const TWO_CORNERS = "lights-out/#board=110/101/011";

/** Every test fails if a page logs an error or asks for anything from another machine or site. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here
    async ({}, use) => {
      const site = await serveSite("dist/site", 0);
      await use(site.url);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  /** Origins besides the site's that a test has set up, and errors that it provokes. */
  allowed: ({ site }, use) => use([site]),
  context: async ({ context, allowed }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(`${error.error().stack}`));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => /^http/.test(request.url()) && faults.push(request.url()));
    await use(context);
    expect(faults.filter((fault) => !allowed.some((start) => fault.startsWith(start)))).toEqual([]);
  },
});

export const root = (page) => page.locator("[data-status]");
export const tile = (page, cell) => page.locator(`[data-cell="${cell}"]`);
export const swatch = (page, color) => root(page).locator(`[data-pick="${color}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const message = (page) => page.locator(".message");

export async function expectGame(page, state) {
  for (const [name, value] of Object.entries(state)) {
    await expect(root(page)).toHaveAttribute(
      `data-${name}`,
      value instanceof RegExp ? value : `${value}`,
    );
  }
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const typeColors = (page, colors) =>
  press(page, ...colors.map((color) => `${(color + 1) % 10}`));

export const expectAddress = (page, text) =>
  expect.poll(() => new URL(page.url()).hash).toBe(`#board=${text}`);

/** A solver page that has refused its board, or waits for it to be checked. */
export async function expectNoAnswer(page) {
  await expect(page.locator(".verdict")).toBeVisible();
  await expect(page.locator("[data-answer], [data-par], .route li")).toHaveCount(0);
}

export const choosePicture = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "shot.png", mimeType: "image/png", buffer });

export const setClock = (page, koreanTime) =>
  page.clock.setFixedTime(new Date(`${koreanTime}+09:00`));

/** The board on the page, as board text. */
export async function boardText(page) {
  await root(page).waitFor();
  return root(page)
    .locator("[role=row]")
    .evaluateAll((rows) =>
      rows
        .map((row) =>
          [...row.querySelectorAll("[data-cell]")]
            .map(({ dataset }) => dataset.color ?? Number(dataset.lit === "true"))
            .join(""),
        )
        .join("/"),
    );
}

/** Quick clicks, for when the way of clicking is not what is being tested. */
export async function makeMoves(page, moves) {
  await root(page).evaluate((game, list) => {
    const attribute = game.dataset.game === "flood" ? "data-pick" : "data-cell";
    for (const move of list) game.querySelector(`[${attribute}="${move}"]`).click();
  }, moves);
}

export async function bestMoves(page) {
  const text = await boardText(page);
  return finish(search(fromText(await root(page).getAttribute("data-game"), text).value)).moves;
}

export async function win(page) {
  await makeMoves(page, await bestMoves(page));
  await expectGame(page, { status: "won" });
}
