// Sharing a game, and playing by link.

import { expect, Game, OVER, test } from "./support/game.js";
import { goodMove, lab } from "./support/lab.js";
import { HOME_STRETCH, LADDER, savedGame, START } from "./support/positions.js";
import { sharedText } from "./support/sharing.js";
import { THOROUGH } from "./support/thorough.js";

async function linkTo(game, text) {
  await game.openAt(text);
  await game.press("Menu", "Share");
  const link = await sharedText(game);
  await game.page.goto("about:blank");
  return link;
}

test("two friends play a game to its end by link, each in a browser profile of their own", async ({ game, browser }) => {
  test.slow();
  const phone = await browser.newContext({ viewport: { width: 320, height: 568 }, hasTouch: true, reducedMotion: "reduce" });
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  const sides = [game, new Game(await phone.newPage(), game.site)];
  if (THOROUGH) {
    await game.open();
    await game.press("Friends", "Play by link");
  } else {
    // The link is made in a third profile, which keeps the game that it was made from.
    const maker = new Game(await browser.newPage(), game.site);
    await game.page.goto(await linkTo(maker, HOME_STRETCH));
    await maker.page.close();
  }
  await game.yourMove();
  for (let turn = 0; !OVER.test(await sides[turn % 2].status.textContent()); turn++) {
    const [mover, receiver] = [sides[turn % 2], sides[1 - (turn % 2)]];
    const [from, to] = goodMove(await mover.marbles(), turn >> 1, 3 * (turn % 2));
    await mover.moveByTapping(from, to);
    await mover.press("Share");
    await receiver.page.goto(await sharedText(mover));
    await mover.keys("Escape");
    await expect(receiver.status).toContainText(`moved ${from} to ${to}`);
    await receiver.page.evaluate(() => (window.turnsWithoutReload = (window.turnsWithoutReload ?? 0) + 1));
  }
  const results = await Promise.all(sides.map((side) => side.status.textContent()));
  expect(results.filter((result) => result.includes("You win!"))).toHaveLength(1);
  expect(await game.page.evaluate(() => window.turnsWithoutReload)).toBeGreaterThan(THOROUGH ? 25 : 4);
  for (const side of sides) expect(Object.keys(await side.stored())).toEqual([expect.stringContaining("finished")]);
  await phone.close();
});

test("the receiver sees the last move from their side, with no Hint, and can undo only until it is sent", async ({ game: sender, browser }) => {
  await sender.page.goto(await linkTo(sender, `${START} ; N1-M5 D1-E5`));
  await sender.yourMove();
  await sender.tap("N2 M6");
  // The address bar holds the link to send.
  const page = await browser.newPage();
  const game = new Game(page, sender.site);
  await page.goto(await sender.page.evaluate(() => location.href));
  await game.yourMove();
  expect((await game.centre("A1")).y).toBeGreaterThan((await game.centre("Q1")).y);
  await expect(game.button("Hint")).toBeHidden();
  await expect(game.button("Undo")).toBeDisabled();
  await game.tap("D2 E6");
  await game.reload();
  await game.press("Menu", "New game");
  await page.goBack();
  await expect(game.status).toContainText("Tap Share to send your move");
  await game.press("Undo");
  await game.tap("D3 E7");
  await game.press("Share", "Close");
  await expect(game.button("Undo")).toBeDisabled();
  await game.reload();
  await expect(game.status).toContainText("Red is next");
  await game.expectMarble("E7", 3);
  await page.close();
});

test("a link leaves the game in progress whole, and one that is cut short says so", async ({ game, page }) => {
  const link = await linkTo(game, `${START} ; N1-M5 D1-E5`);
  await game.openWith(savedGame("a", `${LADDER} ; I1-H1 C1-D1`), {});
  await game.press("Continue");
  await page.goto(link.slice(0, -5));
  await expect(game.notice).toContainText("the link was cut short");
  await game.expectMarble("H1");
  await page.goto(`${link}).`);
  await game.expectMarble("M5");
  const stored = await game.stored();
  expect(stored).toMatchObject(savedGame("a", `${LADDER} ; I1-H1 C1-D1`));
  expect(Object.keys(stored), "the link's game is stored beside it").toHaveLength(2);
  await game.press("Menu", "Your games");
  await game.dialog.getByRole("button", { name: /^Against Chipmunk/ }).click();
  await game.expectMarble("H1");
  expect(page.url()).toBe(game.site);
});

test("Share says what it will send, and uses the share sheet, else the clipboard, else shows the link to copy", async ({ game, page }) => {
  await game.openAt(START);
  await page.evaluate(() => (navigator.share = async ({ url }) => void (window.sheet = url)));
  await game.press("Menu", "Share");
  await expect(game.dialog).toContainText(/Your friend gets a link to this game.*No names go with it/);
  await expect(game.dialog.locator(".star [data-colour]")).toHaveCount(2);
  expect(await page.evaluate(() => window.sheet)).toBeUndefined();
  await game.press("Send the link");
  const link = await page.evaluate(() => window.sheet);
  expect(link).toMatch(/#game=1\w+$/);

  await page.evaluate(() => (navigator.share = undefined));
  expect(await sharedText(game)).toBe(link);
  await expect(game.dialog).toContainText("Copied");
  await expect(game.dialog.getByRole("textbox")).toBeHidden();

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await game.press("Copy link");
  await expect(game.dialog).toContainText("copy the selected text yourself");
  await expect(game.dialog.getByLabel("The game to share")).toBeFocused();
  expect(await page.evaluate(() => String(getSelection()))).toBe(link);
});

test("a game is copied as text that the lab reads, and pasted back", async ({ game }) => {
  await game.openAt(`${START} long ; N1-M5 D1-E5`);
  await game.press("Menu", "Share");
  const text = await sharedText(game, "Copy as text");
  expect([text, lab(["judge"], text)]).toEqual([`${START} long ; N1-M5 D1-E5`, "playing"]);
  await game.press("Close", "Menu", "Your games", "Paste a game");
  await game.dialog.getByRole("textbox").fill(`${text} M5-A1`);
  await game.press("Open");
  await expect(game.dialog).toContainText("move 3 (M5-A1) is illegal");
  await game.dialog.getByRole("textbox").fill(`${text} n2-m6\n`);
  await game.press("Play");
  await expect(game.status).toContainText("Your move. Red moved N2 to M6");
});
