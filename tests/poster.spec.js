// The poster, which stands in for the game while its module downloads.

import { expect, test } from "./support/game.js";

/** Goes somewhere while the module is held back, and gives the function that lets it through. */
async function withoutModule(page, go) {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/tamarack-ui_bg.wasm", (route) => released.then(() => route.continue()), { times: 1 });
  await go({ waitUntil: "commit" });
  await expect(page.locator("#poster #board")).toBeVisible();
  return release;
}

/** In pixels. The lines about the rival, which the poster cannot know, may wrap and push Play a little. */
const SLACK = { h1: 1, "#wood": 1, "#play": 8 };

const visit = ({ page, site }, rest = "") => withoutModule(page, (options) => page.goto(site + rest, options));
const loadingLine = (page) => page.getByText("Spreading the blanket");

test("the camp and its title show before the game arrives", async ({ game, page }) => {
  const pictures = ["board.svg", "marbles.svg", "camp-landscape.webp"];
  const arrived = Promise.all(pictures.map((name) => page.waitForResponse((file) => file.url().endsWith(name) && file.ok())));
  await visit(game);
  await arrived;
  await expect(page.getByRole("heading", { name: "Tamarack Lake" })).toBeVisible();
  await expect(loadingLine(page)).toBeVisible();
  await expect(page.locator("#wood")).toHaveCSS("background-image", /board\.svg/);
});

test("the game takes the poster's place without a jump, on any screen", async ({ game, page }) => {
  const screens = [[320, 568], [360, 640], [390, 664], [390, 844], [768, 1024], [640, 360], [800, 450], [1280, 800], [1920, 1080], [280, 500]];
  async function placesOnEachScreen() {
    const places = [];
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      for (const part of Object.keys(SLACK)) places.push({ part, screen: `${width}×${height}`, box: await page.locator(part).boundingBox() });
    }
    return places;
  }
  const release = await visit(game);
  const before = await placesOnEachScreen();
  release();
  await game.loaded();
  const after = await placesOnEachScreen();
  const hasJumped = ({ part, box }, index) => Object.keys(box).some((length) => Math.abs(box[length] - after[index].box[length]) > SLACK[part]);
  expect(before.filter(hasJumped)).toEqual([]);
});

test("a press of Play before the game arrives is kept", async ({ game, page }) => {
  const release = await visit(game);
  await game.press("Play");
  await expect(page.getByText("Your game starts")).toBeVisible();
  release();
  await game.yourMove();
  await game.tap("N1 M5");
  await game.expectMarble("M5");
});

test("so is a press that is under way as it arrives", async ({ game, page }) => {
  const release = await visit(game);
  await page.evaluate(() => {
    const { instantiateStreaming } = WebAssembly;
    window.hasModule = false;
    WebAssembly.instantiateStreaming = (...source) => instantiateStreaming(...source).finally(() => setTimeout(() => (window.hasModule = true)));
  });
  await game.button("Play").hover();
  await page.mouse.down();
  release();
  await page.waitForFunction(() => window.hasModule);
  await page.mouse.up();
  await game.yourMove();
});

test("Play keeps the focus", async ({ game }) => {
  const release = await visit(game);
  await game.keys("Tab");
  release();
  await game.loaded();
  await expect(game.button("Play")).toBeFocused();
});

for (const rest of ["?players=3", "?puzzle=daily", "#game=A"]) {
  test(`there is no Play at ${rest}`, async ({ game, page }) => {
    await visit(game, rest);
    await expect(loadingLine(page)).toBeVisible();
    await expect(game.button("Play")).toBeHidden();
  });
}

test("there is no Play when a reload goes back to a game, or when a game waits", async ({ game, page, context }) => {
  await game.open();
  await game.press("Play");
  await game.yourMove();
  const release = await withoutModule(page, (options) => page.reload(options));
  await expect(game.button("Play")).toBeHidden();
  release();
  await game.tap("N1 M5");
  await game.expectMarble("M5");

  const otherTab = await context.newPage();
  await visit({ page: otherTab, site: game.site });
  await expect(otherTab.getByRole("button", { name: "Play" })).toBeHidden();
});
