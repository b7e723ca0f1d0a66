import { afterEach, expect, test, vi } from "vitest";
import { CLASSIC } from "../puzzles/flood/classic/rules.ts";
import { createSolver } from "./client.ts";

function setUp() {
  const workers = [];
  const solver = createSolver(() => {
    workers.push({ postMessage: vi.fn(), terminate: vi.fn() });
    return workers.at(-1);
  });
  const controller = new AbortController();
  const answer = solver("solve", CLASSIC, { signal: controller.signal, timeLimit: 1 });
  const reply = (value) => workers.at(-1).onmessage({ data: { id: 1, kind: "answer", value } });
  return { workers, controller, answer, reply };
}

afterEach(() => vi.useRealTimers());

test("a worker that dies is replaced, and asked again", async () => {
  const { workers, answer, reply } = setUp();
  workers[0].onerror();
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers[1].postMessage.mock.calls).toEqual(workers[0].postMessage.mock.calls);
  reply("found");
  expect(await answer).toBe("found");
});

test("two workers that go silent give no answer, and no hang", async () => {
  vi.useFakeTimers();
  const { workers, answer } = setUp();
  vi.runAllTimers();
  expect([await answer, workers.length]).toEqual([undefined, 2]);
});

test("a cancelled question tells the worker, and its late answer is dropped", async () => {
  const { workers, controller, answer, reply } = setUp();
  controller.abort();
  reply("stale");
  expect(workers[0].postMessage).toHaveBeenLastCalledWith({ id: 1 });
  expect(await Promise.race([answer, "pending"])).toBe("pending");
});
