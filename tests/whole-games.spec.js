// From the start screen to the result panel.

import { expect, PHONE, test } from "./support/game.js";
import { savedGame } from "./support/positions.js";
import { LONG_GAME, THOROUGH } from "./support/thorough.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game by tapping, then another with the camper opening", async ({ game }) => {
    await game.open({ speed: "instant", seed: 1 });
    await game.press("2 players", "Easy", "Play");
    await expect(game.status).toContainText("Your move. Get your ten red marbles to the top");
    const moves = await game.playToEnd();
    await expect(game.status).toContainText(new RegExp(`You win! .* in ${moves} moves`));
    await game.press("Menu", "New game", "Play second");
    await expect(game.status).toContainText(/Your move.*Chipmunk moved/);
  });

  test("a whole game with six players", async ({ game, page }) => {
    await game.open({ speed: "instant", seed: 2 });
    await game.press("6 players", "Medium", "Play");
    await game.playToEnd();
    await expect(page.getByRole("list", { name: "Ranking" }).getByRole("listitem")).toHaveCount(6);
    await expect(game.button("Play second")).toBeHidden();
    await game.press("Play again");
    await game.yourMove();
    expect(Object.keys(await game.marbles())).toHaveLength(6);
  });
});

test("a game to its end by dragging, with animation", async ({ game }) => {
  await game.openAt(LONG_GAME, { speed: "fast", seed: 3 });
  await game.playToEnd((from, to) => game.drag(from, to));
  await expect(game.button("Play again")).toBeVisible();
  await game.press("Undo");
  await game.yourMove();
});

test("a game to its end by keyboard alone", async ({ game, page }) => {
  const focusedName = () => page.evaluate(() => document.activeElement.dataset.hole ?? document.activeElement.textContent);
  const pressUntil = async (key, name) => {
    for (let presses = 0; (await focusedName()) !== name; presses++) {
      expect(presses).toBeLessThan(60);
      await game.keys(key);
    }
  };
  await game.openWith(THOROUGH ? {} : savedGame("a", LONG_GAME), { speed: "instant", seed: 4 });
  await pressUntil("Tab", THOROUGH ? "Play" : "Continue");
  await game.keys("Enter");
  await game.playToEnd(async (from, to) => {
    await pressUntil("n", from);
    await game.keys("Enter");
    await pressUntil("n", to);
    await game.keys("Space e");
  });
  await game.keys("Tab");
  await expect(game.view.locator("#result .primary")).toBeFocused();
  await game.keys("Enter");
  await game.yourMove();
});
