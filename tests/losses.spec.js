// Nothing of the player's is lost: to another tab, to full storage, to a share sheet or to a camper's turn.

import { readFileSync } from "node:fs";
import { expect, Game, test } from "./support/game.js";
import { LADDER, LAST_MOVES, savedGame } from "./support/positions.js";
import { holdQuestions } from "./support/worker.js";

const sample = (path) => readFileSync(new URL(`samples/${path}.json`, import.meta.url), "utf8").trim();

async function anotherTab(game) {
  const other = new Game(await game.page.context().newPage(), game.site);
  await other.open({ speed: "instant" });
  return other;
}

test("a setting and a game from another tab arrive at once", async ({ game }) => {
  await game.open();
  await expect(game.button("Continue")).toBeHidden();
  const other = await anotherTab(game);
  await other.press("Hard");
  await expect(game.button("Hard")).toHaveAttribute("aria-pressed", "true");
  await other.press("Play");
  await other.tap("N1 M5");
  await expect(game.button("Continue")).toBeVisible();
});

test("three tabs that win at the same instant count three wins", async ({ game }) => {
  await game.openWith({ ...savedGame("a", LAST_MOVES), ...savedGame("b", LAST_MOVES), ...savedGame("c", LAST_MOVES) });
  const tabs = [game, await anotherTab(game), await anotherTab(game)];
  for (const [place, tab] of tabs.entries()) {
    await tab.press("Menu", "Your games");
    await tab.dialog.getByRole("button", { name: /move 41/ }).nth(place).click();
    await tab.tap("E5");
    await tab.hole("D1").evaluate((hole) => ((window.signal = new BroadcastChannel("now")).onmessage = () => hole.click()));
  }
  await game.page.evaluate(() => new BroadcastChannel("now").postMessage(null));
  for (const tab of tabs) await expect(tab.status).toContainText("You win!");
  await game.press("Menu", "Statistics");
  await expect(game.dialog.locator(".tally", { hasText: "Easy" })).toContainText("Played3Won3");
});

test("an import that storage has no room for changes nothing", async ({ game, page }) => {
  // The file's statistics alone would fit, in the place of these.
  await game.openWith({ "tamarack.statistics": sample("v1/statistics").replace('"won":7', '"won":500') });
  await game.fillStorage();
  const ours = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("tamarack.")).sort());
  const before = await ours();
  await game.press("Menu", "Settings", "Import");
  await game.dialog.getByRole("textbox").fill(sample("v1/export"));
  await game.button("Import text").press("Enter");
  await game.button("Replace").press("Enter");
  await expect(game.dialog.getByRole("alert")).toContainText(/storage is full.*Nothing was changed/);
  expect(await ours()).toEqual(before);
  await game.press("Close", "Close", "Menu", "Statistics", "2 players");
  await expect(game.dialog).toContainText("Won500");
});

test("a move is not sent if the share sheet is cancelled", async ({ game, page }) => {
  await game.open({ speed: "instant" });
  await game.press("Friends", "Play by link");
  await game.tap("N1 M5");
  await page.evaluate(() => (navigator.share = () => Promise.reject(new DOMException("cancelled", "AbortError"))));
  await game.press("Share");
  await expect(game.dialog).toContainText("Not sent yet.");
  await game.press("Close");
  await expect(game.status).toContainText("Tap Share to send your move");
  await expect(game.button("Undo")).toBeEnabled();
  await page.evaluate(() => (navigator.share = async () => {}));
  await game.press("Share");
  await expect(game.dialog).toContainText("If it did not go out, you can share it again.");
  await game.press("Close");
  await expect(game.button("Undo")).toBeDisabled();
});

test("a move that is typed while a camper thinks is kept, whether half done or entered too early", async ({ game, page }) => {
  const campers = await holdQuestions(page);
  const field = page.getByRole("textbox", { name: "Type a move" });
  await game.openAt(LADDER);
  await game.keys("t");
  await page.keyboard.type("n1 m5\nm5 ");
  await campers.release();
  await game.yourMove();
  await page.keyboard.type("n1\nn2 m6\n");
  await expect(game.status).toContainText("Press Enter again on your turn");
  await campers.release();
  await game.yourMove();
  await expect(field).toHaveValue("n2 m6");
  await game.keys("Enter");
  await game.expectMarble("N1");
  await game.expectMarble("M6");
  await expect(field).toHaveValue("");
});
