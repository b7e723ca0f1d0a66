import { gzipSync } from "node:zlib";
import {
  button,
  expect,
  expectGame,
  press,
  ROUTES,
  setClock,
  swatch,
  test,
  tile,
  typeColors,
  win,
} from "./fixtures.ts";

const LARGEST = {
  flood: `flood-it/#board=${Array.from({ length: 20 }, (_, row) => (row % 2 ? "0123456789" : "5678901234").repeat(2)).join("/")}`,
  lights: `lights-out/#board=${Array(9).fill("1".repeat(9)).join("/")}`,
  quilt: "quilt/#board=01234/12340/23401/34012/40123;goal=2",
  duel: `ko/duel/#board=${"01234501/23450123/".repeat(4)}&vs=device`,
  classic: "flood-it/",
  lesson: "flood-it/learn/#corners",
  korean: "ko/flood-it/daily/",
};

async function makeAnyMove(page) {
  const game = await page.locator("[data-status]").getAttribute("data-game");
  if (game !== "quilt")
    return page.locator(".swatch[aria-disabled=false], button.tile").first().click();
  const first = page.locator("[data-color]").first();
  const color = await first.getAttribute("data-color");
  await page.locator(`.swatch:not([data-pick="${color}"])`).first().click();
  await first.click();
}

// 640×400 is a 1280×800 window at 200% zoom.
const SCREENS = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [640, 400],
  [390, 800],
  [800, 600],
  [1280, 520],
  [1280, 800],
];

for (const [name, path] of Object.entries(LARGEST)) {
  test(`${name}: board and controls show together on every screen, and rotating keeps the game`, async ({
    page,
  }) => {
    await page.goto(path);
    await makeAnyMove(page);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const boxes = await page
        .locator(
          ".board, .stats > *, .caption > *, .game button:not(.tile), .header a, .header button",
        )
        .evaluateAll((parts) =>
          parts
            .filter((part) => part.checkVisibility())
            .map((part) => ({
              name: part.className || part.parentElement.className,
              ...part.getBoundingClientRect().toJSON(),
            })),
        );
      const outside = boxes.filter(
        (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height - 2,
      );
      const small = boxes.filter(
        (box) =>
          /swatch|button|tool|round|games/.test(box.name) && Math.min(box.width, box.height) < 44,
      );
      expect.soft([outside, small], `${width}×${height}`).toEqual([[], []]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    // Text at 200% may take more height, but never more width.
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", {
      fontSizes: { standard: 32 },
    });
    for (const [width, height] of [SCREENS[2], SCREENS.at(-1)]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator("html")).toHaveCSS("font-size", "32px");
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    await expectGame(page, { moves: 1 });
  });
}

test.describe("by touch, with motion", () => {
  test.use({ hasTouch: true, isMobile: true, reducedMotion: "no-preference" });

  test("quick taps all land, in order, with no zoom, and pinching is allowed", async ({ page }) => {
    await page.goto("flood-it/");
    const tap = async (control) => {
      const { x, y } = await control.boundingBox();
      await expect(control).toHaveCSS("touch-action", "manipulation");
      await page.touchscreen.tap(x + 20, y + 20);
    };
    for (const color of ROUTES[0].slice(0, 5)) await tap(swatch(page, color));
    await expect(page.locator(".history")).toHaveText("CBGTC");
    for (const control of [
      button(page, "Undo color"),
      button(page, "Undo color"),
      tile(page, 24),
      tile(page, 20),
    ])
      await tap(control);
    await expect(page.locator(".history")).toHaveText("CBGTC");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expect(swatch(page, 1)).toHaveCSS("outline-style", "none");
    await press(page, "Backspace", "2");
    await expect(swatch(page, 1)).toHaveCSS("outline-style", "solid");
    await expect(page.locator("[name=viewport]")).toHaveAttribute(
      "content",
      "width=device-width, initial-scale=1",
    );
  });
});

