// Plays the games in Firefox and WebKit. It needs the programs that docs/testing.md names.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { main as build } from "../../scripts/build.ts";
import { serveSite } from "../../src/cli/serve.ts";
import { dayAt } from "../../src/core/days.ts";
import { daily, solve } from "../../src/index.ts";
import { writeShare } from "../../src/reading/links/share.ts";
import { screenshot } from "../draw.ts";
import { toPng } from "../encode.ts";
import { openFirefox, openWebKit } from "./drivers.ts";

/** Its value is 2, which only color 3 reaches. */
const DUEL = "1030/2121/0213/2320;colors=4";
const LOCK = "62503/;states=7;goal=3;stops;two-way;switches=1.2,1.2.-4,3,1.3.4.5,-1.-2.-3.-4.5";

async function until(browser, expression) {
  for (let tries = 0; tries < 300; tries++) {
    if (await browser.evaluate(`Boolean(${expression})`)) return;
    await sleep(50);
  }
  assert.fail(`Never true: ${expression}`);
}

const has = (selector) => `document.querySelector(${JSON.stringify(selector)})`;

async function followHints(browser) {
  await until(browser, has('[data-par]:not([data-par=""])'));
  const par = Number(await browser.evaluate(`${has("[data-par]")}.dataset.par`));
  for (let move = 1; move <= par; move++) {
    await browser.type("hhh");
    await until(browser, has("[data-hinted]"));
    // A move in Quilt is both: a color, then a tile.
    const marks = ["[data-pick][data-hinted]", ":not([data-pick])[data-hinted]"];
    const shown = await browser.evaluate(`[${marks.map(has)}].map(Boolean)`);
    for (const mark of marks.filter((_, index) => shown[index])) await browser.click(mark);
    await until(browser, has(`[data-moves="${move}"]`));
  }
  await until(browser, has('[data-status="won"]'));
  await until(browser, `${has(".result .button")} && document.getAnimations().length === 0`);
  await browser.click(".result .button");
  await until(browser, has(".review .board"));
}

