// Takes the README's picture, the portals' cover and the home-screen icon from the built game in dist/.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/support/chromium.js";
import { serve } from "../../tests/support/server.js";

/** Three players in mid-game, with a long chain open to the marble on L6. */
const GAME = "./../.../..../.2..42.4...4./2...2.4.0..4/...22.244../..2....2../2.......4/4.....0.4./....000..../....00....../............./..../.../00/0 2 34 ; G4-G6 G9-E7";

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];

/**
 * @param {string} path
 * @param {number} width
 * @param {number} height
 * @param {boolean} [isBare] Whether to leave the controls out.
 */
async function photograph(path, width, height, isBare) {
  const page = await browser.newPage({ viewport: { width, height }, bypassCSP: true });
  await page.goto(`${site.url}?${new URLSearchParams({ game: GAME })}`);
  // Painting gives a canvas its size.
  await page.locator("#scenery[width]").waitFor();
  await page.locator("[data-hole=L6]").click();
  await page.locator("[data-hole=H7]").hover();
  if (isBare) await page.addStyleTag({ content: "#controls, #toolbar { visibility: hidden; }" });
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
  await page.screenshot({ path, quality: 86 });
}

await photograph("docs/game.jpg", 1280, 800);
await photograph("docs/cover.jpg", 1920, 1080, true);

const icon = await browser.newPage({ viewport: { width: 180, height: 180 } });
await icon.setContent(`<body style="margin: 22px; background: #edce96">${readFileSync("www/icon.svg", "utf8")}`);
await icon.screenshot({ path: "www/offline/touch-icon.png" });

await Promise.all([browser.close(), site.stop()]);
