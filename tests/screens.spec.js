// Every size of screen, and use without sight.

import { enlarge, expectFit, fitAndAxe } from "./support/checks.js";
import { FONTS, useFont } from "./support/fonts.js";
import { expect, test } from "./support/game.js";
import { LADDER, LAST_MOVES, savedGame, START } from "./support/positions.js";
import { ifThorough, LONG_GAME } from "./support/thorough.js";
import { eachMode, eachScreen, eachSheet } from "./support/tour.js";

// A walk takes 10 to 20 s. The two smallest screens always get one in German, whose words are longer: see languages.spec.js.
const SMALLEST = [[320, 568], [640, 360]];
const SIZES = [[360, 560], ...ifThorough(...SMALLEST, [390, 844], [800, 450])];
// At 400% zoom, a window of 1280x1024 is 320x256.
const ENLARGED = [[320, 568, 32], [320, 256, 16], ...ifThorough([390, 844, 32], [1280, 800, 32])];

for (const [name, sizes] of Object.entries({ wide: SIZES, narrow: ifThorough(...SMALLEST) })) {
  for (const [width, height] of sizes) {
    test(`nothing overlaps, clips or scrolls at ${width}x${height} in a ${name} font`, async ({ game, page }) => {
      await page.setViewportSize({ width, height });
      await useFont(page, FONTS[name]);
      await eachScreen(game, expectFit(page));
      await eachSheet(game, expectFit(page));
    });
  }
}

for (const [width, height] of [...SMALLEST, [390, 844], [768, 1024], [2560, 1440], ...ifThorough([844, 390], [1280, 800])]) {
  test.describe(() => {
    test.use({ viewport: { width, height }, deviceScaleFactor: 3 });

    test(`the board is sharp, and its holes are fair targets, at ${width}x${height}`, async ({ game, page }) => {
      await game.openAt(LAST_MOVES);
      await expectFit(page)("play");
      expect((await game.hole("I5").boundingBox()).width).toBeGreaterThanOrEqual(23.99);
      await game.expectPainted("red", "E5", [0.28, 0]);
      const sharpness = () => page.locator("#pieces").evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
      // A canvas holds about 4000 pixels square.
      await expect.poll(sharpness).toBeGreaterThan(Math.min(2.99, 4000 / height / 1.15));
    });
  });
}

for (const [width, height] of [[390, 844], [800, 450], [1280, 800]]) {
  test(`the board keeps its place from home to result, through a notice, at ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.openWith(savedGame("a", LAST_MOVES), { speed: "instant", level: "silly" });
    await expect(game.notice).toContainText("level");
    const places = async () => [await game.centre("A1"), await game.centre("Q1")].flatMap(({ x, y }) => [x, y].map(Math.round));
    const atHome = await places();
    await game.press("Continue");
    await game.yourMove();
    expect(await places()).toEqual(atHome);
    await game.tap("E5 D1");
    await expect(game.button("Play again")).toBeVisible();
    expect(await places()).toEqual(atHome);
  });
}

for (const [width, height, text] of ENLARGED) {
  test(`every control can be reached with ${text} px text at ${width}x${height}`, async ({ game, page }) => {
    await enlarge(page, [width, height, text]);
    await eachScreen(game, expectFit(page, { mayScrollDown: true }));
    expect(await game.status.evaluate((status) => getComputedStyle(status).fontSize)).toBe(`${text}px`);
    await eachSheet(game, expectFit(page, { mayScrollDown: true }));
  });
}

for (const [width, height] of [[320, 568], [390, 664], [390, 844]]) {
  test(`with 200% text at ${width}x${height}, the board, the status and the shelf are in view together`, async ({ game, page }) => {
    await enlarge(page, [width, height, 32]);
    await game.open({ speed: "instant" });
    await game.press("6 players", "Play");
    await game.tap("N1 M5");
    await expect(game.status).toContainText("Your move.");
    for (const part of [game.hole("A1"), game.hole("Q1"), game.status, page.locator("#shelf")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    const [status, shelf] = [await game.status.boundingBox(), await page.locator("#shelf").boundingBox()];
    expect(status.y + status.height).toBeLessThanOrEqual(shelf.y);
  });
}

for (const [width, height] of SMALLEST) {
  test(`a notice is whole, and costs the board nothing, at ${width}x${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open({ players: 6, level: "silly" });
    await expectFit(page)("notice");
    expect((await game.hole("I5").boundingBox()).width).toBeGreaterThanOrEqual(23.99);
  });
}

test("every screen and dialog fits at 1024x768, and axe finds no violation", async ({ game, page }) => {
  const check = await fitAndAxe(page);
  await eachScreen(game, check);
  await eachSheet(game, check);
  await game.openAt(`${LADDER} ; I1-H1`, { level: "silly" });
  await game.keys("t");
  await check("typing, with a notice");
  await game.press("Restart");
  await check("Restart");
});

// At 412x768 the controls have given nothing up, and have nothing to spare.
for (const [width, height] of [[412, 768], ...ifThorough(...SMALLEST, [360, 560], [390, 844], [800, 450])]) {
  test(`puzzles, lessons, reviews and house rules fit at ${width}x${height} in a wide font`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await useFont(page, FONTS.wide);
    await eachMode(game, expectFit(page));
  });
}

for (const [width, height, text] of [[320, 568, 32], ...ifThorough([320, 256, 16])]) {
  test(`puzzles, lessons, reviews and house rules can be reached with ${text} px text at ${width}x${height}`, async ({ game, page }) => {
    await enlarge(page, [width, height, text]);
    await eachMode(game, expectFit(page, { mayScrollDown: true }));
  });
}

test("puzzles, lessons, reviews and house rules fit at 1024x768, and axe finds no violation", async ({ game, page }) => {
  await eachMode(game, await fitAndAxe(page));
});

test("with forced colours, a pressed button stands out and the holes stay clear", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open();
  const background = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await background(game.button("Easy"))).not.toBe(await background(game.button("Hard")));
  expect(await background(game.button("Menu"))).toMatch(/^rgb\(/);
  expect(await background(game.hole("I5"))).toBe("rgba(0, 0, 0, 0)");
});

test("a game can be typed to its end, and every move is said", async ({ game, page }) => {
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
  await game.openAt(LONG_GAME, { seed: 1 });
  await game.keys("t");
  await game.playToEnd(async (from, to) => {
    await type(from < "I" ? `${from}-${to}` : `${from} ${to}`.toLowerCase());
    await expect(game.status).toContainText(new RegExp(`(Your move\\.|win!).*You moved ${from} to ${to}`));
    await expect(game.status).toContainText(/Chipmunk moved [A-Q]\d+ to [A-Q]\d+/);
  });
});
