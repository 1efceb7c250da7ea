// The first visit: its size, and failed downloads.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, Game, test } from "./support/game.js";
import { expectOneDownload } from "./support/preload.js";
import { DIST, serve } from "./support/server.js";

// Gzipped. They only guard against accidents.
const FIRST_MOVE_BYTES = 700_000;
const WHOLE_SITE_BYTES = 2_500_000;

const total = (sizes) => [...sizes].reduce((sum, size) => sum + size);

test("what is downloaded before the first move fits the budget", async ({ page }) => {
  const site = await serve();
  const game = new Game(page, site.url);
  await game.open();
  await game.press("Play");
  await game.yourMove();
  await site.stop();
  expect(total(site.sent.values())).toBeLessThanOrEqual(FIRST_MOVE_BYTES);
  // Nothing more can arrive, so that was enough.
  await game.tap("N1 M5");
  await game.expectMarble("M5");
});

test("the whole site fits the budget", () => {
  const files = readdirSync(DIST, { recursive: true }).map((name) => join(DIST, name)).filter((path) => statSync(path).isFile());
  expect(total(files.map((path) => gzipSync(readFileSync(path)).length))).toBeLessThanOrEqual(WHOLE_SITE_BYTES);
});

test("the preloaded module is downloaded once", ({ game }) => expectOneDownload(game, () => expect(game.status).toContainText("Your move")));

for (const [file, message] of [
  ["tamarack-ui_bg.wasm", "could not be loaded"],
  ["style.css", "could not be loaded"],
  ["site.js", "the download has failed"],
]) {
  test(`a failed download of ${file} gets a plain message`, async ({ game, page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(game.site);
    await expect(page.getByText(message)).toBeVisible();
  });
}

test("a browser without WebAssembly gets a plain message", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.site);
  await expect(page.getByText("has WebAssembly switched off")).toBeVisible();
});
