import { defineConfig } from "@playwright/test";
import { LEAN, launchOptions } from "./scripts/chromium.ts";

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: launchOptions(LEAN),
    viewport: { width: 390, height: 844 },
    locale: "en-US",
    timezoneId: "UTC",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
});
