// The field for typed moves, which goes away with the game.

import { expect, test } from "./support/game.js";
import { LADDER, LAST_MOVES } from "./support/positions.js";

test("a typed move can end the game, and the next game's field is empty", async ({ game, page }) => {
  await game.openAt(LAST_MOVES);
  await game.keys("t");
  await page.keyboard.type("e5 d1\n");
  await expect(game.status).toContainText("You win!");
  expect(game.errors).toEqual([]);
  await game.press("Play again");
  await expect(page.getByRole("textbox", { name: "Type a move" })).toHaveValue("");
});

test("the Enter that ends a composition in Safari does not send half a move", async ({ game, page, context }) => {
  await game.openAt(LADDER);
  await game.keys("t");
  await page.keyboard.type("i1 i3");
  // Safari has ended the composition by then, so only the key's code is left to tell.
  const devtools = await context.newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  await expect(game.focused()).toHaveValue("i1 i3");
  await page.keyboard.type(" i5\n");
  await game.expectMarble("I5");
});
