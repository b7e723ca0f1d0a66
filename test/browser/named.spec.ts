import { readdirSync } from "node:fs";
import { seeded } from "../../src/core/random.ts";
import { blank, fill, square } from "../draw.ts";
import { toPng } from "../encode.ts";
import { follow, isWon, MODELS, scramble } from "../oracles/named-puzzles.ts";
import { button, choosePicture, expect, expectAddress, press, test } from "./fixtures.ts";

const LOCK = "/;states=7;goal=3;stops;two-way;switches=";
const answer = (page) => page.locator("[data-answer]");

/**
 * Runs in the page, where a tap takes a millisecond. Enters each case by the names of buttons and
 * menus, and gives the steps as they are listed.
 */
async function enterAll(cases) {
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).toLowerCase();
  const buttons = () => [...document.querySelectorAll("main button:not([hidden], [hidden] *)")];
  const named = (name) => buttons().find((each) => nameOf(each) === name.toLowerCase());
  function choose(label, option) {
    const field = [...document.querySelectorAll("label")].find(
      (each) => nameOf(each.firstChild) === label.toLowerCase(),
    );
    field.control.selectedIndex = [...field.control.options].findIndex(
      ({ text }) => text === `${option}`,
    );
    field.control.dispatchEvent(new Event("change", { bubbles: true }));
  }
  function setPiece({ piece, state }) {
    const wanted = `${piece}: ${state}`;
    if (named(wanted)?.ariaPressed) return named(wanted).click();
    const own = buttons().filter((each) => nameOf(each).startsWith(`${piece}:`));
    // A dial has two buttons, and its high numbers are nearer by the second.
    const target = own.at(Number(state.slice(3)) > 1 ? -1 : 0);
    for (let taps = 0; nameOf(target).split(", one")[0] !== wanted; taps++) {
      if (taps > 36) throw new Error(`Never got ${wanted}`);
      target.click();
    }
  }
  const results = [];
  for (const { choices = {}, taps } of cases) {
    for (const [label, option] of Object.entries(choices)) choose(label, option);
    named("Clear").click();
    for (const tap of taps) {
      if (typeof tap === "string") named(tap).click();
      else if (tap.menu) choose(tap.menu, tap.option);
      else if (tap.piece) setPiece(tap);
      else if (named(tap.tick).ariaPressed !== `${tap.isOn}`) named(tap.tick).click();
    }
    named("Steps").click();
    while (!document.querySelector("[data-answer]")) await new Promise((done) => setTimeout(done));
    const steps = [...document.querySelectorAll(".runs li")].flatMap((item) =>
      Array(Number(/×(\d+)/.exec(item.textContent)?.[1] ?? 1)).fill(
        item.firstChild.data.toLowerCase(),
      ),
    );
    results.push({ steps, ...document.querySelector("[data-answer]").dataset });
  }
  return results;
}

test("every named puzzle of Lights Out has a model", () => {
  const files = readdirSync("src/puzzles/lights/named/games");
  expect(
    Object.keys(MODELS)
      .map((name) => `${name}.ts`)
      .sort(),
  ).toEqual(files.sort());
});

test("on every page, at every size, a position entered by taps gets steps that win", async ({
  page,
}) => {
  test.slow();
  for (const [name, modelsOf] of Object.entries(MODELS)) {
    await test.step(name, async () => {
      const random = seeded(name);
      const models = modelsOf(random);
      const cases = models.map((model) => ({ choices: model.choices, ...scramble(model, random) }));
      await page.goto(`solvers/${name}/`);
      const menus = await page
        .locator(".options label")
        .evaluateAll((labels) =>
          labels.map(({ firstChild, control }) => [
            firstChild.textContent,
            [...control.options].map(({ text }) => text),
          ]),
        );
      for (const [label, options] of menus) {
        const tried = models.map(({ choices }) => `${choices[label]}`);
        expect(tried, name).toEqual(expect.arrayContaining(options));
      }
      const results = await page.evaluate(enterAll, cases);
      for (const [at, { steps, answer, par }] of results.entries()) {
        const about = `${name} ${JSON.stringify(cases[at].choices)}`;
        expect([answer, par], about).toEqual(["optimal", `${steps.length}`]);
        expect(isWon(models[at], follow(models[at], cases[at].position, steps)), about).toBe(true);
      }
    });
  }
});

