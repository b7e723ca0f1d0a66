// The built command, run as a process.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { describe, expect, test } from "vitest";
import { range } from "../src/core/grid.ts";
import { seeded } from "../src/core/random.ts";
import { isSolved, play } from "../src/index.ts";
import { toText } from "../src/puzzles/board-text.ts";
import { dealFlood } from "../src/puzzles/flood/deal.ts";
import { PLAIN_ENV } from "./command-env.ts";
import { referee } from "./oracles/lights-family.ts";

const CLI = "dist/cli.js";
const CLASSIC = "01231/11320/20231/32102/13023";
const HARD = dealFlood({ width: 60, height: 60 }, 10, seeded("hard"));

function fewest(args: string, input: string | Buffer = "", env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args.split(" ")], {
    input,
    env: { ...PLAIN_ENV, ...env },
    encoding: "utf8",
  });
  const objects = () =>
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, objects };
}

const answer = (args: string, input?: string) => fewest(`${args} --json`, input).objects()[0];

function start(args: string, nodeArgs: string[] = []) {
  const child = spawn(process.execPath, [...nodeArgs, CLI, ...args.split(" ")], { env: PLAIN_ENV });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  return { child, next, closed: once(child, "close") };
}

function expectBounded(result: { status: string; lowerBound: number; moves: string[] }) {
  expect(result).toMatchObject({ status: "bounded", length: result.moves.length });
  expect(result.lowerBound).toBeLessThan(result.moves.length);
  expect(isSolved(play(HARD, result.moves.map(Number)))).toBe(true);
}

