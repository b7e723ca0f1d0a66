import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveSite } from "../../src/cli/serve.ts";
import { daily, format } from "../../src/index.ts";
import { test as base, button, expect, expectGame, press, setClock, win } from "./fixtures.ts";

/** A host of its own, which has the site under a sub-path and can be redeployed or shut down. */
const test = base.extend({
  host: async ({ allowed }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "fewest-host-"));
    const files = join(folder, "some/where");
    await cp("dist/site", files, { recursive: true });
    const server = await serveSite(folder, 0);
    let closing = null;
    const close = () => (closing ??= server.close());
    allowed.push(server.url);
    await use({ url: `${server.url}some/where/`, files, close });
    await close();
    await rm(folder, { recursive: true });
  },
});

test.use({ serviceWorkers: "allow" });

const buildOf = (page) => page.locator("html").getAttribute("data-build");
const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Turns the files into another build: a new stamp, new asset names, and none of the old ones. */
async function redeploy(files, stamp, skipped = "") {
  for (const name of await readdir(files, { recursive: true })) {
    if (!/\.(html|js|css)$/.test(name) || name === skipped) continue;
    const rename = (text) => text.replace(/(-[\w-]{8})\.(js|css)\b/g, "$1B.$2");
    const text = await readFile(join(files, name), "utf8");
    await rm(join(files, name));
    await writeFile(join(files, rename(name)), rename(text).replaceAll(stamp, "build-b"));
  }
}

test("after the home page alone, tomorrow's dailies and the coach work offline", async ({
  page,
  host,
}) => {
  await setClock(page, "2027-01-03T23:00");
  await page.goto(host.url);
  await untilCached(page);
  await host.close();
  await setClock(page, "2027-01-04T00:30");
  for (const path of ["flood-it/daily/", "lights-out"]) {
    await page.goto(host.url + path);
    await expect(page.locator(".caption")).toContainText("Mon, Jan 4");
    await press(page, "h", "h", "h");
    await page.locator("[data-hinted]").click();
    await win(page);
    await button(page, "Review").click();
    await expect(page.locator(".review .pair")).toBeVisible();
  }
  await page.goto(`${host.url}ko/flood-it/solver/`);
  await expect(page.locator(".route")).toBeVisible();
});

test("an update interrupts no game, mixes no files, and runs by the second visit", async ({
  page,
  context,
  host,
}) => {
  await page.goto(`${host.url}flood-it/daily/`);
  await untilCached(page);
  const stamp = await buildOf(page);
  await press(page, "1", "2", "3", "4");
  const moves = await page.locator("[data-status]").getAttribute("data-moves");
  await redeploy(host.files, stamp);

  const visit = await context.newPage();
  await visit.goto(`${host.url}flood-it/daily/`);
  await expectGame(visit, { moves });
  await visit.evaluate(async () => {
    const { serviceWorker } = navigator;
    await (await serviceWorker.ready).update();
    while (
      (await caches.keys()).length < 2 ||
      (await serviceWorker.ready).installing ||
      (await serviceWorker.ready).waiting
    ) {
      await new Promise((done) => setTimeout(done, 20));
    }
  });
  await visit.reload();
  expect(await buildOf(visit)).toBe("build-b");
  await expectGame(visit, { moves, par: /\d/ });

  expect(await buildOf(page)).toBe(stamp);
  await press(page, "h");
  await expect(page.locator(".message b")).toContainText("Par");
});

test("a half-finished deploy is not taken for a build", async ({ page, host, allowed }) => {
  await page.goto(host.url);
  await untilCached(page);
  const stamp = await buildOf(page);
  await redeploy(host.files, stamp, "record/index.html");
  allowed.push("Uncaught (in promise) Error: record/ is not from build");
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((done) => setTimeout(done, 20));
  });
  await page.goto(`${host.url}flood-it/`);
  expect(await buildOf(page)).toBe(stamp);
  await expectGame(page, { par: 8 });
});

test("the site is installable, and a wrong address leads back to the games", async ({
  page,
  allowed,
}) => {
  await page.goto("flood-it/");
  const session = await page.context().newCDPSession(page);
  const { errors, data, url } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const preview = await page.locator('[property="og:image"]').getAttribute("content");
  for (const src of [...JSON.parse(data).icons.map((icon) => icon.src), preview]) {
    expect((await page.request.get(new URL(src, url).href)).headers()["content-type"]).toBe(
      "image/png",
    );
  }
  allowed.push("Failed to load resource: the server responded with a status of 404");
  await page.goto("flood-it/no/such/page");
  await page.getByRole("link", { name: "Lights Out" }).click();
  await expectGame(page, { status: "playing" });
});

test("a year of Flood It dailies is the same in the browser as in Node", async ({ page }) => {
  const dates = Array.from({ length: 365 }, (_, day) =>
    new Date(Date.UTC(2026, 0, day + 1)).toISOString().slice(0, 10),
  );
  const deal = async (library, days) => {
    const lines = [];
    for (const day of days)
      lines.push(
        await library
          .daily("flood", day)
          .then(({ board, par }) => `${library.format(board)} ${par}`),
      );
    return lines;
  };
  await page.route("**/library.js", (route) => route.fulfill({ path: "dist/index.js" }));
  await page.goto("icon.svg");
  const inBrowser = await page.evaluate(
    `import("/library.js").then((library) => (${deal})(library, ${JSON.stringify(dates)}))`,
  );
  expect(inBrowser).toEqual(await deal({ daily, format }, dates));
});