test("home leads to the list, which is searched, and to a page with its own prose", async ({
  page,
}) => {
  await page.goto("./");
  await page.getByRole("link", { name: /^Stuck in another game/ }).click();
  const cards = page.locator(".solvers li:visible");
  for (const [words, found] of [
    ["links awakening", 1],
    ["원신", 1],
    ["OSRS puzzle", 2],
    ["zzz", 0],
    ["gothic lock solver", 1],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await expect(cards, words).toHaveCount(found);
  }
  await cards.getByRole("link").click();
  await expect(page).toHaveTitle(/^Gothic 1 Remake lockpicking solver/);
  expect(await (await page.request.get(page.url())).text()).toMatch(/unofficial.*seven holes/s);
});

test("a lock is entered and followed by keys, with the screen awake, and a reload keeps the step", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: () => (window.isAwake = false) };
    };
  });
  await page.goto("solvers/gothic-lock/");
  await page.getByLabel("Plates").selectOption("4");
  await button(page, "Next: try plate 1").dblclick({ delay: 20 });
  await expect(button(page, "Next: try plate 2")).toBeVisible();
  await button(page, "Position").press("Enter");
  await button(page, "Plate 1: at hole 1").focus();
  await press(page, "Enter", "ArrowUp", "ArrowRight", "ArrowRight", "Space");
  await expectAddress(page, `0533${LOCK}1,2,3,4`);
  await button(page, "Steps").press("Enter");
  const step = page.locator(".run");
  await expect(step).toHaveText(/Step 1 of 2.*(1 left.*3 times|2 right.*2 times)/);
  await press(page, "ArrowRight");
  await expect(step).toContainText("Step 2 of 2");
  expect(await page.evaluate(() => window.isAwake)).toBe(true);
  await page.reload();
  await expect(step).toContainText("Step 2 of 2");
  await button(page, "Done, next").press("Enter");
  await expect(step).toHaveText("Solved.");
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(false);
});

test("an unsolvable lock names its likeliest slip, and another puzzle's board gets no answer", async ({
  page,
}) => {
  await page.goto(`solvers/gothic-lock/#board=4333${LOCK}1.2,1.2,3,4`);
  await expect(answer(page)).toHaveAttribute("data-answer", "unsolvable");
  await expect(answer(page)).toContainText("probably entered wrongly");
  await expect(page.locator(".slips li").nth(1)).toContainText("Plate 2 may be at hole 5.");
  await button(page, "That’s it").nth(1).click();
  await expect(answer(page)).toHaveAttribute("data-par", "1");
  for (const [text, cause] of [
    ["110/101/011", /not this puzzle/],
    [`9333${LOCK}1,2,3,4`, /9/],
  ]) {
    await page.goto(`solvers/gothic-lock/#board=${text}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("[data-answer], [data-par], .runs li")).toHaveCount(0);
  }
});

test("a screenshot gives the position, in the puzzle's own colors and under its own rule", async ({
  page,
}) => {
  for (const [name, colors, rule] of [
    [
      "hammerwatch",
      [
        [60, 60, 70],
        [250, 220, 90],
      ],
      ";on",
    ],
    [
      "zelda-color-dungeon",
      [
        [110, 170, 255],
        [150, 20, 20],
      ],
      "",
    ],
  ]) {
    const pixels = blank(400, 400, [255, 255, 255]);
    for (const [cell, state] of [..."110001010"].entries()) {
      fill(pixels, square(82 + (cell % 3) * 80, 82 + Math.floor(cell / 3) * 80, 76), () => [
        colors[state],
        1,
      ]);
    }
    await page.goto(`solvers/${name}/`);
    await choosePicture(page, toPng(pixels));
    await expectAddress(page, `110/001/010${rule}`);
    await expect(answer(page)).toHaveAttribute("data-answer", "optimal");
  }
});
