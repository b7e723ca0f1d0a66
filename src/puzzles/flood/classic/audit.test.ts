import { expect, test } from "vitest";
import { floodBoard } from "../rules.ts";
import { audit } from "./audit.ts";
import { CLASSIC } from "./rules.ts";

test("the Classic board has 415 positions and three routes of 8 moves", () => {
  const { states, depth, routes } = audit(CLASSIC);
  expect([states, depth]).toEqual([415, 8]);
  expect(routes.map((route) => route.join(""))).toEqual(["10231023", "13210231", "13231023"]);
});

test("a solved board has one route, with no moves", () => {
  const board = floodBoard({ width: 2, height: 1, cells: [0, 0] });
  expect(audit(board)).toEqual({ states: 1, depth: 0, routes: [[]] });
});
