import { expect, test } from "vitest";
import { CLASSIC } from "../games/flood/classic.ts";
import { readLink, shareFragment } from "./link.ts";

const ROUTE = [1, 0, 2, 3, 1, 0, 2, 3];
const link = shareFragment(CLASSIC, ROUTE, "2027-01-10");
const errorOf = (fragment) => readLink("flood", fragment).error;

test("a link of format 1 carries the board, the moves and the day", () => {
  expect(link).toMatchInlineSnapshot(
    `"#share=1.iupsmd.MDEyMzEvMTEzMjAvMjAyMzEvMzIxMDIvMTMwMjN8MSwwLDIsMywxLDAsMiwzfDIwMjctMDEtMTA"`,
  );
  expect(readLink("flood", link).value).toEqual({
    board: CLASSIC,
    moves: ROUTE,
    day: "2027-01-10",
  });
});

test("a link cut anywhere after its name is damaged", () => {
  for (let end = "#share=".length; end < link.length; end++) {
    expect(errorOf(link.slice(0, end))).toBe("damaged");
  }
});

test("a score is believed only if its moves replay to a win", () => {
  for (const moves of [ROUTE.slice(0, 7), [0, ...ROUTE], [...ROUTE, 1], [99]]) {
    expect(errorOf(shareFragment(CLASSIC, moves))).toBe("damaged");
  }
});

test("other refusals name their cause", () => {
  expect(errorOf(link.replace("=1.", "=2."))).toBe("newer");
  expect(errorOf(`#board=${"0".repeat(2 ** 20)}`)).toBe("oversized");
  expect(errorOf("#board=%E0")).toBe("damaged");
  expect(errorOf("#date=2027-02-30")).toBe("damaged");
  expect(errorOf("#board=012/01").code).toBe("ragged");
});

test("board links may be percent-encoded, and other fragments ask for nothing", () => {
  expect(readLink("flood", "#board=01%2F10").value.board.cells).toEqual([0, 1, 1, 0]);
  expect(readLink("flood", "#main").value).toEqual({});
});
