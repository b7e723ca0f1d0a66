import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell runs the tests in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const ON_A_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
const INSTALLERS = [
  "npx playwright install chromium --no-shell",
  "apt-get update && apt-get install --yes chromium chromium-headless-shell",
];

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed(): string | undefined {
  const known = [ON_A_MAC, chromium.executablePath()];
  return process.env.CHROME_PATH || (onPath(...NAMES) ?? known.find(existsSync));
}

/** The system's Chrome or Chromium. If there is none, installs Playwright's, or else Debian's. */
export function findChromium(): string {
  for (const installer of INSTALLERS) {
    if (installed()) break;
    try {
      execSync(installer, { stdio: "inherit" });
    } catch {
      console.error(`This did not work: ${installer}`);
    }
  }
  const path = installed();
  if (!path)
    throw new Error("No browser was found. Install Chrome or Chromium, or set CHROME_PATH.");
  return path;
}

// Chromium builds its address bar's popups for every window, which costs more than most tests do.
// This flag replaces Playwright's own, so the features that Playwright turns off are listed again.
const UNWANTED_FEATURES = `WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess
  AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync AvoidCorsURLLoaderRestartOnRedirect
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
  SkipListAccountsWithoutGaiaCookies ThirdPartyStoragePartitioning`.split(/\s+/);

/** Fewer processes and threads, which saves the tests a sixth of their time. */
export const LEAN = {
  without: ["RenderDocument", "ProactivelySwapBrowsingInstance"],
  flags: [
    "--in-process-gpu",
    "--disable-site-isolation-trials",
    // The second is Playwright's, which this flag would replace.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
  ],
};

export function launchOptions({ without = [], flags = [] }: Partial<typeof LEAN> = {}) {
  const features = `--disable-features=${[...UNWANTED_FEATURES, ...without]}`;
  return { executablePath: findChromium(), args: ["--disable-gpu", features, ...flags] };
}
