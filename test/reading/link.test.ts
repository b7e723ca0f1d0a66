import fc from "fast-check";
import { expect, test } from "vitest";
import { shareFragment, toText } from "../../src/puzzles/board-text.ts";
import { CLASSIC } from "../../src/puzzles/flood/classic/rules.ts";
import { PUZZLES } from "../../src/puzzles/puzzles.ts";
import { readBoards, readLink } from "../../src/puzzles/readers.ts";
import { MAX_NAME, tidyName } from "../../src/reading/links/name.ts";
import { writePack } from "../../src/reading/links/pack.ts";
import { MAX_RESULTS, readShare, writeShare } from "../../src/reading/links/share.ts";

const ADA = { player: 7, name: "Ada", renames: 1, route: [0, 24, 12], hints: 2, restarts: 0 };
const DAY = "#date=2027-01-10";
const link = writeShare(DAY, [ADA, { ...ADA, player: 8, name: "민지" }]);
const read = (fragment) => readShare(PUZZLES.lights, fragment);
const errorOf = (fragment) => readLink("flood", fragment).error.code;

test("a link of format 2 opens whole, and does not say what counted", () => {
  expect(read("#share=2.cKBgayd0.AAAHIgsjCnIYGGAi70h.AAAIP11952U8AnIYGGAqvo8").value).toEqual({
    address: DAY,
    results: [ADA, { ...ADA, player: 8, name: "민지" }],
    lost: 0,
  });
});

test("a link of format 3 is written so, and carries the day and its results", () => {
  expect(link).toMatchInlineSnapshot(
    `"#share=3.cKBgayd0.AAAHIgsjCnIYGGQojwx.AAAIP11952U8AnIYGGQkirs"`,
  );
  expect(read(link).value).toMatchObject({
    address: DAY,
    results: [ADA, { name: "민지" }],
    lost: 0,
  });
});

test("any address and results survive the round trip, and what chat apps add", () => {
  const friend = fc.record({
    player: fc.nat(2 ** 24 - 1),
    name: fc.string({ unit: "binary" }).map(tidyName),
    renames: fc.nat(99),
    route: fc.array(fc.nat(899), { maxLength: 60 }),
    hints: fc.nat(999),
    restarts: fc.nat(999),
    counted: fc.boolean(),
  });
  const addresses = fc.constantFrom("", DAY, "#date=1999-01-01", "#level=7", "#board=0_0/001;wrap");
  const tails = fc.constantFrom(
    "",
    ".",
    ")",
    ").",
    "]",
    ",",
    "!",
    "&fbclid=x",
    "?utm_source=a.b",
    "%29",
    "...",
  );
  fc.assert(
    fc.property(addresses, fc.array(friend), tails, (address, results, tail) => {
      expect(read(writeShare(address, results) + tail).value).toEqual({
        address,
        results,
        lost: 0,
      });
    }),
  );
});

test("a Lights Out daily's link with one result is under 90 characters, with the longest name too", () => {
  const friend = { ...ADA, name: "x".repeat(MAX_NAME), renames: 20, route: Array(20).fill(24) };
  expect(`lights-out/${writeShare(DAY, [friend])}`.length).toBeLessThan(90);
});

test("a cut link is damaged if its board is, and otherwise counts the results that it lost", () => {
  const [, board, first] = [...link.matchAll(/\./g)].map(({ index }) => index);
  for (let end = "#share=".length; end < link.length; end++) {
    const { error, value } = read(link.slice(0, end));
    expect(error ?? [value.address, value.lost]).toEqual(
      end < board ? "damaged" : [DAY, end < first ? 2 : 1],
    );
  }
});

test("a link holds no more than its limit of results", () => {
  expect(read(writeShare(DAY, Array(MAX_RESULTS + 9).fill(ADA))).value.results).toHaveLength(
    MAX_RESULTS,
  );
});

test("a name stays on one line, in its own direction, within its limit", () => {
  expect(tidyName(" <b>A</b>\n\u202eda ")).toBe("<b>A</b> da");
  expect(tidyName("😀".repeat(99))).toBe("😀".repeat(MAX_NAME));
});

test("other refusals name their cause", () => {
  expect(errorOf(link.replace("=3.", "=4."))).toBe("newer-link");
  expect(errorOf("#share=1.abc.MTExLzEy")).toBe("damaged-link");
  expect(errorOf(`#board=${"0".repeat(2 ** 20)}`)).toBe("too-long");
  expect(errorOf("#board=%E0")).toBe("damaged-link");
  expect(errorOf("#date=2027-02-30")).toBe("damaged-link");
  expect(errorOf("#board=012/01")).toBe("ragged");
});

test("a board's link may be shared, percent-encoded or in a sentence; other fragments ask for nothing", () => {
  expect(readLink("flood", shareFragment(CLASSIC)).value).toEqual([CLASSIC]);
  for (const fragment of ["#board=01%2F10", "#board=01/10).", "#board=01/10&fbclid=x"]) {
    expect(readLink("flood", fragment).value[0].cells).toEqual([0, 1, 1, 0]);
  }
  expect(readLink("flood", "#main").value).toEqual([]);
});

test("the reader takes a link to a level, a pack, a pack's level, or Classic", () => {
  const texts = ["01/10", "012/120", "0123/"];
  const boards = texts.map((text) => PUZZLES.flood.fromText(text).value);
  const pack = `#pack=${writePack(PUZZLES.flood, { title: "Three", boards })}`;
  for (const [fragment, expected] of [
    ["#level=1", ["011/112/122"]],
    [writeShare("#level=1"), ["011/112/122"]],
    [`${pack}.`, texts],
    [writeShare(`${pack}&level=2`), ["012/120"]],
    [writeShare(""), [toText(CLASSIC)]],
    ["#level=999", "bad-link"],
    [pack.slice(0, -3), "damaged-link"],
  ]) {
    const { value, error } = readBoards(
      "flood",
      `https://example.org/flood-it/levels/${fragment}\n`,
    );
    expect(value?.map(({ board }) => toText(board)) ?? error.code).toEqual(expected);
  }
});
