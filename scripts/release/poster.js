// Copies the poster's scenery from the game's own canvas. Each KB delays the game by 5 ms on a slow line, so it is coarse.

import { writeFileSync } from "node:fs";

/** www/style/poster.css knows where the board lies on screens of these sizes. */
const PICTURES = {
  "camp-portrait": { viewport: { width: 390, height: 844 }, width: 195, quality: 0.3 },
  "camp-landscape": { viewport: { width: 1280, height: 800 }, width: 512, quality: 0.3 },
};

/** Runs in the page. */
function copyScenery({ width, quality }) {
  const scenery = document.querySelector("#scenery");
  const copy = Object.assign(document.createElement("canvas"), { width, height: Math.round((width * scenery.height) / scenery.width) });
  const pen = copy.getContext("2d", { alpha: false });
  pen.imageSmoothingQuality = "high";
  pen.drawImage(scenery, 0, 0, copy.width, copy.height);
  return copy.toDataURL("image/webp", quality);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
export async function takePoster(browser, site) {
  for (const [name, { viewport, ...format }] of Object.entries(PICTURES)) {
    const page = await browser.newPage({ viewport, deviceScaleFactor: 2 });
    await page.goto(site);
    await page.locator("#scenery[width]").waitFor();
    const [, base64] = (await page.evaluate(copyScenery, format)).split(",");
    writeFileSync(`www/poster/${name}.webp`, Buffer.from(base64, "base64"));
    await page.close();
  }
}
