// What a friend gets from the open Share sheet.

import { expect } from "./game.js";

/**
 * Presses the sheet's gold button, or the one with this name, and returns what is on the clipboard then. Where the
 * browser will not copy, as in a portal's frame, it returns the text that is left to copy by hand.
 */
export async function sharedText(game, button) {
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await (button ? game.button(button) : game.dialog.locator(".primary")).press("Enter");
  await expect(game.dialog.locator("#shared-message")).not.toBeEmpty();
  const byHand = game.dialog.locator("textarea");
  if (await byHand.isVisible()) return byHand.inputValue();
  return game.page.evaluate(() => navigator.clipboard.readText());
}
