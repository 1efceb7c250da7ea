// A whole game in the other two engines. Screenshots are left in test-results/.

import { writeFileSync } from "node:fs";
import { ENGINES } from "./support/engines.js";
import { expect, OVER, test } from "./support/game.js";
import { COLOURS, readPixel } from "./support/pixels.js";
import { goodMove, readMarbles } from "./support/lab.js";

for (const [name, start] of Object.entries(ENGINES)) {
  test(`a whole game in ${name}`, async ({ site }, info) => {
    test.slow();
    const browser = await start();
    const status = () => browser.run('document.querySelector("[role=status]").textContent');
    const click = async (selector) => {
      const bounds = () => browser.run(`document.querySelector('${selector}')?.getBoundingClientRect().toJSON()`);
      await expect.poll(async () => (await bounds())?.width ?? 0).toBeGreaterThan(0);
      const { x, y, width, height } = await bounds();
      await browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
    };
    try {
      await browser.open(`${site}?speed=instant&seed=1`);
      await click("#play");
      for (let round = 0; ; round++) {
        await expect.poll(status).toMatch(new RegExp(`Your move|${OVER.source}`));
        if (OVER.test(await status())) break;
        const [from, to] = goodMove(await browser.run(`(${readMarbles})()`), round);
        await click(`[data-hole="${from}"]`);
        if (round === 12) writeFileSync(info.outputPath("playing.png"), await browser.screenshot());
        await click(`[data-hole="${to}"]`);
        await expect.poll(() => browser.run(`document.querySelector('[data-hole="${to}"]').dataset.seat`)).toBe("0");
        if ((await status()).includes("Hop again")) await click("#end-turn");
      }
      expect(await status()).toContain("You win!");
      await expect.poll(async () => COLOURS.red(await browser.run(`(${readPixel})(["A1", [0.28, 0], "pieces"])`))).toBe(true);
      writeFileSync(info.outputPath("result.png"), await browser.screenshot());
    } finally {
      await browser.close();
    }
  });
}
