// Whether the screens of online play fit, and suit a screen reader.

import { enlarge, expectFit, fitAndAxe } from "./support/checks.js";
import { FONTS, useFont } from "./support/fonts.js";
import { eachOnline } from "./support/online-tour.js";
import { test } from "./support/online.js";
import { ifThorough } from "./support/thorough.js";

/** As in languages.spec.js. */
const TOURED = process.env.LANGUAGES?.split(" ") ?? ["de"];

async function fitAtEach(page, sizes) {
  test.slow();
  await useFont(page, FONTS.wide);
  return async (where) => {
    for (const [width, height] of sizes.reverse()) {
      await page.setViewportSize({ width, height });
      await expectFit(page)(`${where} at ${width}x${height}`);
    }
  };
}

test("online play fits at 1024x768, and axe finds no violation", async ({ game, page }) => {
  await eachOnline(game, await fitAndAxe(page));
});

for (const language of TOURED) {
  test.describe(() => {
    test.use({ language });

    test(`online play fits small screens in ${language}`, async ({ game, page }) => {
      await eachOnline(game, await fitAtEach(page, [[320, 568], [640, 360], ...ifThorough([360, 560], [412, 768], [800, 450])]));
    });
  });
}

for (const [width, height, text] of ifThorough([320, 568, 32], [320, 256, 16])) {
  test(`online play can be reached with ${text} px text at ${width}x${height}`, async ({ game, page }) => {
    await enlarge(page, [width, height, text]);
    await eachOnline(game, expectFit(page, { mayScrollDown: true }));
  });
}
