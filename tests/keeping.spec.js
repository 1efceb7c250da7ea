// A game is kept through full storage and other tabs, and nothing leaves the device unseen.

import { readFileSync } from "node:fs";
import { expect, Game, PHONE, test } from "./support/game.js";
import { LADDER, LAST_MOVES, MISSED_CHAINS, savedGame } from "./support/positions.js";
import { sharedText } from "./support/sharing.js";


async function anotherTab(game, address) {
  const other = new Game(await game.page.context().newPage(), game.site);
  if (address) {
    await other.page.goto(address);
    await other.loaded();
  } else {
    await other.open({ speed: "instant" });
  }
  return other;
}

async function share(game) {
  await game.press("Share");
  const link = await sharedText(game);
  await game.press("Close");
  return link;
}

const removeFilling = (game) => game.page.evaluate(() => {
  for (const key of Object.keys(localStorage)) if (!key.startsWith("tamarack.")) localStorage.removeItem(key);
});

test.describe("with storage that is full", () => {
  test("a win keeps its save until there is room for its result", async ({ game }) => {
    await game.openWith(savedGame("a", LAST_MOVES));
    await game.press("Continue");
    await game.fillStorage();
    await game.tap("E5 D1");
    await expect(game.status).toContainText("You win!");
    await expect(game.button("Make room")).toBeVisible();
    expect(Object.keys(await game.stored())).toContain("tamarack.game.a");

    await removeFilling(game);
    await game.reload();
    await expect(game.status).toContainText("You win!");
    expect(Object.keys(await game.stored()).sort()).toEqual(["tamarack.finished.a", "tamarack.result.a"]);
  });

  test("a reload says so again, and the export has the moves on the board", async ({ game, page }) => {
    await game.openWith(savedGame("a", LADDER));
    await game.press("Continue");
    await game.fillStorage();
    await game.tap("N1 M5");
    await game.yourMove();
    await game.reload();
    await game.expectMarble("M5");
    const [download] = await Promise.all([page.waitForEvent("download"), game.press("Make room", "Export")]);
    expect(readFileSync(await download.path(), "utf8")).toContain("N1-M5");
  });

  test("removing a game makes room for the one on the board", async ({ game }) => {
    // The removed game leaves a result behind, so one of a single round would free too little.
    await game.openWith({ ...savedGame("a", MISSED_CHAINS), ...savedGame("b", LADDER) });
    await game.press("Continue");
    await game.fillStorage();
    await game.tap("N1 M5");
    await game.yourMove();
    await game.pressApart("Make room", "Remove", "Remove", "Done");
    await expect(game.notice).toBeHidden();
    expect((await game.stored())["tamarack.game.b"]).toContain("N1-M5");
  });
});

test("a second tab follows the game, and either can play on", async ({ game }) => {
  await game.openWith(savedGame("a", LADDER));
  await game.press("Continue");
  const other = await anotherTab(game);
  await other.press("Continue");
  await other.tap("N1 M5");
  await other.yourMove();
  await game.expectMarble("M5");
  await game.yourMove();
  await game.tap("N2 M6");
  await other.expectMarble("M6");
  await other.yourMove();
  expect(await other.marbles()).toEqual(await game.marbles());
  expect(Object.keys(await game.stored())).toEqual(["tamarack.game.a"]);
});

test("a reply that opens in another tab reaches the tab that sent the link", async ({ game, browser }) => {
  await game.open({ speed: "instant" });
  await game.press("Friends", "Play by link");
  await game.tap("N1 M5");
  const friend = new Game(await browser.newPage(), game.site);
  await friend.page.goto(await share(game));
  await friend.yourMove();
  // The friend has not moved, and has the game already.
  expect(Object.keys(await friend.stored())).toEqual([expect.stringContaining("tamarack.game.")]);
  await friend.tap("D1 E5");

  const other = await anotherTab(game, await share(friend));
  await other.yourMove();
  await other.tap("N2 M6");
  await other.expectMarble("M6");
  await other.page.close();
  await game.expectMarble("M6");
  await friend.page.goto(await share(game));
  await friend.expectMarble("M6");
  await friend.page.close();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a name keeps its whole flag, travels only by link, and is shown where it does", async ({ game, page, browser }) => {
    const name = `${"a".repeat(19)}🇸🇪`;
    await game.open({ speed: "instant" });
    await game.press("Friends", "Red seat: Red");
    const field = game.dialog.getByRole("textbox");
    await field.focus();
    await page.keyboard.insertText(`${name}x`);
    await expect(field).toHaveValue(name);
    await game.press("Done");
    await expect(game.dialog.locator("#link-note")).toContainText(name);

    await game.pressApart("Play", "Menu", "Share");
    const friend = new Game(await browser.newPage(), game.site);
    const players = friend.page.getByRole("region", { name: "Players" });
    await friend.page.goto(await sharedText(game));
    await expect(players).toContainText("0/10");
    expect([await friend.page.content(), JSON.stringify(await friend.stored())].join()).not.toContain("aaaa");
    await game.press("Close", "Menu", "New game", "Friends", "Play by link");
    await expect(page.locator("#sent-name")).toContainText(name);
    await game.tap("N1 M5");
    await friend.page.goto(await share(game));
    await expect(players).toContainText(name);
    await friend.page.close();
  });

  test("closing a sheet that Settings opened leads back to Settings, by Close, Escape and Back", async ({ game, page }) => {
    await game.open();
    await game.press("Menu", "Settings");
    const title = game.dialog.getByRole("heading", { level: 2 });
    for (const [sheet, close] of [
      ["Export", () => game.press("Close")],
      ["Language", () => game.keys("Escape")],
      ["Import", () => page.goBack()],
    ]) {
      await game.press(sheet);
      await expect(title).toHaveText(sheet);
      await close();
      await expect(title).toHaveText("Settings");
    }
  });
});

test("an export that was saved again as Windows-1252 imports with its accents", async ({ game, page }) => {
  await game.open();
  await game.press("Friends", "Red seat: Red");
  await game.dialog.getByRole("textbox").fill("Åsa Müller");
  await game.press("Done", "Close", "Menu", "Settings", "Export");
  const text = await game.dialog.getByRole("textbox").inputValue();
  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await game.press("Menu", "Settings", "Import");
  await game.dialog.getByLabel("Choose an exported file").setInputFiles({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(text, "latin1") });
  await game.press("Replace", "Close", "Friends");
  await expect(game.button("Red seat: Åsa Müller")).toBeVisible();
});
