// The fixtures are what the second release stored, showed and shared, when it was played in a browser.
import { readFileSync } from "node:fs";
import { expect, expectGame, root, setClock, test } from "./fixtures.ts";

const pathOf = (name) => `test/fixtures/format-2/${name}.json`;
const fixture = (name) => JSON.parse(readFileSync(pathOf(name)));

const standings = (page) =>
  page
    .locator("[data-friend]")
    .evaluateAll((rows) => rows.map(({ dataset }) => [dataset.friend, Number(dataset.moves)]));

async function store(page, items) {
  await page.goto("404.html");
  await page.evaluate((all) => Object.assign(localStorage, all), items);
}

async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

test.beforeEach(({ page }) => setClock(page, "2026-12-29T09:00"));

test("format 2's storage opens on every page as it did there", async ({ page }) => {
  await store(page, fixture("storage"));
  for (const shown of fixture("pages")) {
    await open(page, shown.address);
    await expectGame(page, shown.root);
    const cells = await root(page)
      .locator("[data-cell]")
      .evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.color ?? dataset.state).join(""));
    expect(cells).toBe(shown.cells);
    await expect
      .poll(async () => (await standings(page)).map(([, moves]) => moves))
      .toEqual(shown.standings.map(([, moves]) => moves));
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await open(page, "./");
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(page.locator("#unfinished li")).toHaveCount(10);
  await open(page, "flood-it/levels/#packs");
  await expect(page.getByRole("link", { name: "Tea <time> 차" })).toContainText("1 of 2 solved");
  await expect(page.getByLabel("Title")).toHaveValue("Half made");
});

test("format 2's links bring their results, packs and boards", async ({ page }) => {
  await store(page, {});
  for (const { address, results } of fixture("links")) {
    await page.evaluate(() => localStorage.clear());
    await open(page, address);
    await expect.poll(async () => (await standings(page)).sort()).toEqual(results.sort());
  }
  for (const { address, title, boards } of fixture("packs")) {
    await open(page, address);
    await expect(page.getByRole("heading", { level: 2 })).toHaveText(`Pack ${title}`);
    await expect(page.locator("[data-level]")).toHaveCount(boards.length);
  }
  for (const { address, par } of fixture("solver")) {
    await open(page, address);
    await expect(page.locator("[data-answer]")).toHaveAttribute("data-par", par);
  }
});

test("format 2's embedded games go on", async ({ page }) => {
  const { path, html, moves, storage } = fixture("embed");
  const body = `<!doctype html><script src="embed.js"></script>${html}`;
  await page.route(`**/${path}`, (route) => route.fulfill({ contentType: "text/html", body }));
  await store(page, storage);
  await page.goto(path);
  for (const [index, count] of moves.entries()) {
    await expect(root(page).nth(index)).toHaveAttribute("data-moves", `${count}`);
  }
});
