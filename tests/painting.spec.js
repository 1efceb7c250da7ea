// The board is painted, and the page's words keep up with it.

import { expect, PHONE, test } from "./support/game.js";
import { LADDER } from "./support/positions.js";

const ON_MARBLE = [0.28, 0];

async function expectPaintedBoard(game) {
  await game.expectPainted("red", "I1", ON_MARBLE);
  for (const layer of ["wood", "scenery"]) await expect.poll(async () => (await game.painted("I9", [0, 0], layer))[3]).toBe(255);
}

const SIGNALS = {
  contextrestored: () => document.querySelector("canvas").dispatchEvent(new Event("contextrestored")),
  visibilitychange: () => document.dispatchEvent(new Event("visibilitychange")),
  pageshow: () => dispatchEvent(new Event("pageshow")),
};

test("the Help's diagrams outlast a collection of garbage, and canvases that the browser has emptied are painted again", async ({ game, page }) => {
  await game.openAt(LADDER);
  await game.press("Help");
  await expect.poll(() => game.paintedDiagrams()).toBe(6);
  await page.requestGC();
  expect(await game.paintedDiagrams()).toBe(6);
  for (const [name, signal] of Object.entries(SIGNALS)) {
    await test.step(`after ${name}`, async () => {
      await page.locator("canvas").evaluateAll((canvases) => canvases.forEach((canvas) => canvas.getContext("2d").reset()));
      expect([await game.paintedDiagrams(), await game.painted("I1", ON_MARBLE)]).toEqual([0, [0, 0, 0, 0]]);
      await page.evaluate(signal);
      await expect.poll(() => game.paintedDiagrams()).toBe(6);
      await expectPaintedBoard(game);
    });
  }
  await game.press("Close");
  await game.tap("I1");
  await game.expectPainted("white", "H1");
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

for (const [pointer, screen] of [["finger", PHONE], ["mouse", {}]]) {
  test.describe(() => {
    test.use(screen);

    test(`the words are up to date as soon as a ${pointer}, a key or a button is let go`, async ({ game }) => {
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
  });
}