describe("solve", () => {
  test("answers a duel with its value and every best color, or a range", () => {
    const lines = "1030/2121/0213/2320;colors=4\n00/00\n";
    const { status, objects } = fewest("solve duel --lines --json --jobs 2", lines);
    expect([status, ...objects()]).toEqual([
      2,
      { status: "optimal", value: 2, best: ["3"] },
      { status: "error", message: expect.stringContaining("corners are one region") },
    ]);
    expect(answer("solve duel --time-limit 0", "1030/2121/0213/2320")).toEqual({
      status: "bounded",
      least: expect.any(Number),
      most: expect.any(Number),
      best: expect.any(Array),
    });
  });

  test("answers in the input's own symbols, or in rows and columns", () => {
    expect(fewest("solve flood - --json", "red,blue,gold\nred,blue,gold").stdout).toBe(
      '{"status":"optimal","length":2,"lowerBound":2,"moves":["blue","gold"]}\n',
    );
    expect(answer("solve lights", "001\n011").moves).toEqual([[2, 3]]);
  });

  test("a Quilt move is a row, a column and a symbol, and `review` reads it back", () => {
    const board = "red,blue,red\nblue,blue,blue\nred,blue,red";
    const { moves } = answer("solve quilt --goal blue", board);
    expect(moves).toEqual([
      [2, 2, "red"],
      [1, 1, "blue"],
    ]);
    const review = (list) => `review quilt --goal blue --moves ${list}`;
    expect(answer(review(JSON.stringify(moves)), board)).toMatchObject({ par: 2, needed: 0 });
    expect(fewest(review("2,2,blue"), board).stderr).toMatch(/Move 1.*has that color/);
    expect(fewest("solve quilt --goal pink", board).stderr).toMatch(/"pink", is not a color/);
  });

  test("an unsolvable board is an answer, with its cause and a repair", () => {
    const corner = `1${"0".repeat(24)}`;
    expect(answer("solve lights", corner)).toEqual({ status: "unsolvable" });
    expect(fewest("solve lights", corner)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Unsolvable.*odd number.*toggle 1 square/s),
    });
  });

  test.each([
    ["flood --board 01210/", 4],
    ["flood --board 01210/ --start center", 2],
    ["flood --board 01210/;start=1,3 --start corner", 4],
    ["flood --board 01210/ --start 1,2", 3],
    ["lights --board 111/100/100 --wrap", 1],
    ["lights --board 001/011/111 --all-on", 1],
    ["lights --board 001/011/111 --invert", 1],
    ["lights --board 110/100/000 --states 3 --goal 000.000.000", 2],
    ["lights --board 011/011/110 --lit-only", 7],
    ["lights --board 10010/ --tiles ring --all-on", 3],
    ["lights --board 11/10;tiles=hexagons --tiles hexagons", 1],
    ["flood --board 320/212/221 --tiles triangles", 5],
    ["flood --board 01/2_/_1\n01/2_/_1 --tiles hexagons --jobs 1", 2],
    ["lights --board 1011 --tiles ring", 1],
    ["quilt --board ❤️💙/💙❤️ --goal ❤️", 2],
    ["lights --board 101/010/101;press=x --press x --goal same", 1],
  ])("%s takes %i", (args, length) => {
    expect(answer(`solve ${args}`)).toMatchObject({ status: "optimal", length });
  });

  test("says unknown when time is up before any solution", () => {
    const mask = Array(31).fill("1101001110100010111011000101101").join(".");
    const board = `${`${"1".repeat(50)}/`.repeat(50)};states=8;wrap;press=${mask}`;
    const args = "solve lights --time-limit 0.001";
    expect(answer(args, board)).toEqual({ status: "unknown" });
    expect(answer(`${args} --lines --jobs 2`, board)).toEqual({ status: "unknown" });
    expect(fewest(args, board).stdout).toContain("Unknown. The search stopped before");
  });

  test("draws walls, and counts them as no color", () => {
    const { stdout } = fewest("solve flood --board 0_0/111");
    expect(stdout).toMatch(/2 colors.*\[0\] _ {2}0\n.*Optimal: 2 moves/s);
    expect(fewest("solve flood --board 0_0/111 --start 1,2").stderr).toContain("is a wall");
  });

  test("draws in color only when asked or on a terminal, and never with NO_COLOR", () => {
    const args = `solve flood --board ${CLASSIC}`;
    expect(fewest(args).stdout).toMatch(/^Flood It, 5x5.*\[0\] 1 {2}2.*Optimal: 8 moves/s);
    expect(fewest(args, "", { FORCE_COLOR: "1" }).stdout).toContain("\x1b[");
    expect(fewest(args, "", { FORCE_COLOR: "1", NO_COLOR: "1" }).stdout).not.toContain("\x1b");
  });

  test("gives honest bounds when the time runs out", () => {
    expectBounded(answer("solve flood --time-limit 0.05", toText(HARD)));
  });

  test("answers each board of a file, and says what it skipped", () => {
    const { objects, stderr } = fewest("solve lights --json --lit O", "2\nOO\nOX\n\nXX\nXX\n");
    expect(objects().map(({ length }) => length)).toEqual([1, 0]);
    expect(stderr).toBe('fewest: Line 1: Skipped "2" as the number of boards.\n');
    expect(fewest("solve lights", "OO\nOX").stderr).toContain("Add --lit X or --lit O.");
  });

  test("gives the best so far at Ctrl-C, even if that arrives twice, as under npx", async () => {
    const interrupt = `const send = () => process.kill(process.pid, "SIGINT");
      const listen = process.on;
      process.on = (name, listener) => {
        if (name !== "SIGINT") return listen.call(process, name, listener);
        setImmediate(send);
        let echoes = 1;
        return listen.call(process, name, () => (listener(), echoes-- > 0 && send()));
      };`;
    const preload = ["--import", `data:text/javascript,${encodeURIComponent(interrupt)}`];
    const { next, closed } = start(`solve flood --json --board ${toText(HARD)}`, preload);
    expectBounded(await next());
    expect(await closed).toEqual([130, null]);
  });
});

test.each([
  ["flood", "01231/11320/20231/32102/13023\n01/10\n012/120"],
  ["lights", "110/100/000\n0120/;states=3;goal=same;switches=1.2,1.2.3,2.3.4,3.4\n10/00;wrap"],
])("a file of several %s boards gets the same answers on any number of threads", (game, input) => {
  const { stdout } = fewest(`solve ${game} --jobs 1`, input);
  expect(stdout).toMatch(/^Board 1 of 3\n.*\n\nBoard 3 of 3\n/s);
  expect(fewest(`solve ${game} --jobs 3`, input).stdout).toBe(stdout);
});

describe.each([1, 3])("solve --lines --jobs %i", (jobs) => {
  const args = `solve flood --lines --json --jobs ${jobs}`;

  test("keeps the order past slow boards and bad lines", () => {
    const strips = range(1500).map((index) => `${"01".repeat(20).slice(0, (index % 30) + 1)}/`);
    const input = [toText(HARD), "012", "", "3x1:012,9", "0110", ...strips].join("\r\n");
    const { status, stderr, objects } = fewest(`${args} --time-limit 0.3`, input);
    const [slow, bad, ...rest] = objects();
    expectBounded(slow);
    expect(bad).toEqual({ status: "error", message: expect.stringMatching(/^Line 2: 3 cells/) });
    expect(rest.map(({ length }) => length)).toEqual([2, 2, ...range(1500).map((at) => at % 30)]);
    expect([status, stderr]).toEqual([2, `fewest: ${bad.message}\n`]);
  });

  test("answers a line before the input ends, and stops at Ctrl-C", async () => {
    const { child, next, closed } = start(args);
    child.stdin.write(`${CLASSIC}\n${toText(HARD)}\n`);
    expect(await next()).toMatchObject({ length: 8 });
    child.kill("SIGINT");
    // Another thread may not have begun its board yet.
    if (jobs === 1) expectBounded(await next());
    expect(await closed).toEqual([130, null]);
  });

  test("ends quietly when its reader leaves", async () => {
    const { child, next, closed } = start(args);
    let stderr = "";
    child.stderr.on("data", (chunk) => (stderr += chunk));
    child.stdin.write(`${CLASSIC}\n`);
    await next();
    await once(child.stdout.destroy(), "close");
    child.stdin.write(`${CLASSIC}\n`);
    expect([await closed, stderr]).toEqual([[0, null], ""]);
  });
});

