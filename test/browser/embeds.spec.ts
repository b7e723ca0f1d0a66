import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import {
  test as base,
  button,
  expect,
  expectGame,
  makeMoves,
  press,
  ROUTES,
  setClock,
  TWO_CORNERS,
  tile,
  typeColors,
  win,
} from "./fixtures.ts";

/** Opens someone else's page, on a second origin. */
const test = base.extend({
  openBlog: async ({ page, allowed }, use) => {
    let html = "";
    const server = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(html),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://localhost:${server.address().port}/`;
    allowed.push(url);
    await setClock(page, "2027-01-04T12:00");
    await use((body) => {
      html = `<!doctype html>${body}`;
      return page.goto(url);
    });
    server.close().closeAllConnections();
  },
});

test.use({ viewport: { width: 1280, height: 800 } });

test("elements play apart, take keys only with the focus, and tell when they end", async ({
  page,
  site,
  openBlog,
}) => {
  await openBlog(`<style>html{font-size:8px} body{display:flex;letter-spacing:9px} body>*{flex:1} button{color:red!important}</style>
    <script src="${site}embed.js"></script><p class="button">Theirs</p>
    <fewest-flood-it></fewest-flood-it><fewest-flood-it></fewest-flood-it>
    <fewest-lights-out board="110/101/011"></fewest-lights-out>
    <script>ends = []; addEventListener("fewest-end", (event) => ends.push(event.detail))</script>`);
  const [one, two] = await page.locator("fewest-flood-it").all();
  await expectGame(one, { par: 8 });
  await press(page, "2", "Escape", "Escape");
  await expectGame(one, { moves: 0 });
  await expect(page.locator("[data-boss-cover]")).toHaveCount(0);
  await expect(page.getByText("Theirs")).toHaveCSS("display", "block");
  await expect(button(one, "Check board")).toHaveCSS("font-size", "15px");
  await expect(one.locator(".message")).toHaveCSS("letter-spacing", "normal");
  await expect(button(one, "Check board")).toHaveCSS("color", "rgb(27, 29, 38)");

  await tile(one, 0).click();
  await typeColors(page, ROUTES[0]);
  await press(page, "Enter");
  await button(one, "Review").click();
  await expect(one.getByRole("dialog")).toContainText("Every move was a best one");
  await button(one, "Close").click();
  await win(page.locator("fewest-lights-out"));
  expect(await page.evaluate(() => window.ends)).toEqual([
    { status: "won", moves: 8, score: 1000, par: 8 },
    { status: "won", moves: 2, score: 2, par: 2 },
  ]);
  await page.reload();
  await expectGame(one, { status: "won" });
  await expectGame(two, { moves: 0, best: "" });
});

test("an element with no id keeps its game when others are put above it", async ({
  page,
  site,
  openBlog,
}) => {
  const script = `<script src="${site}embed.js"></script>`;
  const lights = (attributes) => `<fewest-lights-out ${attributes}></fewest-lights-out>`;
  const corners = 'board="110/101/011"';
  const expectMoves = async (...counts) => {
    for (const [index, moves] of counts.entries())
      await expectGame(page.locator("fewest-lights-out").nth(index), { moves });
  };
  await openBlog(script + lights(corners) + lights(""));
  await expectMoves(0, 0);
  await makeMoves(page.locator("fewest-lights-out").first(), [4]);
  await makeMoves(page.locator("fewest-lights-out").last(), [1, 2]);
  const above = lights('board="010/111/010"') + lights(`id="new" ${corners}`);
  await openBlog(script + above + lights("daily") + lights(corners));
  await expectMoves(0, 0, 2, 1);
  await page.evaluate(
    (twin) => document.body.insertAdjacentHTML("afterbegin", twin),
    lights(corners),
  );
  await expectMoves(0, 0, 0, 2, 1);
});

test("games that format 2 stored by place open, though their elements have moved down", async ({
  page,
  site,
  openBlog,
}) => {
  const { html, storage } = JSON.parse(readFileSync("test/fixtures/format-2/embed.json"));
  await setClock(page, "2026-12-29T12:00");
  await openBlog("");
  await page.evaluate((items) => {
    for (const [key, text] of items) localStorage[key.replace("/blog.html", "/")] = text;
  }, Object.entries(storage));
  const above = `<fewest-flood-it id="new" daily></fewest-flood-it><fewest-lights-out board="010/111/010"></fewest-lights-out>`;
  await openBlog(`<script src="${site}embed.js"></script>${above}${html}`);
  for (const [index, moves] of [0, 0, 2, 1, 3].entries())
    await expect(page.locator("[data-status]").nth(index)).toHaveAttribute(
      "data-moves",
      `${moves}`,
    );
});

test("an element follows its attributes, and says what is wrong with a board", async ({
  page,
  site,
  openBlog,
}) => {
  await openBlog(
    `<fewest-flood-it daily></fewest-flood-it><script src="${site}ko/embed.js"></script>`,
  );
  const element = page.locator("fewest-flood-it");
  await expect(element.locator("[data-cell]")).toHaveCount(64);
  await element.evaluate((one) => one.setAttribute("daily", "2027-01-03"));
  await expect(element.locator("[data-cell]")).toHaveCount(196);
  await element.evaluate((one) => one.setAttribute("board", "012/012/01"));
  await expect(element.getByRole("alert")).toContainText("3행은 2칸");
});

test("frames play a daily and a chosen board, even with their storage denied", async ({
  page,
  site,
  openBlog,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  const paths = ["flood-it/daily/", TWO_CORNERS];
  await openBlog(
    paths.map((path) => `<iframe src="${site}${path}" width="400" height="740"></iframe>`).join(""),
  );
  for (const index of paths.keys()) {
    const frame = page.locator("iframe").nth(index).contentFrame();
    await expectGame(frame, { par: /\d/ });
    await expect(frame.locator(".guide")).toBeHidden();
    await win(frame);
  }
});

test("an element plays a board of switches, with its rule", async ({ page, site, openBlog }) => {
  await openBlog(`<script src="${site}embed.js"></script>
    <fewest-lights-out board="21/;states=3;switches=1.2,2"></fewest-lights-out>`);
  await expect(page.locator(".legend")).toContainText("a switch adds 1");
  await expect(page.locator(".switches")).toHaveCSS("display", "flex");
  for (const number of [1, 2]) await page.locator(`[data-switch="${number}"]`).click();
  await expectGame(page, { status: "won", par: 2 });
});

test("an element fits a page of 320 px or a narrow column, and takes its room in a row", async ({
  page,
  site,
  openBlog,
}) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await openBlog(`<script src="${site}embed.js"></script><fewest-flood-it></fewest-flood-it>
    <div style="display:flex"><fewest-quilt></fewest-quilt></div>`);
  await expect(page.locator("[data-status]")).toHaveCount(2);
  expect((await page.locator("fewest-quilt").boundingBox()).width).toBe(304);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.evaluate(() => (document.body.style.width = "260px"));
  const edges = await page
    .locator(".game button")
    .evaluateAll((buttons) => buttons.map((each) => each.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThan(260);
});
