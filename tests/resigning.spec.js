// Resigning from the Menu.

import { expect, Game, test } from "./support/game.js";
import { START } from "./support/positions.js";

async function resign(game) {
  await game.pressApart("Menu", "Resign");
  await expect(game.dialog).toContainText("This cannot be undone");
  await game.pressApart("Resign");
}

test("against a camper, Resign asks first, ends the game, and that outlasts a reload", async ({ game }) => {
  await game.openAt(`${START} ; N1-M5 D1-E5`);
  await game.pressApart("Menu", "Resign", "Cancel");
  await game.yourMove();
  await resign(game);
  await expect(game.focused()).toContainText("You gave up.");
  await game.reload();
  await expect(game.status).toContainText("You gave up.");
});

test("by link, the friend who opens a resignation has won", async ({ game, browser }) => {
  const sharedLink = (sender) => sender.page.evaluate(() => location.href);
  await game.page.goto(`${game.site}#game=10032323WH0Bw3e7BGMo`);
  await game.yourMove();
  await resign(game);
  await expect(game.status).toContainText("Tap Share");
  const friend = new Game(await browser.newPage(), game.site);
  await friend.page.goto(await sharedLink(game));
  await expect(friend.status).toContainText("You win! Blue gave up.");
  await friend.page.close();
});
