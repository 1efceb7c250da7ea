// Making the board easier to see: pinching it larger, and the setting.

import { expect, PHONE, test } from "./support/game.js";
import { fingers } from "./support/gestures.js";
import { COLOURS } from "./support/pixels.js";
import { LADDER } from "./support/positions.js";
import { holdQuestions } from "./support/worker.js";

test.beforeEach(async ({ game, page }) => {
  await holdQuestions(page);
  await game.openAt(LADDER);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const spacing = async (game) => (await game.centre("I2")).x - (await game.centre("I1")).x;

  /** Spreads two fingers from these holes to twice as far apart. */
  async function pinch(game, ...holes) {
    const [first, second] = await Promise.all(holes.map((name) => game.centre(name)));
    const away = (from, other) => [from, { x: from.x + (from.x - other.x) / 2, y: from.y + (from.y - other.y) / 2 }];
    await (await fingers(game.page)).slide(away(first, second), away(second, first));
    await expect(game.button("Whole board")).toBeVisible();
  }

  for (const [what, lifted, holes] of [["a marble and its mark", "", ["I1", "I3"]], ["two marks", "I1", ["I3", "I5"]]]) {
    test(`a pinch that starts on ${what} enlarges the board and not the page, and makes no move`, async ({ game, page }) => {
      const [marbles, whole] = [await game.marbles(), await spacing(game)];
      if (lifted) await game.tap(lifted);
      await pinch(game, ...holes);
      await expect.poll(() => spacing(game)).toBeGreaterThan(1.5 * whole);
      expect(await game.marbles()).toEqual(marbles);
      expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    });
  }

  test("two fingers leave the marble in hand, and its open chain, as they were", async ({ game, page }) => {
    const touch = await fingers(page);
    const pan = async (...holes) => {
      const starts = await Promise.all(holes.map((name) => game.centre(name)));
      await touch.slide(...starts.map((from) => [from, { x: from.x + 40, y: from.y - 30 }]));
    };
    await game.tap("I1");
    const marks = await game.named(/here/);
    for (const holes of [["L1", "L5"], ["I1", "G5"], ["G5", "N1"]]) {
      await pan(...holes);
      expect([await game.named(/In hand/), await game.named(/here/)], holes.join(" and ")).toEqual(["I1", marks]);
    }
    await game.tap("I3");
    await pan("I5", "I3");
    await pinch(game, "I3", "I7");
    expect(await game.named(/In hand/)).toBe("I3");
    await game.press("End turn");
    await expect(game.status).toContainText("You moved I1 to I3");
  });

  test("with large text, a drag up or down pans the enlarged board and not the page", async ({ game, page }) => {
    await page.evaluate(() => {
      document.documentElement.style.fontSize = "200%";
      dispatchEvent(new Event("resize"));
    });
    await expect(page.locator("[data-room=scrolling]")).toBeAttached();
    await pinch(game, "G4", "G8");
    const [before, from] = [await game.centre("I5"), await game.centre("H5")];
    await (await fingers(page)).slide([from, { x: from.x, y: from.y - 100 }]);
    await expect.poll(async () => (await game.centre("I5")).y).toBeLessThan(before.y - 70);
    expect(await page.locator("#game").evaluate((game) => game.scrollTop)).toBe(0);
  });

  test("the enlarged board is panned and played where it is seen, until Whole board", async ({ game, page }) => {
    const [marbles, whole] = [await game.marbles(), await game.hole("I1").boundingBox()];
    await expect(game.button("Whole board")).toBeHidden();
    await pinch(game, "G4", "G8");
    const [before, from] = [await game.centre("I1"), await game.centre("G5")];
    await (await fingers(page)).slide([from, { x: from.x + 120, y: from.y }]);
    await expect.poll(async () => (await game.centre("I1")).x).toBeGreaterThan(before.x + 80);
    expect(await game.marbles()).toEqual(marbles);

    for (const name of ["I1", "H2"]) {
      const { x, y } = await game.centre(name);
      await page.touchscreen.tap(x, y);
    }
    await expect(game.status).toContainText("You moved I1 to H2");
    await game.expectPainted("red", "H2", [0.05, 0.3]);
    await game.press("Whole board");
    await expect.poll(() => game.hole("I1").boundingBox()).toEqual(whole);
    await expect(game.button("Whole board")).toBeHidden();
  });
});

test("the focus ring shows for keys, and not after a click", async ({ game }) => {
  await game.button("Menu").press("Enter");
  await expect(game.focused()).toHaveCSS("outline-style", "solid");
  await game.press("Settings");
  await expect(game.focused()).toHaveCSS("outline-style", "none");
  await game.keys("Tab");
  await expect(game.focused()).toHaveCSS("outline-style", "solid");
});

test("Easy to see gives a plain backdrop and bolder marks, and is remembered", async ({ game, page }) => {
  /** How many of the samples along a radius of the gold ring are gold. */
  const ringWidth = async () => {
    await game.tap("I1");
    await game.expectPainted("gold", "I3", [0.36, 0]);
    const pixels = await Promise.all(Array.from({ length: 15 }, (_, step) => game.painted("I3", [0.22 + 0.02 * step, 0])));
    await game.keys("Escape");
    return pixels.filter(COLOURS.gold).length;
  };
  await expect(page.locator("#scenery")).toBeVisible();
  const usual = await ringWidth();
  await game.press("Menu", "Settings", "Easy to see", "Close");
  await expect(page.locator("#scenery")).toBeHidden();
  expect(await ringWidth()).toBeGreaterThan(usual);
  await game.reload();
  await expect(page.locator("#scenery")).toBeHidden();
  await game.press("Menu", "Settings", "Easy to see", "Close");
  await expect(page.locator("#scenery")).toBeVisible();
  await expect.poll(async () => (await game.painted("I5", [0, 0], "scenery"))[3]).toBe(255);
});
