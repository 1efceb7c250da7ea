// The board is painted, and the page keeps up with it, whatever becomes of the painter's worker.

import { expect, PHONE, test } from "./support/game.js";
import { LADDER } from "./support/positions.js";

const ON_MARBLE = [0.28, 0];
const painterOf = (page) => page.workers().find((worker) => worker.url().endsWith("site.js"));

async function expectLiveBoard(game) {
  await game.expectPainted("red", "I1", ON_MARBLE);
  await game.tap("I1");
  await game.expectPainted("white", "H1");
  for (const layer of ["wood", "scenery"]) await expect.poll(async () => (await game.painted("I9", [0, 0], layer))[3]).toBe(255);
}

test("a worker paints the board, and its rehearsal stores nothing", async ({ game, page }) => {
  await page.addInitScript(() => delete CanvasRenderingContext2D.prototype.fill);
  await game.openAt(LADDER);
  await expectLiveBoard(game);
  // Timers of one length run in order.
  await painterOf(page).evaluate(() => new Promise((rehearsed) => setTimeout(rehearsed, 500)));
  expect(painterOf(page)).toBeDefined();
  expect(await game.stored()).toEqual({});
});

for (const [what, script] of [
  ["cannot be loaded", null],
  ["fails as it starts", "onmessage = () => { throw new Error('broken'); };"],
  ["never answers", ""],
]) {
  test(`the page paints if the painter's worker ${what}`, async ({ game, page }) => {
    let requests = 0;
    await page.route("**/site.js", (route) => {
      if (requests++ === 0) return route.continue();
      return script === null ? route.abort() : route.fulfill({ contentType: "text/javascript", body: script });
    });
    await game.openAt(LADDER);
    await expectLiveBoard(game);
    expect(requests).toBe(2);
  });
}

test("the page takes over from a painter that breaks in mid-game", async ({ game, page }) => {
  await game.openAt(LADDER);
  await game.expectPainted("red", "I1", ON_MARBLE);
  await game.press("Help", "Close");
  await painterOf(page).evaluate(() => delete OffscreenCanvasRenderingContext2D.prototype.clearRect);
  await expectLiveBoard(game);
  await game.press("Help");
  await expect.poll(() => game.paintedDiagrams()).toBe(6);
});

test("canvases that the browser has emptied are painted again", async ({ game, page }) => {
  await page.addInitScript(() => delete window.OffscreenCanvas.prototype.oncontextrestored);
  await game.openAt(LADDER);
  await game.expectPainted("red", "I1", ON_MARBLE);
  await page.locator("main canvas").evaluateAll((canvases) => {
    for (const canvas of canvases) canvas.getContext("2d").reset();
    canvases[0].dispatchEvent(new Event("contextrestored"));
  });
  await expectLiveBoard(game);
});

test("a marble that is dragged off the board stays in sight at its edge", async ({ game, page }) => {
  await game.openAt(LADDER);
  await game.pointAt("I1");
  await page.mouse.down();
  await page.mouse.move(5, (await game.centre("I1")).y, { steps: 3 });
  await game.expectPainted("red", "I1", [-2.4, -0.3]);
  await page.mouse.up();
  await game.expectPainted("red", "I1", ON_MARBLE);
});

test("the ring of the focus shows for keys, and not for taps", async ({ game }) => {
  await game.openAt(LADDER);
  await game.tap("I1");
  await expect(game.focused()).toHaveCSS("outline-style", "none");
  await game.keys("ArrowRight");
  await expect(game.hole("I2")).toHaveCSS("outline-style", "solid");
  await game.tap("L1");
  await expect(game.hole("L1")).toBeFocused();
  await expect(game.hole("L1")).toHaveCSS("outline-style", "none");
});

const SCHEDULERS = {
  "no scheduler": () => delete window.scheduler,
  "a scheduler that holds its tasks back": () => (window.scheduler.postTask = () => new Promise(() => {})),
};

for (const [pointer, screen] of [["finger", PHONE], ["mouse", {}]]) {
  test.describe(() => {
    test.use(screen);

    for (const [scheduler, script] of Object.entries(SCHEDULERS)) {
      test(`the words are up to date as soon as a ${pointer}, a key or a button is let go, with ${scheduler}`, async ({ game, page }) => {
        await page.addInitScript(script);
        await game.openAt(LADDER, { speed: "normal" });
        for (const putDown of [() => game.keys("Escape"), () => game.press("Hint")]) {
          await game.tap("I1");
          expect(await game.named(/In hand/)).toBe("I1");
          await putDown();
          expect(await game.named(/In hand/)).toBe("");
        }
        await game.tap("I1 I3");
        expect(await game.status.textContent()).toContain("Hop again");
      });
    }
  });
}
