// Random taps, keys, reloads and midnights, against a model of the rules that shares no code with them.
import { boardText, expect, root, test } from "./fixtures.ts";

/** Each round is a burst of 50 inputs and a reload. Raise it for a longer soak. */
const ROUNDS = Number(process.env.STRESS_ROUNDS ?? 12);
const DAY = 86_400_000;

function dice(seed) {
  return (sides) => {
    seed = (seed * 48271) % 2147483647;
    return seed % sides;
  };
}

const around = (cell) =>
  [cell - 5, cell + 5, cell % 5 ? cell - 1 : -1, cell % 5 < 4 ? cell + 1 : -1].filter(
    (other) => other >= 0 && other < 25,
  );

/** Makes the inputs in the page, and gives what the page showed after each. */
const perform = (page, inputs) =>
  root(page).evaluate(
    (game, list) =>
      list.map((input) => {
        if (input.key)
          document.body.dispatchEvent(new KeyboardEvent("keydown", { ...input, bubbles: true }));
        else game.querySelector(input.click).click();
        const tiles = [...game.querySelectorAll("[data-cell]")].map(
          ({ dataset }) => dataset.color ?? +(dataset.lit === "true"),
        );
        const { status, moves, mistakes = "-", best } = game.dataset;
        return [status, moves, mistakes, best, tiles.join("")].join(" ");
      }),
    inputs,
  );

function classicModel() {
  const model = { moves: [], mistakes: 0, status: "playing", cursor: 0, best: "" };
  const board = () => {
    const tiles = [..."0123111320202313210213023"].map(Number);
    for (const color of model.moves) {
      const owned = new Set([0]);
      for (const cell of owned)
        for (const other of around(cell)) if (tiles[other] === tiles[0]) owned.add(other);
      for (const cell of owned) tiles[cell] = color;
    }
    return tiles;
  };
  const isSolved = () => new Set(board()).size === 1;
  const live = (step) => (value) => model.status === "playing" && step(value);
  return Object.assign(model, {
    board,
    shown: () =>
      [model.status, model.moves.length, model.mistakes, model.best, board().join("")].join(" "),
    restart: () => Object.assign(model, { moves: [], mistakes: 0, status: "playing", cursor: 0 }),
    undo: live(() => model.moves.pop()),
    step: live((by) => isSolved() || Object.assign(model, { cursor: (model.cursor + by) % 4 })),
    pick: live((color) => {
      if (isSolved()) return;
      model.cursor = color;
      if (color !== board()[0]) model.moves.push(color);
    }),
    check: live(() => {
      if (isSolved() && model.moves.length <= 8)
        Object.assign(model, { status: "won", best: 1000 });
      else if (model.moves.length >= 8 && ++model.mistakes === 2) model.status = "deadlocked";
    }),
  });
}

test("Classic follows the model through random input and reloads", async ({ page }) => {
  const roll = dice(8);
  const model = classicModel();
  const endings = new Set();
  const winning = () => Number("10231023"[model.moves.length] ?? 0);
  const inputs = [
    ...Array(8).fill((color = winning()) => [{ key: `${color + 1}` }, model.pick(color)]),
    (color = roll(4)) => [{ click: `[data-pick="${color}"]` }, model.pick(color)],
    (cell = roll(25)) => [{ click: `[data-cell="${cell}"]` }, model.pick(model.board()[cell])],
    () => [{ key: "ArrowLeft" }, model.step(3)],
    () => [{ key: " " }, model.pick(model.cursor)],
    () => [{ key: "3", repeat: true }],
    () => [{ key: "Backspace" }, model.undo()],
    ...Array(3).fill(() => [{ key: "Enter" }, model.check()]),
    () => [{ click: ".tool" }, model.restart()],
  ];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("flood-it/");
    model.cursor = 0;
    const steps = Array.from({ length: 50 }, () => {
      const [input] = inputs[roll(inputs.length)]();
      endings.add(model.status);
      return { input, shown: model.shown() };
    });
    expect(
      await perform(
        page,
        steps.map(({ input }) => input),
      ),
    ).toEqual(steps.map(({ shown }) => shown));
  }
  expect([...endings].sort()).toEqual(["deadlocked", "playing", "won"]);
});

test("the Lights Out daily follows the model through random input, reloads and midnights", async ({
  page,
}) => {
  const roll = dice(5);
  const starts = new Map();
  let [today, day, presses] = [0, -9, []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.clock.setFixedTime(Date.parse("2027-01-04T15:00Z") + today * DAY);
    await page.goto("lights-out/");
    // A board under way is resumed until the end of the next day. None is ever finished here.
    if (today - day > (presses.length ? 1 : 0)) [day, presses] = [today, []];
    if (!starts.has(day))
      starts.set(day, [...(await boardText(page)).replaceAll("/", "")].map(Number));
    const steps = Array.from({ length: 50 }, () => {
      const cell = roll(25);
      const input = [{ click: ".tool" }, { key: "Backspace" }][roll(30)] ?? {
        click: `[data-cell="${cell}"]`,
      };
      if (input.click === ".tool") presses = [];
      else if (input.click) presses.push(cell);
      const lamps = [...starts.get(day)];
      for (const pressed of presses)
        for (const other of [pressed, ...around(pressed)]) lamps[other] ^= 1;
      return { input, shown: `playing ${presses.length} -  ${lamps.join("")}` };
    });
    expect(
      await perform(
        page,
        steps.map(({ input }) => input),
      ),
    ).toEqual(steps.map(({ shown }) => shown));
    today += roll(2);
  }
  expect(new Set([...starts.values()].map(String)).size).toBe(starts.size);
  expect(starts.size).toBeGreaterThan(1);
});
