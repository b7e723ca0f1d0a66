// Times the solver page on a phone's screenshots and photos, and checks each reading.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { range } from "../src/core/grid.ts";
import { gamePath } from "../src/puzzles/names.ts";
import { photograph, screenshot } from "../test/draw.ts";
import { toJpeg, toPng } from "../test/encode.ts";

const PHONE: [number, number] = [1170, 2532];
const CAMERA: [number, number] = [3024, 4032];
const PICTURES = 5;

/** Milliseconds from choosing a file until an answer, a question or a refusal is painted. */
function watch(): Promise<number> {
  const isAnswered = () =>
    document.querySelector(".check:not([hidden])") &&
    document.querySelector(".verdict h2")?.textContent;
  const stops = "[role=alert], dialog[open]";
  return new Promise((done) => {
    const onChosen = () => {
      const began = performance.now();
      const changes = new MutationObserver(() => {
        if (!isAnswered() && !document.querySelector(stops)) return;
        changes.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
      });
      changes.observe(document.body, { subtree: true, attributes: true, childList: true });
    };
    addEventListener("change", onChosen, { capture: true });
  });
}

/** Milliseconds for each picture: on the clock, of CPU in all threads, and of CPU in the main one. */
export async function timePictures(
  browser: Browser,
  url: string,
  game: Parameters<typeof screenshot>[0],
  isPhoto: boolean,
) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const of = (metric: string) => metrics.find(({ name }) => name === metric)!.value * 1000;
    return { all: of("ProcessTime"), main: of("ThreadTime") };
  };
  const folder = await mkdtemp(join(tmpdir(), "fewest-bench-"));
  const file = join(folder, isPhoto ? "photo.jpg" : "phone.png");
  const times = { clock: [] as number[], all: [] as number[], main: [] as number[] };
  let exact = 0;
  for (const seed of range(PICTURES)) {
    const { pixels, text } = screenshot(game, `phone ${seed}`, PHONE);
    await writeFile(
      file,
      isPhoto ? toJpeg(photograph(pixels, `${seed}`, CAMERA), 90) : toPng(pixels),
    );
    await page.goto(`${url}${gamePath(game)}solver/?${seed}#board=01/10`);
    await page.waitForSelector("[data-answer]");
    const before = await spent();
    const [clock] = await Promise.all([
      page.evaluate(watch),
      page.setInputFiles("[type=file]", file),
    ]);
    const after = await spent();
    const isRead = page.waitForURL(({ hash }) => hash === `#board=${text}`, { timeout: 3000 });
    if (
      await isRead.then(
        () => true,
        () => false,
      )
    )
      exact++;
    times.clock.push(clock);
    times.all.push(after.all - before.all);
    times.main.push(after.main - before.main);
  }
  await page.close();
  await rm(folder, { recursive: true });
  return { ...times, exact };
}
