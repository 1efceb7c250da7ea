import { defineConfig } from "@playwright/test";
import { shellOptions } from "./tests/support/chromium.js";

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
  use: { launchOptions: shellOptions, viewport: { width: 1280, height: 800 }, actionTimeout: 20_000, serviceWorkers: "block" },
});
