import fc from "fast-check";
import { expect, test } from "vitest";
import { fakeDevice } from "../../../../test/fake-storage.ts";
import { seeded } from "../../../core/random.ts";
import { unfinishedGames } from "../../../player/play/unfinished.ts";
import { drawBoard } from "../deal.ts";
import { asDuel, positionAfter } from "../puzzle.ts";
import { legalColors } from "../rules.ts";
import { readTurn, takeTurn, writeTurn } from "./link.ts";
import { mode } from "./match.ts";

function randomTurn(seed, length) {
  const random = seeded(`${seed}`);
  const start = asDuel(drawBoard(random));
  const moves = [];
  for (
    let legal = legalColors(positionAfter(start, moves));
    legal.length && moves.length < length;
  ) {
    moves.push(legal[random(legal.length)]);
    legal = legalColors(positionAfter(start, moves));
  }
  return { start, serial: random(2 ** 20), moves };
}

test("a turn survives what a chat app adds, and no cut one is taken for a game", () => {
  const added = fc.constantFrom("", ".", ").", "?fbclid=x", "&utm=1", "%20hi", "_", "-");
  fc.assert(
    fc.property(fc.nat(), fc.nat(80), added, (seed, length, tail) => {
      const turn = randomTurn(seed, length);
      const link = writeTurn(turn);
      expect(readTurn(link + tail).value).toMatchObject(turn);
      for (let end = "#turn=".length; end < link.length; end++) {
        expect(readTurn(link.slice(0, end)).error).toBe("damaged");
      }
    }),
    { numRuns: 30 },
  );
});

test("the format is frozen, and a later one is told apart", () => {
  const turn = {
    start: asDuel({ width: 2, height: 2, cells: [0, 1, 2, 3], colors: 4 }),
    serial: 5,
    moves: [0],
  };
  expect(writeTurn(turn)).toMatchInlineSnapshot(`"#turn=1.M2VDYemuv"`);
  expect(readTurn(writeTurn(turn).replace("=1.", "=2.")).error).toBe("newer");
});

test("a device that holds both sides opens a link for the one to move, or the one that it knows", () => {
  const { services } = fakeDevice();
  const turn = randomTurn(1, 1);
  const read = readTurn(writeTurn(turn)).value;
  const other = fakeDevice().services;
  const { id } = takeTurn(other, read, 1).match;
  takeTurn(services, read);
  services.saves.set("run", id, other.saves.get("run", id));
  expect(takeTurn(services, read).match.side).toBe(2);
  expect(takeTurn(services, read, 1).match.side).toBe(1);
});

test("a saved game only goes forward, and a link that differs is kept beside it", () => {
  const { services } = fakeDevice();
  const turn = randomTurn(1, 5);
  const open = (moves) => takeTurn(services, readTurn(writeTurn({ ...turn, moves })).value);
  const saved = () => unfinishedGames(services.saves, [mode]).map(({ run }) => `${run.moves}`);
  const first = turn.moves.slice(0, 1);
  expect(open(first).match.side).toBe(2);
  expect(open(turn.moves.slice(0, 4)).match.side).toBe(2);
  open(turn.moves);
  expect(open(first).news).toBe("older");
  expect(saved()).toEqual([`${turn.moves}`]);
  const other = legalColors(positionAfter(turn.start, [])).find((color) => color !== first[0]);
  expect(open([other]).news).toBe("different");
  expect(saved().sort()).toEqual([`${turn.moves}`, `${other}`].sort());
});
