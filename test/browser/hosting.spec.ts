import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { daily, format } from "fewest";
import { serveSite } from "../../src/cli/serve.ts";
import { screenshot } from "../draw.ts";
import { toPng } from "../encode.ts";
import {
  test as base,
  button,
  choosePicture,
  expect,
  expectAddress,
  expectGame,
  press,
  setClock,
  win,
} from "./fixtures.ts";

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

/** In front of the host: it drops a folder's slash, adds a header, and has a page for any name. */
const testOddHost = test.extend({
  odd: async ({ host, allowed }, use) => {
    async function relay({ url }, response) {
      if (url.endsWith("/")) return response.writeHead(301, { location: url.slice(0, -1) }).end();
      const found = await fetch(new URL(url, host.url));
      const reply = found.ok ? found : await fetch(host.url);
      response.writeHead(200, {
        "content-type": reply.headers.get("content-type"),
        "x-host": "odd",
      });
      response.end(Buffer.from(await reply.arrayBuffer()));
    }
    // The host may shut down with requests of the service worker still under way.
    const server = createServer((request, response) =>
      relay(request, response).catch(() => response.destroy()),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    allowed.push(origin);
    await use(`${origin}/some/where`);
    server.close().closeAllConnections();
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

test("after the home page alone, tomorrow's dailies, the coach and levels work offline", async ({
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
  await page.goto(`${host.url}quilt/`);
  await expect(page.locator(".caption")).toContainText("Mon, Jan 4");
  await press(page, "h", "h", "h");
  await page.locator("[data-cell][data-hinted]").click();
  await expectGame(page, { moves: 1 });
  await page.goto(`${host.url}duel/#board=1030/2121/0213/2320;colors=4`);
  await page.locator('[data-pick="3"]').click();
  await expectGame(page, { moves: 2 });
  await page.goto(`${host.url}flood-it/levels/#level=61`);
  await expectGame(page, { par: 4 });
  await page.goto(`${host.url}solvers/hammerwatch/#board=000/000/000;on`);
  await expect(page.locator("[data-answer]")).toHaveAttribute("data-par", "5");
  await page.goto(`${host.url}ko/flood-it/solver/`);
  await expect(page.locator(".route")).toBeVisible();
  const { pixels, text } = screenshot("flood", "offline");
  await choosePicture(page, toPng(pixels));
  await expectAddress(page, text);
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

testOddHost(
  "a host that drops the slash serves a whole game, and its headers are kept offline",
  async ({ page, odd }) => {
    await page.goto(`${odd}/lights-out#board=110/101/011`);
    await win(page);
    await page.getByRole("link", { name: "Daily" }).click();
    await expectGame(page, { mode: "daily" });
    await page.goto(`${odd}/flood-it/`);
    await untilCached(page);
    const response = await page.reload();
    expect([response.fromServiceWorker(), response.headers()["x-host"]]).toEqual([true, "odd"]);
  },
);

testOddHost(
  "a page that stands in for a missing script is not stored",
  async ({ page, odd, host, allowed }) => {
    const script = (await readdir(join(host.files, "assets"))).find((name) =>
      name.startsWith("spreadsheet"),
    );
    await rm(join(host.files, "assets", script));
    allowed.push("Uncaught (in promise) Error: assets/spreadsheet");
    await page.goto(`${odd}/record`);
    const stored = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("../sw.js");
      while (installing?.state === "installing") await new Promise((done) => setTimeout(done, 20));
      return caches.keys();
    });
    expect(stored).toEqual([]);
  },
);

test("an offline copy that the browser has cleared is stored again", async ({ page, host }) => {
  const count = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await page.goto(host.url);
  await untilCached(page);
  const whole = await count();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(count).toBe(whole);
  await host.close();
  await page.goto(`${host.url}lights-out/`);
  await expectGame(page, { status: "playing" });
});

test("a browser that is too old, or cannot read the script, is told what it needs", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => addEventListener("error", (event) => event.preventDefault()));
  await page.route("**/lights-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "(" }),
  );
  const older = await context.newPage();
  await older.addInitScript(() => delete URL.canParse);
  for (const each of [page, older]) {
    await each.goto("lights-out/");
    await expect(each.getByRole("alert")).toContainText("Chrome 120, Firefox 128, Safari 17.4");
  }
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
