// The fixtures are what formats 2 and 3 stored, showed and shared, when they were played in a browser.
import { readFileSync } from "node:fs";
import { expect, expectGame, root, setClock, test } from "./fixtures.ts";

const FORMATS = [
  { format: 2, time: "2026-12-29T09:00", unfinished: 10, packsAt: "flood-it" },
  { format: 3, time: "2027-01-06T09:00", unfinished: 6, packsAt: "quilt" },
];

const fixtureOf = (format, name) =>
  JSON.parse(readFileSync(`test/fixtures/format-${format}/${name}.json`));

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

for (const { format, time, unfinished, packsAt } of FORMATS) {
  test.describe(`format ${format}`, () => {
    const fixture = (name) => fixtureOf(format, name);

    test.beforeEach(({ page }) => setClock(page, time));

    test("its storage opens on every page as it did there", async ({ page }) => {
      await store(page, fixture("storage"));
      for (const shown of fixture("pages")) {
        await open(page, shown.address);
        await expectGame(page, shown.root);
        const cells = await root(page)
          .locator("[data-cell]")
          .evaluateAll((tiles) =>
            tiles.map(({ dataset }) => dataset.color ?? dataset.state).join(""),
          );
        expect(cells).toBe(shown.cells);
        await expect
          .poll(async () => (await standings(page)).map(([, moves]) => moves))
          .toEqual(shown.standings.map(([, moves]) => moves));
        await expect(page.getByRole("alert")).toHaveCount(0);
      }
      await open(page, "./");
      await page.getByRole("button", { name: "Show more" }).click();
      await expect(page.locator("#unfinished li")).toHaveCount(unfinished);
      await open(page, `${packsAt}/levels/#packs`);
      await expect(page.getByRole("link", { name: "Tea <time> 차" })).toContainText(
        "1 of 2 solved",
      );
      if (packsAt !== "flood-it") await open(page, "flood-it/levels/#packs");
      await expect(page.getByLabel("Title")).toHaveValue("Half made");
    });

    test("its links bring their results and packs", async ({ page }) => {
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
    });

    test("its embedded games go on", async ({ page }) => {
      const { path, html, moves, storage } = fixture("embed");
      const body = `<!doctype html><script src="embed.js"></script>${html}`;
      await page.route(`**/${path}`, (route) => route.fulfill({ contentType: "text/html", body }));
      await store(page, storage);
      await page.goto(path);
      for (const [index, count] of moves.entries()) {
        await expect(root(page).nth(index)).toHaveAttribute("data-moves", `${count}`);
      }
    });
  });
}

test("links to the solvers and to a turn of Duel open", async ({ page }) => {
  for (const { address, par } of fixtureOf(2, "solver")) {
    await open(page, address);
    await expect(page.locator("[data-answer]")).toHaveAttribute("data-par", par);
  }
  for (const { address, moves } of fixtureOf(3, "turns")) {
    await open(page, address);
    await expectGame(page, { status: "playing", moves });
  }
});
