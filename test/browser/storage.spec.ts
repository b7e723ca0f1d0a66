import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import {
  button,
  expect,
  expectGame,
  press,
  ROUTES,
  setClock,
  test,
  typeColors,
  win,
} from "./fixtures.ts";

test.beforeEach(({ page }) => setClock(page, "2027-01-04T12:00"));

const BREAKAGES = {
  "cannot be reached": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  "is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [name, breakStorage] of Object.entries(BREAKAGES)) {
  test(`when storage ${name}, a whole game works, with one notice`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto("flood-it/");
    await typeColors(page, ROUTES[0]);
    await press(page, "Enter");
    await expectGame(page, { status: "won", best: 1000 });
    await expect(page.getByRole("alert")).toHaveText([/not saving/]);
  });
}

test("a win while storage is full outlives its page, and is written once there is room", async ({
  page,
}) => {
  await page.goto("404.html");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await page.goto("lights-out/");
  await win(page);
  await page.goto("record/");
  await expect(page.locator("#lights .figures dd").first()).toHaveText("1");
  const isWritten = () => page.evaluate(() => "fewest:result:lights:2027-01-*" in localStorage);
  expect(await isWritten()).toBe(false);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect.poll(isWritten).toBe(true);
});

test("corrupt saves are kept aside, with one notice", async ({ page }) => {
  await page.goto("flood-it/");
  await page.evaluate(() => {
    for (const key of ["run:classic", "best:classic", "settings:site"])
      localStorage[`fewest:${key}`] = "{oops";
  });
  await page.reload();
  await press(page, "2");
  await expectGame(page, { moves: 1 });
  await expect(page.getByRole("alert")).toHaveText([/kept aside/]);
  expect(
    await page.evaluate(() => Object.values(localStorage).filter((text) => text === "{oops")),
  ).toHaveLength(3);
});

test("two tabs follow each other and keep both results", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto("flood-it/");
  await other.goto("flood-it/");
  await press(page, "2", "3", "4");
  await expectGame(other, { moves: 3 });
  await other.goto("lights-out/");
  await page.reload();
  await expectGame(page, { moves: 3 });

  await page.goto("flood-it/daily/");
  await win(page);
  await win(other);
  await other.close();
  await page.goto("record/");
  await expect(page.locator(".figures > :first-child dd")).toHaveText(["1", "1", "0", "0"]);
});

test("a backup restores cleared site data, and half of one changes nothing", async ({ page }) => {
  const figures = page.locator("#lights .figures dd");
  const upload = (buffer) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await page.goto("lights-out/");
  await win(page);
  await page.goto("record/");
  await expect(page.locator("#backup")).toContainText(
    "Safari can erase a site’s data after 7 days",
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export backup").click(),
  ]);
  const backup = await readFile(await download.path());

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await upload(backup.subarray(0, backup.length / 2));
  await expect(page.getByRole("alert")).toContainText("damaged");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await expect(figures).toHaveText(["0", "–", "0", "0"]);
  await upload(backup);
  await expect(figures).toHaveText(["1", "100%", "1", "1"]);
  await expect(page.locator("#backup li")).toHaveText([
    "1 daily result added.",
    "1 best score added or improved.",
  ]);
  await page.evaluate(() => Object.defineProperty(File.prototype, "size", { value: 53e6 }));
  await upload(backup);
  await expect(page.getByRole("alert")).toContainText("over 50 MB");
});

test("the theme and the symbols are settings that last", async ({ page }) => {
  await page.goto(`flood-it/#board=${"01".repeat(6)}/${"10".repeat(6)}`);
  await button(page, "Settings").click();
  await page.getByLabel("Theme").selectOption("Dark");
  await page.getByLabel("Symbols on colors").uncheck();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(19, 21, 27)");
  await expect(page.locator(".shape").first()).toHaveCSS("stroke-width", "0px");
});

test("what the first release stored opens on every page as it did there", async ({ page }) => {
  const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/format-1/${name}.json`));
  await setClock(page, "2026-12-22T09:00");
  await page.goto("404.html");
  await page.evaluate((items) => Object.assign(localStorage, items), fixture("storage"));
  for (const { address, root } of fixture("pages")) {
    await page.goto(address);
    await expectGame(page, root);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a save from a newer release is left as it is, with a message", async ({ page }) => {
  const text = '{"v":99,"moves":"?"}';
  await page.goto("404.html");
  await page.evaluate((item) => localStorage.setItem("fewest:run:classic", item), text);
  await page.goto("flood-it/");
  await press(page, "2");
  await expect(page.getByRole("alert")).toHaveText([/newer Fewest/]);
  expect(await page.evaluate(() => localStorage["fewest:run:classic"])).toBe(text);
});
