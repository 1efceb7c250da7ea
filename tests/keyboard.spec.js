// Each key.

import { expect, test } from "./support/game.js";
import { LADDER } from "./support/positions.js";

const expectFocus = (game, name) => expect(game.hole(name)).toBeFocused();

test.beforeEach(({ game }) => game.openAt(LADDER));

test("the board is one tab stop", async ({ game }) => {
  await game.keys("Tab");
  await expectFocus(game, "I5");
  await game.keys("ArrowLeft Tab");
  await expect(game.button("Move list")).toBeFocused();
  await game.keys("Shift+Tab");
  await expectFocus(game, "I4");
});

test("arrows walk the board, and Up and Down go straight", async ({ game }) => {
  await game.keys("ArrowRight ArrowRight ArrowUp ArrowUp ArrowUp ArrowUp");
  await expectFocus(game, "E9");
  await game.keys("ArrowUp ArrowUp ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowLeft");
  await expectFocus(game, "I6");
});

test("N goes through the marbles, then the marks, and the focus previews", async ({ game }) => {
  await game.keys("n n");
  await expectFocus(game, "L1");
  await game.keys("Shift+N Enter n n n n n");
  await expectFocus(game, "I7");
  await expect(game.status).toContainText("Make all 3 hops to I7");
  await game.keys("Space");
  await game.expectMarble("I7");
});

for (const key of ["Escape", "Backspace"]) {
  test(`${key} puts the marble down, takes back a chain, and closes a dialog`, async ({ game }) => {
    await game.keys(`n Enter ${key}`);
    expect(await game.named(/In hand/)).toBe("");
    await game.keys("Enter ArrowRight ArrowRight Enter");
    await game.expectMarble("I3");
    await game.keys(key);
    await game.expectMarble("I1");
    await game.press("Menu");
    await game.keys(key);
    await expect(game.dialog).toBeHidden();
    await expect(game.button("Menu")).toBeFocused();
  });
}

test("E ends the turn, U undoes and H hints", async ({ game }) => {
  await game.keys("n Enter ArrowRight ArrowRight Enter e");
  await expect(game.status).toContainText("Your move. Chipmunk moved");
  await game.keys("U");
  await game.expectMarble("I1");
  await game.keys("h");
  await expect(game.status).toContainText("Hint:");
});

test("letters do nothing with Ctrl, Alt or Meta, or under a dialog", async ({ game }) => {
  await game.tap("I1 I3");
  await game.keys("Control+e Alt+e Meta+e Alt+u Meta+h");
  await game.press("Menu");
  await game.keys("e u h Escape");
  await expect(game.status).toContainText("Hop again");
});

test("a held Enter acts once", async ({ game, page }) => {
  await game.keys("n Enter ArrowRight ArrowRight");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await expect(game.status).toContainText("Hop again");
});

test("an answer stays in the status while the next line is typed", async ({ game, page }) => {
  await game.keys("t");
  await page.keyboard.type("marbles\ni1");
  await expect(game.view.getByLabel("Type a move")).toHaveValue("i1");
  await expect(game.status).toContainText("Your marbles: I1");
});

for (const [name, ...before] of [["Resume", "Pause"], ["Close the move list"]]) {
  test(`the focus goes to the board when ${name} goes away`, async ({ game }) => {
    await game.press(...before);
    await game.button(name).press("Enter");
    await expectFocus(game, "I5");
  });
}
