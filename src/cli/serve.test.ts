import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { type Site, serveSite } from "./serve.ts";

const folder = mkdtempSync(join(tmpdir(), "fewest-serve-"));
const root = join(folder, "site");
let site: Site;

beforeAll(async () => {
  mkdirSync(join(root, "game"), { recursive: true });
  mkdirSync(join(root, "assets"));
  const files = {
    "assets/app-1.js": "2",
    "index.html": "home",
    "404.html": "lost",
    "game/index.html": "game",
    "a b.js": "1",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  writeFileSync(join(folder, "site-private.txt"), "private");
  symlinkSync(join(folder, "site-private.txt"), join(root, "link.txt"));
  site = await serveSite(root, 0);
});

afterAll(async () => {
  vi.unstubAllEnvs();
  await site.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path as it is written. */
function rawGet(path: string) {
  return new Promise<{ status?: number; location?: string }>((resolve, reject) => {
    get(site.url, { path }, (response) => {
      resolve({ status: response.resume().statusCode, location: response.headers.location });
    }).on("error", reject);
  });
}

test("only an asset that exists may be cached", async () => {
  const replies = ["assets/app-1.js", "assets/app-2.js", "game/"].map((at) => fetch(site.url + at));
  const rules = (await Promise.all(replies)).map(({ headers }) => headers.get("cache-control"));
  expect(rules).toEqual(["max-age=31536000, immutable", "no-cache", "no-cache"]);
});

test("it serves files with their types, compressed, on this machine only", async () => {
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(`${site.url}game/?a=b`)).text()).toBe("game");
  const { headers } = await fetch(`${site.url}a b.js`);
  expect(headers.get("content-type")).toMatch(/^text\/javascript/);
  expect(headers.get("content-encoding")).toBe("gzip");
});

test("a folder without its slash is redirected, and never to another host", async () => {
  expect(await rawGet("/game?a=b")).toEqual({ status: 301, location: "/game/?a=b" });
  expect(await rawGet("//game")).toEqual({ status: 301, location: "/game/" });
});

test("a missing page gets 404.html, and a POST gets 405", async () => {
  const response = await fetch(`${site.url}nowhere/`);
  expect([response.status, await response.text()]).toEqual([404, "lost"]);
  expect((await fetch(site.url, { method: "POST" })).status).toBe(405);
});

test.each(["/../site-private.txt", "/%2e%2e%2fsite-private.txt", "/link.txt", "/..", "/%00", "/%"])(
  "%s is not found",
  async (path) => {
    expect((await rawGet(path)).status).toBe(404);
  },
);

test("a taken port is an error if it was passed, and a starting point if it came from PORT", async () => {
  const { port } = new URL(site.url);
  await expect(serveSite(root, Number(port))).rejects.toThrow(`Port ${port} is in use.`);
  vi.stubEnv("PORT", port);
  const next = await serveSite(root);
  await next.close();
  expect(Number(new URL(next.url).port)).toBeGreaterThan(Number(port));
});
