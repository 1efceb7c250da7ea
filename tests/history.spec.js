// Back and reload, and the history and scrolling that belong to a host.

import { expect, Game, test as base } from "./support/game.js";
import { LAST_MOVES, savedGame, START } from "./support/positions.js";
import { documented, serve } from "./support/server.js";
import { holdQuestions } from "./support/worker.js";

const test = base.extend({
  /** Frames the site by the documented snippet, in a tall page of another. */
  embed: async ({ page, site }, use) => {
    let address;
    const snippet = () => documented("html").replace(/src="[^"]*"/, `src="${address}"`);
    const host = await serve(() => `<body style="height: 4000px">${snippet()}`, { policy: null });
    await use(async (query) => {
      address = `${site}?${new URLSearchParams({ speed: "instant", ...query })}`;
      await page.goto(host.url.replace("127.0.0.1", "localhost"));
      const game = new Game(page, site, page.frameLocator("#game"));
      await game.loaded();
      return game;
    });
    await host.stop();
  },
});

test.beforeEach(({ page }) => holdQuestions(page));

async function reviewAWin(game) {
  await game.openWith(savedGame("a", `${LAST_MOVES} ; E5-E4 M5-M4 E4-E5 M4-M5`));
  await game.press("Continue");
  await game.tap("E5 D1");
  await game.press("Review");
  await expect(game.button("Done")).toBeVisible();
}

test("Back closes a sheet, then the review, and only then leaves", async ({ game, page }) => {
  await reviewAWin(game);
  await game.press("More");
  await expect(game.dialog).toBeVisible();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await expect(game.button("Done")).toBeVisible();
  await page.goBack();
  await expect(game.button("Play again")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/licences\.txt$/);
});

test("sheets that were closed by their buttons cost no extra Back", async ({ game, page }) => {
  await game.openWith({});
  await game.press("Menu", "Settings", "Close", "Campers", "Close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/licences\.txt$/);
});

test("a reload keeps a review open, and Back still closes it", async ({ game, page }) => {
  await reviewAWin(game);
  await page.reload();
  await expect(game.button("Done")).toBeVisible();
  await page.goBack();
  await expect(game.status).toContainText("You win!");
  await expect(game.button("Done")).toBeHidden();
});

test("in a frame, sheets, reviews and games by link add nothing to the host's history", async ({ embed, page }) => {
  const game = await embed({ game: `${LAST_MOVES} ; E5-D1` });
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await game.press("Review", "Done", "Menu", "New game", "Friends", "Play by link");
  await game.tap("N1 M5");
  await game.press("Share", "Close", "Menu", "New game");
  await expect(game.button("Play")).toBeVisible();
  expect(await entries()).toBe(before);
});

test("in a frame, the move list scrolls by wheel and keys, and the host stays still at its ends", async ({ embed, page }) => {
  const game = await embed({ game: `${START} ;${" N1-M5 D1-E5 M5-N1 E5-D1".repeat(14)}` });
  const list = game.view.locator("#move-list");
  if (!(await list.isVisible())) await game.press("Move list");
  const above = () => list.evaluate((list) => list.scrollTop);
  const below = () => list.evaluate((list) => Math.floor(list.scrollHeight - list.clientHeight - list.scrollTop));
  expect(await above()).toBeGreaterThan(0);
  await list.hover();
  await page.mouse.wheel(0, -5000);
  await expect.poll(above).toBe(0);
  await list.getByRole("button").first().press("End");
  await expect.poll(below).toBeLessThanOrEqual(0);
  await game.keys("End PageDown ArrowDown");
  await page.mouse.wheel(0, 500);
  // By the time this has scrolled the list, the host would have moved.
  await game.keys("PageUp PageUp");
  await expect.poll(below).toBeGreaterThan(50);
  await game.keys("Space");
  await expect(game.status).toContainText(/Move \d+ again/);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