test("a move and a win animate, unless motion is reduced", async ({ page }) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await page.emulateMedia({ reducedMotion });
    await page.goto("flood-it/");
    await button(page, "Restart").click();
    await page.evaluate(() => {
      window.motion = new Set();
      for (const type of ["transitionrun", "animationstart"])
        addEventListener(type, () => window.motion.add(type));
    });
    await typeColors(page, ROUTES[0]);
    await button(page, "Check board").click();
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    expect(await page.evaluate(() => window.motion.size)).toBe(reducedMotion === "reduce" ? 0 : 2);
  }
});

test("on a desktop the board fills the height, and neither a hint nor the result moves it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("lights-out/");
  const boxOf = (selector) => page.locator(selector).boundingBox();
  const [board, controls] = [await boxOf(".board"), await boxOf(".controls")];
  expect(board.height).toBeGreaterThan(640);
  expect(controls.x).toBeGreaterThan(board.x + board.width);
  await press(page, "h", "h", "h");
  await page.locator("[data-hinted]").waitFor();
  expect(await boxOf(".controls")).toEqual(controls);
  await win(page);
  const result = await boxOf(".result");
  expect(await boxOf(".board")).toEqual(board);
  expect(result.x).toBe(controls.x);
  expect(result.y + result.height).toBeLessThan(800);
});

test("Restart and New board are a board away from Undo", async ({ page }) => {
  await page.goto("lights-out/#free");
  const { y } = await button(page, "Undo").boundingBox();
  for (const name of ["Restart", "New board"])
    expect(y - (await button(page, name).boundingBox()).y).toBeGreaterThan(300);
});

for (const [path, limit] of [
  ["flood-it/", 45_000],
  ["flood-it/daily/", 45_000],
  ["lights-out/", 45_000],
  ["ko/duel/#board=1030/2121/0213/2320", 45_000],
  ["ko/flood-it/", 45_000],
  ["ko/lights-out/", 45_000],
  ["quilt/", 45_000],
  ["ko/quilt/", 45_000],
]) {
  test(`${path} is playable on ${limit} bytes, gzipped`, async ({ page }) => {
    const responses = [];
    await page.route("**/worker-*.js", () => {});
    page.on("response", (response) => responses.push(response));
    await page.goto(path);
    await expectGame(page, { moves: 0 });
    await page.route("**", () => {});
    const bodies = await Promise.all(responses.map((response) => response.body()));
    await makeAnyMove(page);
    await expectGame(page, { moves: 1 });
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(limit);
  });
}

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the guide still reads, with the routes behind a spoiler", async ({ page }) => {
    await page.goto("flood-it/");
    await expect(page.locator(".guide")).toContainText("visits all 415 boards");
    await expect(page.getByText("Coral, Blue, Gold, Teal, Coral, Blue, Gold, Teal")).toBeHidden();
    await expect(page.locator("details details li")).toHaveCount(3);
  });
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("a link opens in Korean, and the switch keeps the game and is remembered", async ({
    page,
  }) => {
    await page.goto("lights-out/#board=110/101/011");
    await expect(page).toHaveURL(/\/ko\/lights-out\/#board=110/);
    await win(page);
    await expect(page.locator(".result")).toContainText("2수, 파 2");
    await expect(page.locator(".footer")).toContainText("model-written");
    await page.getByRole("link", { name: "English" }).click();
    await expect(page.locator(".result")).toContainText("2 moves, par 2");
    await page.goto("./");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("an alert hides neither header nor controls and goes at a move, and a long hint pushes none off screen", async ({
  page,
}) => {
  await setClock(page, "2027-01-10T12:00");
  for (const [width, height] of SCREENS.slice(0, 3)) {
    await page.setViewportSize({ width, height });
    await page.goto(`ko/flood-it/daily/?${width}#board=01/0`);
    const alert = await page.locator(".notice").boundingBox();
    await page.locator(".swatch[aria-disabled=false]").first().click();
    await press(page, "h", "h", "h");
    await page.locator("[data-hinted]").waitFor();
    await expect(page.locator(".notice")).toHaveCount(0);
    const header = await page.locator(".header").boundingBox();
    const controls = await page.locator(".controls").boundingBox();
    expect(alert.y).toBeGreaterThanOrEqual(header.y + header.height);
    expect(alert.y + alert.height).toBeLessThan(controls.y);
    expect(controls.y + controls.height).toBeLessThanOrEqual(height);
  }
});