const CHECKS = {
  async "home shows four boards, and Play opens a game"(browser, site) {
    await browser.open(site);
    await until(browser, 'document.querySelectorAll(".card .board").length === 4');
    await browser.click("#quilt .primary");
    await until(browser, `location.pathname === "/quilt/" && ${has('[data-status="playing"]')}`);
  },
  async "Classic is won by mouse and keys, each acting once"(browser, site) {
    await browser.open(`${site}flood-it/`);
    await until(browser, has('[data-par="8"]'));
    await browser.click('[data-pick="1"]');
    await browser.click(".undo");
    await browser.type(" 1342134\n");
    await until(browser, has('[data-score="1000"][data-moves="8"]'));
  },
  async "the Flood It daily is hinted to par and reviewed"(browser, site) {
    await browser.open(`${site}flood-it/daily/`);
    await followHints(browser);
  },
  async "the Lights Out daily is hinted to par and reviewed"(browser, site) {
    await browser.open(`${site}lights-out/`);
    await followHints(browser);
  },
  async "Space presses a focused square once"(browser, site) {
    await browser.open(`${site}lights-out/?again#board=110/101/011`);
    await until(browser, has("[data-moves]"));
    await browser.click('[data-cell="4"]');
    await browser.type(" \n ");
    await until(browser, has('[data-moves="4"]'));
  },
  async "a level is opened from the map, and earns its stars"(browser, site) {
    await browser.open(`${site}flood-it/levels/`);
    await until(browser, has('[data-level="3"]'));
    await browser.click('[data-level="3"]');
    await followHints(browser);
    await browser.open(`${site}flood-it/levels/?again`);
    await until(browser, has('[data-level="3"][data-stars="3"]'));
  },
  async "a board of switches and four states is hinted to par"(browser, site) {
    await browser.open(
      `${site}lights-out/?cubes#board=0120/;states=4;goal=same;switches=1.2,1.2.3,2.3.4,3.4`,
    );
    await followHints(browser);
  },
  async "Flood It on hexagons is hinted to par"(browser, site) {
    await browser.open(`${site}flood-it/?hexagons#board=0121/1230/2301/3012;tiles=hexagons`);
    await followHints(browser);
  },
  async "Lights Out on hexagons is hinted to par"(browser, site) {
    await browser.open(`${site}lights-out/?hexagons#board=1100/1011/0101/0011;tiles=hexagons`);
    await followHints(browser);
  },
  async "the Quilt daily is hinted to par and reviewed"(browser, site) {
    await browser.open(`${site}quilt/?again`);
    await followHints(browser);
  },
  async "the Quilt solver proves par"(browser, site) {
    await browser.open(`${site}quilt/solver/#board=000/111/000;goal=2`);
    await until(browser, has('[data-answer="optimal"][data-par="2"]'));
  },
  async "a duel against the computer is played to its end"(browser, site) {
    await browser.open(`${site}duel/#board=${DUEL}`);
    await until(browser, has("[data-moves]"));
    const over = has('[data-status="over"]');
    for (let made = 2; !(await browser.evaluate(`Boolean(${over})`)); made += 2) {
      // Of the colors that may be played, the one that takes the most tiles.
      const color = await browser.evaluate(`[...document.querySelectorAll("[data-pick]")]
        .map((each) => [each.dataset.pick, /takes (\\d+)/.exec(each.ariaLabel)?.[1] ?? -1])
        .sort((a, b) => b[1] - a[1])[0][0]`);
      await browser.click(`[data-pick="${color}"]`);
      await until(browser, `${over} || ${has(`[data-moves="${made}"]`)}`);
    }
    await until(browser, `${over}.dataset.margin <= 2 && ${has("[type=range]")}`);
  },
  async "the Duel solver gives the value, before and after a move"(browser, site) {
    await browser.open(`${site}duel/solver/#board=${DUEL}`);
    await until(browser, has('[data-answer="optimal"][data-value="2"]'));
    await browser.click('[data-pick="3"]');
    await until(browser, has('[data-answer="optimal"][data-value="-2"]'));
  },
  async "a search of the solvers finds the lock, which is solved"(browser, site) {
    await browser.open(`${site}solvers/`);
    await browser.click("[type=search]");
    await browser.type("gothic lock");
    await until(browser, 'document.querySelectorAll("main li:not([hidden])").length === 1');
    await browser.click("main li:not([hidden]) a");
    await until(
      browser,
      `location.pathname === "/solvers/gothic-lock/" && ${has("[data-answer]")}`,
    );
    await browser.open(`${site}solvers/gothic-lock/#board=${LOCK}`);
    await until(browser, has('[data-answer="optimal"][data-par="41"]'));
  },
  async "a friend's link fills the standings and the week"(browser, site) {
    const day = dayAt(Date.now());
    const { moves } = await solve((await daily("lights", day)).board);
    const friend = { player: 1, name: "민지", renames: 0, route: moves, hints: 0, restarts: 0 };
    await browser.open(`${site}lights-out/?shared${writeShare(`#date=${day}`, [friend])}`);
    await until(browser, has('[data-friend="민지"]'));
    await browser.open(`${site}record/`);
    await until(browser, `${has(".week bdi")}?.textContent === "민지"`);
  },
  async "the solver page reads a screenshot"(browser, site) {
    const { pixels, text } = screenshot("flood", "command");
    await browser.open(`${site}flood-it/solver/`);
    await until(browser, has("[type=file]"));
    await browser.evaluate(`(() => {
      const bytes = Uint8Array.from(atob("${toPng(pixels).toString("base64")}"), (c) => c.charCodeAt(0));
      const chosen = new DataTransfer();
      chosen.items.add(new File([bytes], "board.png", { type: "image/png" }));
      ${has("[type=file]")}.files = chosen.files;
      ${has("[type=file]")}.dispatchEvent(new Event("change"));
    })()`);
    await until(
      browser,
      `location.hash === "#board=${text}" && ${has('[data-par]:not([data-par=""])')}`,
    );
  },
  // The site's own worker is loaded behind a spy, under the site's own security policy.
  async "the worker solves with the kernel"(browser, site, workerFile) {
    await browser.open(site);
    const spy = `const { Instance } = WebAssembly;
      WebAssembly.Instance = function (...args) { const made = new Instance(...args); postMessage("kernel"); return made; };
      importScripts("${site}${workerFile}");`;
    const start = {
      game: "flood",
      width: 3,
      height: 3,
      cells: [1, 1, 1, 1, 2, 3, 2, 1, 2],
      start: 0,
      colors: 4,
    };
    await browser.evaluate(`(() => {
      const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(spy)}])));
      window.heard = [];
      worker.onmessage = ({ data }) => heard.push(data);
      worker.postMessage(${JSON.stringify({ id: 1, job: { task: "solve", start, moves: [], timeLimit: 5 } })});
    })()`);
    await until(browser, 'heard.includes("kernel") && heard.at(-1).value?.lowerBound === 3');
  },
};

export async function main() {
  await build();
  const workerFile = /assets\/worker-[\w-]+\.js/.exec(readFileSync("dist/site/sw.js", "utf8"))[0];
  const site = await serveSite("dist/site", 0);
  let [passed, failed] = [0, 0];
  for (const open of [openFirefox, openWebKit]) {
    const browser = await open();
    for (const [name, check] of Object.entries(CHECKS)) {
      try {
        await check(browser, site.url, workerFile);
        console.log(`ok      ${browser.name}: ${name}`);
        passed++;
      } catch (error) {
        const picture = `test-results/other-browsers-${++failed}.png`;
        mkdirSync("test-results", { recursive: true });
        writeFileSync(picture, await browser.screenshot(), "base64");
        console.log(`FAILED  ${browser.name}: ${name}\n${error}\nSee ${picture}`);
      }
    }
    await browser.close();
  }
  await site.close();
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
}
