// Every size of screen, and use without sight.

import AxeBuilder from "@axe-core/playwright";
import { layoutFaults } from "./support/fit.js";
import { expect, test } from "./support/game.js";
import { CROWDED_END, LADDER, LAST_MOVES, savedGame, START } from "./support/positions.js";

const SIZES = [[320, 568], [360, 560], [390, 844], [844, 390], [640, 360], [800, 450], [768, 1024], [1280, 800], [2560, 1440]];
const DIALOGS = [["Menu"], ["Menu", "Settings", "6 players"], ["Menu", "Statistics"], ["Menu", "Statistics", "Reset"], ["Menu", "Rules"], ["Menu", "Export"], ["Menu", "Import"], ["Menu", "Share"], ["Menu", "Paste a game"], ["Menu", "Finished games"]];

/** Goes through the start screen, play and the result, with two players and with six. */
async function eachScreen(game, check) {
  await game.openWith({ ...savedGame("a", LAST_MOVES), ...savedGame("b", CROWDED_END) });
  await check("start");
  for (const players of [2, 6]) {
    await game.press("Menu");
    await game.touch(game.dialog.getByRole("button", { name: `${players} players` }));
    await check(`play with ${players}`);
    await game.tap("E5 G3");
    await check(`a remark with ${players}`);
    await game.tap("D1");
    await expect(game.status).toContainText("You win");
    await check(`result with ${players}`);
    await game.press("Review");
    await expect(game.status).toContainText("Your best moment");
    await check(`review with ${players}`);
    await game.press("Done");
  }
}

async function eachDialog(game, check) {
  for (const buttons of DIALOGS) {
    await game.press(...buttons);
    await check(buttons.join(" > "));
    await game.keys("Escape");
    await expect(game.button("Menu")).toBeFocused();
  }
}

const expectFit = (page) => (where) => expect.poll(() => page.evaluate(layoutFaults), { message: where }).toEqual([]);

for (const deviceScaleFactor of [1, 3]) {
  for (const [width, height] of SIZES) {
    test.describe(() => {
      test.use({ viewport: { width, height }, deviceScaleFactor });

      test(`nothing overlaps, clips or scrolls at ${width}x${height}, ratio ${deviceScaleFactor}`, async ({ game, page }) => {
        await eachScreen(game, async (where) => {
          await expectFit(page)(where);
          if (!where.startsWith("play")) return;
          expect((await game.hole("I5").boundingBox()).width).toBeGreaterThanOrEqual(23.99);
          await game.expectPainted("red", "E5", [0.28, 0]);
          const sharpness = () => page.locator("#pieces").evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
          // A canvas holds about 4000 pixels square.
          await expect.poll(sharpness).toBeGreaterThan(Math.min(deviceScaleFactor - 0.01, 4000 / height / 1.15));
        });
        if (deviceScaleFactor === 1 && width * height < 250_000) await eachDialog(game, expectFit(page));
      });
    });
  }
}

for (const [width, height] of [[390, 844], [1280, 800]]) {
  test(`everything fits with text at 200% at ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await eachScreen(game, expectFit(page));
    expect(await game.status.evaluate((status) => getComputedStyle(status).fontSize)).toBe("32px");
    await eachDialog(game, expectFit(page));
  });
}

for (const [width, height] of [[320, 568], [640, 360]]) {
  test(`a notice is whole, and costs the board nothing, at ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open({ players: 6, level: "silly" });
    await expectFit(page)("notice");
    expect((await game.hole("I5").boundingBox()).width).toBeGreaterThanOrEqual(23.99);
  });
}

test("axe finds no violation on any screen or dialog", async ({ game, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const check = async (where) => {
    const { violations } = await new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`), where).toEqual([]);
  };
  await eachScreen(game, check);
  await eachDialog(game, check);
  await game.openAt(`${LADDER} ; I1-H1`, { level: "silly" });
  await game.keys("t");
  await check("typing, with a notice");
  await game.press("Restart");
  await check("Restart");
});

test("with forced colours, a pressed button stands out and the holes stay clear", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open();
  const background = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await background(game.button("Easy"))).not.toBe(await background(game.button("Hard")));
  expect(await background(game.button("Menu"))).toMatch(/^rgb\(/);
  expect(await background(game.hole("I5"))).toBe("rgba(0, 0, 0, 0)");
});

test("a whole game can be typed, and every move is said", async ({ game, page }) => {
  const type = async (text) => {
    await page.keyboard.type(text);
    await game.keys("Enter");
  };
  await game.openAt(START, { seed: 1 });
  await game.keys("t");
  await type("marbles");
  await expect(game.status).toContainText("Your marbles: N1, N2, N3, N4, O1, O2, O3, P1, P2, Q1.");
  await type("moves");
  await expect(game.status).toContainText(/14 moves.*N1 to M5, M6\. N2 to/);
  await game.playToEnd(async (from, to) => {
    await type(from < "I" ? `${from}-${to}` : `${from} ${to}`.toLowerCase());
    await expect(game.status).toContainText(new RegExp(`(Your move\\.|win!).*You moved ${from} to ${to}`));
    await expect(game.status).toContainText(/Blue moved [A-Q]\d+ to [A-Q]\d+/);
  });
});
