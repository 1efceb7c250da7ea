// The game in the other two engines. Screenshots are left in test-results/.

import { writeFileSync } from "node:fs";
import { EngineGame } from "./support/engine-game.js";
import { ENGINES } from "./support/engines.js";
import { test as base, expect, OVER } from "./support/game.js";
import { startHost } from "./support/host.js";
import { goodMove } from "./support/lab.js";
import { COLOURS, readPixel } from "./support/pixels.js";
import { MISSED_WIN } from "./support/positions.js";
import { expectOneDownload } from "./support/preload.js";
import { LONG_GAME } from "./support/thorough.js";

const test = base.extend({
  engine: ["", { option: true }],
  game: async ({ engine, site }, use) => {
    const browser = await ENGINES[engine]();
    await use(new EngineGame(browser, site));
    await browser.close();
  },
});

async function dragAndReload(game) {
  await game.open();
  await game.press("Play");
  await game.expectStatus(/Your move/);
  await game.drag("N1", "M5");
  await game.expectMarble("M5");
  await game.expectStatus(/Your move\. Chipmunk moved/);
  const marbles = await game.marbles();
  await game.browser.reload();
  await game.expectStatus(/Your move/);
  expect(await game.marbles()).toEqual(marbles);
}

async function moveAndUndoByKeys(game) {
  await game.open({ players: 2 });
  await game.expectStatus(/Your move/);
  await game.browser.run('document.querySelector("[data-hole=N1]").focus()');
  await game.keys("ArrowRight Enter n Enter");
  await game.expectStatus(/Your move\. Chipmunk moved/);
  expect((await game.marbles())[0]).toMatch(/^M[67] N1 N3 /);
  await game.keys("u");
  await game.expectMarble("N2");
}

async function review(game) {
  await game.open({ game: MISSED_WIN });
  await game.press("Menu", "Review");
  await game.expectStatus(/You wasted/);
  await game.keys("Home");
  await game.expectStatus(/Move 41: a mistake\. This cut the chance of winning/);
  await game.press("Next move");
  await game.expectStatus(/Chipmunk played M5 to M4/);
  await game.expectMarble("E4");
  await game.keys("ArrowRight");
  await game.expectStatus(/Move 42\b.*E4 to E5/);
  await game.press("Done");
  await game.expectStatus(/Your move/);
  await game.expectMarble("E5");
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(`in ${engine}`, () => {
    test.use({ engine });

    test("a game is played to its end by mouse", async ({ game }, info) => {
      test.slow();
      await game.open({ game: LONG_GAME });
      for (let round = 0; ; round++) {
        await game.expectStatus(new RegExp(`Your move|${OVER.source}`));
        if (OVER.test(await game.status())) break;
        const [from, to] = goodMove(await game.marbles(), round);
        await game.press(from);
        if (round === 3) writeFileSync(info.outputPath("playing.png"), await game.browser.screenshot());
        await game.press(to);
        await game.expectMarble(to);
        if ((await game.status()).includes("Hop again")) await game.press("End turn");
      }
      expect(await game.status()).toContain("You win!");
      await expect.poll(async () => COLOURS.red(await game.browser.run(`(${readPixel})(["A1", [0.28, 0], "pieces"])`))).toBe(true);
      writeFileSync(info.outputPath("result.png"), await game.browser.screenshot());
    });




    // These share a test, since starting the browser takes longer than any of them.
    test("drags, reloads, keys, the review and the preload work", async ({ game }) => {
      await test.step("a marble is dragged, and a reload keeps the game", () => dragAndReload(game));
      await test.step("a move is made and taken back by keys", () => moveAndUndoByKeys(game));
      await test.step("a game is reviewed", () => review(game));
      await test.step("the preloaded module is downloaded once", () => expectOneDownload(game, () => game.expectStatus(/Your move/)));
    });

    test("an update arrives with the next visit, and then plays offline", async ({ game }) => {
      const host = await startHost();
      game.site = host.url;
      const visit = async () => {
        await game.open({ first: "camper" });
        await game.expectStatus(/Your move/);
        return game.browser.run("document.head.innerHTML");
      };
      try {
        await visit();
        await expect.poll(() => game.browser.run("navigator.serviceWorker.controller?.state")).toBe("activated");
        host.folder = "assets-01";
        expect(await visit()).toContain("assets-01");
      } finally {
        await host.stop();
      }
      expect(await visit()).toContain("assets-01");
    });
  });
}
