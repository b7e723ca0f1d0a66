// Firefox and WebKit behind the same six verbs: open, evaluate, click, type, screenshot and close.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { onPath } from "../../scripts/chromium.ts";

function need(...names) {
  const path = onPath(...names);
  if (!path) throw new Error(`${names[0]} is not on the PATH. See docs/testing.md.`);
  return path;
}

export async function openFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: need("firefox-esr", "firefox"),
  });
  const page = await browser.newPage();
  return {
    name: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function openWebKit() {
  const port = await freePort();
  const command = ["--auto-servernum", need("WebKitWebDriver"), `--port=${port}`];
  // In a group of its own, so that the display, the driver and the browser end together.
  const driver = spawn(need("xvfb-run"), command, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  process.once("exit", stop);
  driver.unref();

  let base = `http://127.0.0.1:${port}`;
  async function call(path, body, method = "POST") {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  for (
    let tries = 0;
    tries < 100 && !(await call("/status", undefined, "GET").catch(() => false));
    tries++
  ) {
    await sleep(100);
  }
  const { sessionId, capabilities } = await call("/session", { capabilities: {} });
  base += `/session/${sessionId}`;

  const ENTER = "\uE007";
  return {
    name: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => call("/url", { url }),
    evaluate: (expression) => call("/execute/sync", { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const [element] = Object.values(
        await call("/element", { using: "css selector", value: selector }),
      );
      await call(`/element/${element}/click`, {});
    },
    type(text) {
      const keys = [...text.replaceAll("\n", ENTER)];
      const actions = keys.flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return call("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: () => call("/screenshot", undefined, "GET"),
    close: () => call("", undefined, "DELETE"),
  };
}
