import { violations } from "./axe.ts";
import { expect, press, setClock, swatch, test, tile } from "./fixtures.ts";
import { levelsTour, namedTour, tour } from "./states.ts";

const TEN_COLORS = "flood-it/#board=01234/56789";

/** The relative luminance of one pixel of an element, as it was painted. */
async function painted(page, locator, [x, y] = [0.25, 0.5]) {
  const box = await locator.boundingBox();
  const clip = { x: box.x + box.width * x, y: box.y + box.height * y, width: 1, height: 1 };
  const png = (await page.screenshot({ clip })).toString("base64");
  const rgb = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  }, png);
  return luminance(rgb);
}

function luminance(rgb) {
  const linear = (value) => (value <= 10 ? value / 3294 : (value / 269 + 0.052) ** 2.4);
  return 0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2]);
}

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** The Tab stops at which a script would keep the focus from moving on. */
const tabTraps = (page) =>
  page.locator("a, button, input, select, textarea, [tabindex]").evaluateAll((all) => {
    const tab = () => new KeyboardEvent("keydown", { key: "Tab", bubbles: true, cancelable: true });
    const traps = all.filter((stop) => stop.tabIndex >= 0 && !stop.dispatchEvent(tab()));
    return traps.map((stop) => stop.outerHTML);
  });

// Axe is slow, so the two long tours take turns with it. Both look for overflow at every stop.
for (const [colorScheme, width, where, walk, isAxeTurn = () => true] of [
  ["light", 320, "the site", tour, (stop) => stop % 2 === 0],
  ["dark", 390, "the site", tour, (stop) => stop % 2 === 1],
  ["light", 320, "named solvers", namedTour],
  ["light", 320, "English levels", levelsTour("flood-it/")],
  ["dark", 320, "Korean levels", levelsTour("ko/lights-out/")],
]) {
  test(`axe finds nothing, and nothing overflows or traps Tab, on ${where} in the ${colorScheme} theme at ${width} px`, async ({
    page,
  }) => {
    await setClock(page, "2027-01-04T12:00");
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    let stop = 0;
    await walk(page, async (name) => {
      const overflows = await page
        .locator("html, .dialog[open]")
        .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
      expect.soft(overflows, name).toBe(false);
      expect.soft(await tabTraps(page), name).toEqual([]);
      if (isAxeTurn(stop++)) expect.soft(await violations(page), name).toEqual([]);
    });
  });
}

const THEMES = {
  light: (page) => page.emulateMedia({ colorScheme: "light" }),
  dark: (page) => page.emulateMedia({ colorScheme: "dark" }),
  "forced colors": (page) => page.emulateMedia({ forcedColors: "active" }),
  "browser-forced dark": async (page) => {
    // The browser prefers dark, and would darken our light theme, which the player has chosen.
    await page.emulateMedia({ colorScheme: "dark" });
    await page.addInitScript(() => {
      localStorage["fewest:settings:site"] =
        '{"v":1,"theme":"light","letters":true,"pageKeys":true,"bossKey":true}';
    });
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  },
};

for (const [theme, apply] of Object.entries(THEMES)) {
  test(`in ${theme}, colors differ in gray, letters keep 4.5:1, and lamps and marks show`, async ({
    page,
  }) => {
    await apply(page);
    await page.goto(TEN_COLORS);
    const grays = [];
    for (let cell = 0; cell < 10; cell++) {
      const fill = await painted(page, tile(page, cell));
      const letter = await page
        .locator(`.patches [data-hue="${cell}"] .shape`)
        .evaluate((one) => getComputedStyle(one).stroke.match(/\d+/g));
      expect(contrast(fill, luminance(letter.map(Number)))).toBeGreaterThan(4.5);
      grays.push(fill);
    }
    grays.sort((a, b) => a - b);
    for (const [index, gray] of grays.slice(1).entries())
      expect(contrast(gray, grays[index])).toBeGreaterThan(1.15);
    await expect(page.locator(".region .fill[d]")).not.toHaveCSS("stroke", "none");
    await expect(swatch(page, 0)).toHaveCSS("outline-style", "solid");

    await page.goto("lights-out/#board=110/100/000");
    const [lit, off] = [await painted(page, tile(page, 1)), await painted(page, tile(page, 8))];
    expect(lit - off).toBeGreaterThan(0.4);
    const center = () => painted(page, tile(page, 0), [0.5, 0.5]);
    const unmarked = await center();
    await press(page, "ArrowLeft", "h", "h", "h");
    await expect(tile(page, 0)).toHaveAttribute("data-hinted", "true");
    expect(contrast(await center(), unmarked)).toBeGreaterThan(3);
    expect(contrast(await painted(page, tile(page, 0), [1.03, 0.5]), off)).toBeGreaterThan(3);
  });
}

test("where dark is forced on a light preference, tiles, letters and patches keep their colors", async ({
  page,
}) => {
  async function lightness() {
    const seen = [];
    await page.goto("flood-it/", { waitUntil: "networkidle" });
    for (const cell of [0, 1, 2, 3]) seen.push(await painted(page, tile(page, cell), [0.2, 0.5]));
    // The stem of a T.
    seen.push(await painted(page, tile(page, 3), [0.5, 0.55]));
    await page.goto(TEN_COLORS);
    await expect(tile(page, 9)).toHaveAttribute("data-color", "9");
    for (let cell = 0; cell < 10; cell++) seen.push(await painted(page, tile(page, cell)));
    return seen;
  }
  const plain = await lightness();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await page.emulateMedia({ colorScheme: "light" });
  const forced = await lightness();
  expect(await painted(page, page.locator(".message"), [0, 0])).toBeLessThan(0.05);
  expect(contrast(forced[3], forced[4])).toBeGreaterThan(4.5);
  for (const [index, gray] of forced.entries())
    expect(contrast(gray, plain[index])).toBeLessThan(1.1);
});