test("--lines reads UTF-16, and goes on after a line that is too long", () => {
  const input = Buffer.from(`\ufeff${"1".repeat(2 ** 21)}\n11/10\n`, "utf16le");
  expect(fewest("solve lights --lines --jobs 1", input).stdout).toMatch(
    /^error\t.*1 MB.*\noptimal\t1\t1,1\n$/,
  );
});

test.each(["flood", "lights"])("solve confirms the par of every %s level", (game) => {
  const levels = fewest(`levels ${game} --json`).objects();
  expect(Object.keys(levels[0])).toEqual(["level", "chapter", "board", "par"]);
  expect(levels.map(({ level }) => level)).toEqual(range(levels.length).map((index) => index + 1));
  const boards = levels.map(({ board }) => board).join("\n");
  expect(fewest(`solve ${game} --lines --json --jobs 1`, boards).objects()).toMatchObject(
    levels.map(({ par }) => ({ status: "optimal", length: par })),
  );
  expect(fewest(`levels ${game}`).stdout).toContain(`  144  par ${levels[143].par}`);
});

test("explain prints a chain of deductions for each line, and goes on past a bad one", () => {
  const lines = "11/10;locked=01.10\n01/1\n10000/00000/00000/00000/00000\n000/000\n";
  const { objects, status } = fewest("explain lights --lines --json", lines);
  expect(objects()).toEqual([
    { steps: [{ rule: "parity", lamps: [[1, 1]], press: [[1, 1]], skip: [] }] },
    { status: "error", message: expect.stringContaining("ine 2") },
    { status: "unsolvable", steps: [] },
    { steps: [] },
  ]);
  expect(status).toBe(2);
  expect(fewest("explain lights --board 11/10;locked=01.10").stdout).toContain(
    "1. Press 1,1. No other open square changes lamp 1,1, which is wrong.",
  );
  expect(fewest("explain flood --board 01/10")).toMatchObject({ status: 2, stdout: "" });
});

