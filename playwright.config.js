import { defineConfig } from "@playwright/test";
import { shellOptions } from "./tests/support/chromium.js";
import { THOROUGH } from "./tests/support/thorough.js";

/**
 * With no memory for tiles, Chromium still lays the page out and paints its canvases, but turns little of it into the
 * window's pixels, which no test reads. That saves a sixth of its time, and spoils screenshots.
 */
const UNDRAWN = THOROUGH ? [] : ["--force-gpu-mem-available-mb=1"];
const launchOptions = { ...shellOptions, args: [...shellOptions.args, ...UNDRAWN] };

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  // One more than two cores, since a test spends much of its time waiting for frames and timers.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because these only bound a failure: every wait is for a condition.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, viewport: { width: 1280, height: 800 }, actionTimeout: 20_000, serviceWorkers: "block" },
});
