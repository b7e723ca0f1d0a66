import { expect, test } from "vitest";
import { range } from "../../core/grid.ts";
import { PUZZLES } from "../../puzzles/puzzles.ts";
import { isOversized, PACK_LIMITS, readPack, writePack } from "../../reading/links/pack.ts";
import { readShare, writeShare } from "../../reading/links/share.ts";
import t from "../text/en/packs.ts";

const { flood } = PUZZLES;
const SITE = "https://a-rather-long-name.github.io/fewest/flood-it/levels/";
const title = "🎁".repeat(PACK_LIMITS.title);
const boardsOf = (side, count) => {
  const row = "012345".repeat(5).slice(0, side);
  return Array(count).fill(flood.fromText(Array(side).fill(row).join("/")).value);
};

test.each([8, 10, 14, 20])(
  "the fullest pack of side %i fits a chat message, with a result too",
  (side) => {
    const count = range(25).findLast((count) => !isOversized(flood, boardsOf(side, count)));
    const code = writePack(flood, { title, boards: boardsOf(side, count) });
    const result = {
      player: 2 ** 24,
      name: "Alexandra",
      renames: 0,
      hints: 1,
      restarts: 1,
      route: range(40).map((move) => move % 6),
    };
    const fragment = writeShare(`#pack=${code}&level=${count}`, [result]);
    expect(readShare(flood, fragment).value.address).toBe(`#pack=${code}&level=${count}`);
    expect(`${t.message("Flood It", title, count)}\n${SITE}${fragment}`.length).toBeLessThanOrEqual(
      2000,
    );
  },
);

test("a pack holds 24 boards of 8×8 or 12 of 14×14, and a longer one of an earlier release opens", () => {
  expect([isOversized(flood, boardsOf(8, 24)), isOversized(flood, boardsOf(14, 12))]).toEqual([
    false,
    false,
  ]);
  expect(readPack(flood, writePack(flood, { title, boards: boardsOf(14, 24) })).ok).toBe(true);
});
