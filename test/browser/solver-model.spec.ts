// A seeded walk through all that the solver page offers, held to the library after every step.

import { isSolved, parse, play, solve } from "fewest";
import { seeded } from "../../src/core/random.ts";
import { PRESETS } from "../../src/puzzles/lights/presets.ts";
import { blank, fill, square } from "../draw.ts";
import { toPng } from "../encode.ts";
import { button, choosePicture, expect, test } from "./fixtures.ts";

const KINDS = Object.values(PRESETS).filter((text) => !text.includes("lit-only"));

const STEPS = 60;
const COLORS = [
  [40, 60, 160],
  [250, 210, 40],
  [220, 40, 40],
];

function pictureOf(rows) {
  const pixels = blank(300, 300, [255, 255, 255]);
  for (const [y, row] of rows.entries()) {
    for (const [x, value] of row.entries())
      fill(pixels, square(52 + x * 50, 52 + y * 50, 46), () => [COLORS[value], 1]);
  }
  return toPng(pixels);
}

/** All that the page says of its board, its rule and its answer. */
const look = (page) =>
  page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const { answer, par } = document.querySelector(".verdict").dataset;
    const shown = (selector) => all(selector).some((element) => element.checkVisibility());
    return {
      text: /^#board=([^&]*)/.exec(location.hash)?.[1],
      isRefused: shown(".solver [role=alert]"),
      isInDoubt: shown("[data-doubt], .warning"),
      width: document.querySelector(".canvas [role=row]").children.length,
      cells: all(".canvas [data-cell]").map(({ dataset }) => dataset.hue ?? dataset.state),
      states: document.querySelector(".rules [type=number]")?.valueAsNumber,
      wrap: all(".rules [type=checkbox]")[0]?.checked,
      switches: all(".below .switch").length,
      moves: all(".route .chip").map((chip) => chip.dataset.hue ?? chip.textContent),
      answer,
      par,
    };
  });

async function expectTrueAnswer(page, game, isRefused) {
  const seen = await look(page);
  if (isRefused) expect(seen.isRefused).toBe(true);
  if (seen.isRefused || seen.isInDoubt) {
    expect(seen).toMatchObject({ answer: undefined, par: undefined, moves: [] });
    return "";
  }
  const { board } = parse(game, seen.text).value;
  const states = board.states ?? 2;
  const isHole = (cell) => game === "lights" && board.cells[cell] === states;
  expect(seen.width).toBe(board.width);
  expect(seen.cells.filter((_, cell) => !isHole(cell)).map(Number)).toEqual(
    board.cells.filter((_, cell) => !isHole(cell)),
  );
  if (game === "lights") {
    const switches = board.switches?.length ?? 0;
    expect(seen).toMatchObject({ states, wrap: !!board.wrap, switches });
  }
  const { status, moves = [] } = await solve(board);
  const par = status === "optimal" ? `${moves.length}` : "";
  expect(seen).toMatchObject({ answer: status, par, moves: { length: moves.length } });
  const shownMoves = seen.moves.map((move) => {
    const [row, column] = move.split("·").map(Number);
    return game === "flood" ? row : column ? (row - 1) * board.width + column - 1 : row - 1;
  });
  expect(isSolved(play(board, shownMoves))).toBe(status === "optimal");
  return seen.text;
}

for (const [game, path] of [
  ["flood", "flood-it/solver/"],
  ["lights", "lights-out/solver/"],
]) {
  test(`the answer on show is always that of the ${game} board on show`, async ({ page }) => {
    const random = seeded(`solver page ${game}`);
    const pick = (items) => items[random(items.length)];
    const rows = () =>
      [0, 1, 2, 3].map(() => [0, 1, 2, 3].map(() => random(game === "flood" ? 3 : 2)));
    const written = (gap) =>
      rows()
        .map((row) => row.join(""))
        .join(gap);
    const box = page.getByLabel("Paste a board");
    const click = async (locator) => {
      const count = await locator.count();
      if (count) await locator.nth(random(count)).dispatchEvent("click");
    };
    const tap = () => click(page.locator(".canvas [data-cell]"));
    const reload = () => page.reload();
    const space = async () => box.fill(`${await box.inputValue()} `);
    const give = async (file) => {
      await choosePicture(page, file);
      await expect(page.getByText("Reading the picture")).toHaveCount(0);
    };
    const refusals = {
      blank: () => give(toPng(blank(60, 60, COLORS[0]))),
      ragged: () => box.fill("011\n01\n011"),
      badLink: () => page.goto(`${path}#board=01/${"0".repeat(3 + random(90))}`),
    };
    const steps = {
      ...refusals,
      tap,
      reload,
      space,
      brush: () => click(page.locator(".brushes .plain .button")).then(tap),
      resize: () => click(page.getByRole("button", { name: /crease (columns|rows)/ })),
      history: () => click(page.getByRole("button", { name: /^(Undo|Redo)$/ })),
      clear: () => click(button(page, "Clear")),
      accept: () => click(button(page, "Looks right")),
      paste: () => box.fill(written("\n")),
      link: () => page.goto(`${path}#board=${written("/")}`),
      picture: () => give(pictureOf(rows())),
      ...(game === "lights" && {
        kind: () => page.goto(`${path}#board=${pick(KINDS)}`),
        rule: () => click(page.getByRole("button", { name: /crease states|^Swap lit/ })),
      }),
    };
    const names = [...Object.keys(steps), "tap", "resize", "reload", "kind", "kind"].filter(
      (name) => name in steps,
    );

    await page.goto(`${path}#board=${written("/")}`);
    const trail = [];
    let [last, answered] = ["", 0];
    let isRefused = false;
    for (let step = 0; step < STEPS; step++) {
      const name = step < names.length ? names[step] : pick(names);
      trail.push(name);
      await steps[name]();
      isRefused = name in refusals || (name === "reload" && isRefused);
      let text = "";
      await expect(async () => {
        text = await expectTrueAnswer(page, game, isRefused);
      }, trail.join(" ")).toPass({ intervals: [40], timeout: 15_000 });
      if (name === "reload" || (name === "space" && last)) expect(text, trail.join(" ")).toBe(last);
      last = text;
      if (text) answered++;
    }
    expect(answered).toBeGreaterThan(STEPS / 2);
  });
}