test("audit prints the proof of the Classic board", () => {
  expect(fewest("audit --json").stdout).toMatch(
    /^\{"states":415,"depth":8,"routes":\[\[1,0,2,3,1,0,2,3\],/,
  );
});

test.each(["flood", "lights"])("daily and generate deal %s boards that solve in par", (game) => {
  const day = fewest(`daily ${game} --date 2027-01-10 --json`);
  const dealt = fewest(`generate ${game} --size 5x4 --par 7 --count 3 --seed tea --json`);
  expect(Object.keys(day.objects()[0])).toEqual(["board", "par", "date"]);
  expect(new Set(dealt.objects().map(({ board }) => board)).size).toBe(3);
  const solved = fewest(`solve ${game} --lines --json --jobs 1`, day.stdout + dealt.stdout);
  expect(solved.objects().map(({ length }) => length)).toEqual([day.objects()[0].par, 7, 7, 7]);
});

test("with no size or goal, `generate lights` deals 5×5", () => {
  expect(answer("generate lights --seed tea").board).toMatch(/^([01]{5}\/){4}[01]{5}$/);
});

test("the family: switches go by number, and a reason can be checked", () => {
  const cubes = "0120/;states=3;goal=same;switches=1.2,1.2.3,2.3.4,3.4";
  const { moves } = answer("solve lights", cubes);
  expect(answer(`review lights --moves ${moves}`, cubes)).toMatchObject({ par: 4, needed: 0 });
  expect(fewest("solve lights --states 4", "10/").stdout).toMatch(
    /\[1\]\[0\].*makes \d.*Divided by 4 it leaves [13].*would leave 0/s,
  );
  const dealt = answer("generate lights --states 3 --press x --wrap --goal 012.120 --par 3");
  expect(dealt.board).toMatch(/^\d{3}\/\d{3};wrap;states=3;press=x;goal=012.120$/);
  expect(referee(dealt.board).minimum()).toBe(3);
});

test.each([
  ["hexagons", ["[0]  1", "   2   0"]],
  ["hexagons;sideways", ["[0]", "     2", " 1", "     0"]],
  ["triangles", ["▲[0]▼ 1", "▼ 2 ▲ 0"]],
])("%s are drawn as they lie", (tiles, lines) => {
  const { stdout } = fewest(`solve flood --board 01/20;tiles=${tiles}`);
  expect(stdout).toContain(lines.join("\n"));
});

test("wide symbols keep their columns, and a duel tells of a color that no tile has", () => {
  const { stdout } = fewest("solve duel", "red 파랑 red\n빨강 red 파랑");
  expect(stdout).toContain(" red   파랑 [red ]\n[빨강] red   파랑\n");
  expect(stdout).toContain("X (on no tile)");
});

test("a sideways board's places are told as it is drawn", () => {
  const board = "lights --board 011/001;sideways";
  expect(answer(`solve ${board}`).moves).toEqual([[1, 3]]);
  expect(fewest(`explain ${board}`).stdout).toMatch(/Press 3,1\..*Row 3: column 1/s);
  expect(fewest(`solve ${board} --lit-only`).stdout).toContain("1. Row 3, column 1");
  expect(fewest(`review ${board} --moves 1,3`).stdout).toMatch(/column and then row.*1,3 {2}best/s);
});

test.each([
  "flood --board #board=01/10;%1b[2J",
  String.raw`flood --board [{"name":"\u001b[2J","board":"01/10"},{"board":"01/11"}]`,
  String.raw`lights --board {"board":"\u001b0/0\u001b"}`,
])("solve %s sends no escape to the terminal", (args) => {
  const { stdout, stderr } = fewest(`solve ${args}`);
  expect(stdout + stderr).toContain("\ufffd");
  expect(stdout + stderr).not.toContain("\x1b");
});

test("review names each move's cost and the best moves", () => {
  const { par, needed, moves } = answer("review flood --moves b-a-c-b", "AAA\nABC\nBAB");
  expect([par, needed, moves[0]]).toEqual([
    3,
    0,
    { move: "B", cost: 1, best: ["C"], undecided: [], reason: { kind: "colors" } },
  ]);
  expect(fewest("review lights --board 110/100/000 --moves [[2,2],[1,1]]").stdout).toContain(
    "1. 2,2  costs 2; best was 1,1",
  );
});

test("help gives examples", () => {
  expect(fewest("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Examples"),
  });
  expect(fewest("generate -h").stdout).toContain("--seed");
});

test.each([
  ["dance", "Unknown command"],
  ["solve chess", "flood, lights, quilt or duel"],
  ["solve flood", "No board found"],
  ["solve flood --fast", "Unknown option '--fast'"],
  ["solve flood missing.txt", "no such file"],
  ["solve flood src --lines", "folder"],
  ["solve flood --jobs 0", "--jobs"],
  ["solve flood --time-limit soon", "--time-limit"],
  ["solve flood --wrap", "does not apply"],
  ["solve flood --board 01/10 --start 3,1", "rows 1 to 2"],
  ["review flood --board 01/10 --moves 7", "not one of 0, 1"],
  ["review lights --board 01/10 --moves 1,3", "outside"],
  ["daily flood --date 2027-02-30", "YYYY-MM-DD"],
  ["generate flood --size 101x5", "100x100"],
  ["generate flood --tiles triangles --size 1x5", "do not all touch"],
  ["generate lights --par 16", "par 16"],
  ["solve lights --press 11.11", "Both sides must be odd"],
  ["generate lights --states 3 --lit-only", "--lit-only and --states contradict"],
  ["solve flood --tiles hex", "--tiles takes one of"],
  ["solve lights --board 11/10 --wrap --tiles hexagons", "contradict"],
  ["solve lights --board 11/10;tiles=triangles --tiles hexagons", "--tiles hexagons does not fit"],
  ["generate lights --wrap --tiles hexagons", "--tiles and --wrap contradict"],
  ["solve lights --board 11/10;on --lit 0", "--lit 0 does not fit"],
  ["solve lights --board -x/x-", "write --board=VALUE"],
  ["solve lights docs/solver.png --lines", "Leave out --lines"],
  ["serve --port 70000", "--port"],
])("fewest %s exits with 2 and the cause", (args, cause) => {
  const { status, stdout, stderr } = fewest(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^fewest: .*\n$/);
  expect(stderr).toContain(cause);
});
