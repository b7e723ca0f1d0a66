import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { familyOf, familyTexts } from "../../../test/family-boards.ts";
import { referee } from "../../../test/oracles/lights-family.ts";
import { HEXAGONS } from "../../core/puzzle.ts";
import { seeded } from "../../core/random.ts";
import { finish } from "../../core/search.ts";
import { format, generate, hint, parse, play, review, solve } from "../../index.ts";
import { lightsPuzzle } from "./puzzle.ts";
import { kindOf } from "./rules.ts";
import { searchLights } from "./solve/search.ts";
import { fromText, toText } from "./text.ts";

const objectOf = (text: string) => parse("lights", text).value.board;

describe.each(["triangles", "hexagons", "ring"])("on %s", (tiles) => {
  test("a board keeps its text, and is played as the oracle plays it", () => {
    fc.assert(
      fc.property(familyTexts([2, 3, 6], 2 ** 30, tiles), (text) => {
        const { start, legal, after, isWon } = referee(text);
        const board = objectOf(text);
        expect([board.tiles, objectOf(format(board))]).toEqual([tiles, board]);
        for (const move of isWon(start) ? [] : legal(start)) {
          const lamps = after(start, move).map((lamp) => lamp ?? board.states ?? 2);
          expect(play(board, [move])).toEqual({ ...board, cells: lamps });
        }
      }),
      { numRuns: 60 },
    );
  });

  test("par equals a search of every position, and a proof holds", () => {
    fc.assert(
      fc.property(familyTexts([2, 2, 2, 3, 4, 6], 1100, tiles), (text) => {
        const { minimum, wins, isProof } = referee(text);
        const { status, moves, proof } = finish(searchLights(familyOf(text)));
        expect([status, moves?.length]).toEqual([moves ? "optimal" : "unsolvable", minimum()]);
        const board = familyOf(text);
        expect([undefined, moves?.length]).toContain(lightsPuzzle.quickPar(board));
        expect([undefined, !!moves]).toContain(lightsPuzzle.isSolvable(board));
        const isByOrder = proof?.length === 0 && text.includes("lit-only");
        expect(moves ? wins(moves) : isByOrder || isProof(proof)).toBe(true);
      }),
      { numRuns: 120 },
    );
  });

  test("a review names just the best moves, and a hint gives one", () =>
    fc.assert(
      fc.asyncProperty(familyTexts([2, 3], 260, tiles), async (text) => {
        const { start, legal, after, minimum } = referee(text);
        const par = minimum();
        fc.pre(par > 0);
        const best = legal(start).filter((move) => minimum(after(start, move)) < par);
        const reviewed = await review(objectOf(text), [legal(start)[0]]);
        expect(reviewed).toMatchObject({ par, moves: [{ best, undecided: [] }] });
        expect(best).toContain((await hint(objectOf(text))).move);
      }),
      { numRuns: 25 },
    ));

  test("generate deals the par that it is asked for", async () => {
    const width = tiles === "ring" ? 10 : 3;
    const { board } = await generate("lights", { tiles, width, par: 3, seed: "tea" });
    expect([board.tiles, referee(format(board)).minimum()]).toEqual([tiles, 3]);
    expect(await solve(board)).toMatchObject({ status: "optimal", lowerBound: 3 });
  });

  test.each(["wrap", "press=x", "shapes=888"])("%s is refused", (rule) => {
    const suffixes = ["tiles", rule.split("=")[0]];
    expect(fromText(`010/;${rule};tiles=${tiles}`).error).toEqual({ code: "clash", suffixes });
  });
});

test("free play deals hexagons of every size", async () => {
  for (let side = 3; side <= 9; side++) {
    const board = await lightsPuzzle.deals.deal({ kind: HEXAGONS, side, level: 2 }, seeded("tea"));
    const { moves } = finish(searchLights(board));
    expect([board.tiles, board.width, moves.length > 2]).toEqual(["hexagons", side, true]);
    expect(referee(toText(board)).wins(moves)).toBe(true);
  }
});

test.each([
  ["01/10", "plain"],
  ["01/10;tiles=squares", "plain"],
  ["01/10;sideways", "set"],
  ["01/10;tiles=hexagons", "set"],
  ["0_/10", "set"],
  ["01/10;on", "set"],
  ["01/10;wrap", "set"],
  ["01/10;states=3", "counts"],
  ["01/10;switches=1", "counts"],
  ["01/10;lit-only", "sequence"],
])("the kind of %s is %s", (text, kind) => expect(kindOf(familyOf(text))).toBe(kind));
