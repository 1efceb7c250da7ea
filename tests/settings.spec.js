// Each setting, seen in play, and the dialogs around them.

import { expect, test } from "./support/game.js";
import { BLUE_START, START } from "./support/positions.js";
import { sharedText } from "./support/sharing.js";
import { holdQuestions, stopTime } from "./support/worker.js";

/** Changes settings in the middle of a game. */
async function change(game, ...buttons) {
  await game.open({ players: 2, speed: "instant" });
  await game.press("Menu", "Settings", ...buttons);
}

test("the level applies at once", async ({ game, page }) => {
  const campers = await holdQuestions(page);
  await change(game, "Hard");
  await expect(game.button("Start new game")).toBeHidden();
  await game.press("Close");
  await game.tap("N1 M5");
  expect((await campers.waiting())[0].level).toBe("hard");
});

test("the number of players waits for the next game, says so, and is remembered", async ({ game }) => {
  await change(game, "4 players");
  await expect(game.dialog).toContainText("This applies to the next game");
  expect(Object.keys(await game.marbles())).toEqual(["0", "3"]);
  await game.press("Start new game");
  expect(Object.keys(await game.marbles())).toEqual(["0", "1", "3", "4"]);
  await game.open();
  await expect(game.button("4 players")).toHaveAttribute("aria-pressed", "true");
});

test("a camper can open", async ({ game }) => {
  await change(game, "A camper", "Start new game");
  await game.yourMove();
  expect((await game.marbles())[3]).not.toBe(BLUE_START);
});

test("the home rule that is chosen is the next game's", async ({ game }) => {
  await game.open({ speed: "instant" });
  for (const [rule, word] of [["All ten", " all-ten"], ["30-move rule", ""]]) {
    await game.press("Menu", "Settings");
    await game.press(rule, "Close", "Play", "Menu", "Share");
    expect(await sharedText(game, "Copy as text")).toBe(`${START}${word} ;`);
    await game.press("Close", "Menu", "New game");
  }
});

test("long hops are offered", async ({ game }) => {
  await game.open({ speed: "instant" });
  await game.pressApart("Menu", "Settings", "Long", "Close", "Friends", "Play");
  await game.tap("N1 M5 D1 E5 M5 L4 E5 F4 O1");
  expect(await game.named(/Hop here/)).toContain("I1");
});

test("the speed sets how long a step takes", async ({ game, page }) => {
  const [, time] = [await holdQuestions(page), await stopTime(page)];
  await game.open({ players: 2 });
  for (const [speed, ms] of [["Slow", 300], ["Normal", 150], ["Fast", 75]]) {
    await game.press("Menu", "Settings", speed, "Close");
    await game.tap("N1 M5");
    await time.advance(ms - 20);
    await game.expectMarble("N1");
    await time.advance(40);
    await game.expectMarble("M5");
    await game.press("Undo");
  }
  await game.press("Menu", "Settings", "Instant", "Close");
  await game.tap("N1 M5");
  await game.expectMarble("M5");
});

test("a wish for reduced motion makes instant the default", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopTime(page);
  await game.open({ players: 2 });
  await game.tap("N1 M5");
  await game.expectMarble("M5");
});

test("the camper whose colour the player takes gets red", async ({ game }) => {
  await change(game, "Blue", "Close");
  await expect(game.status).toContainText("your ten blue marbles");
  await game.expectPainted("blue", "Q1", [0.28, 0]);
  await game.expectPainted("red", "A1", [0.28, 0]);
});

test("there is no sound until it is asked for", async ({ game, page }) => {
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.heard = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.heard += this.buffer.getChannelData(0).some((sample) => sample > 0.01);
      start.call(this);
    };
  });
  const heardInARound = async (taps) => {
    await page.evaluate(() => (window.heard = 0));
    await game.tap(taps);
    await expect(game.status).toContainText("Your move. Chipmunk moved");
    return page.evaluate(() => window.heard);
  };
  await game.openAt(START);
  expect(await heardInARound("N1 M5")).toBe(0);
  await game.press("Sound");
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "true");
  expect(await heardInARound("N2 M6")).toBe(3);
  await game.press("Menu", "Settings", "Off", "Close");
  expect(await heardInARound("N4 M9")).toBe(0);
});

test("a friend takes a seat, and Undo goes back to the last person", async ({ game }) => {
  await game.open({ speed: "instant" });
  await game.pressApart("3 players", game.rival, "Pink seat: Chipmunk", "A person", "Done", "Play");
  await expect(game.status).toContainText("Your move, Red");
  await game.tap("N1 M5");
  await expect(game.status).toContainText("Your move, Pink");
  await game.tap("E4 E5");
  await expect(game.status).toContainText("Your move, Red. Chipmunk moved");
  await game.press("Undo");
  await expect(game.status).toContainText("Your move, Pink");
  await game.expectMarble("M5");
});

test("the board turns to another seat: names stay, and arrows follow the screen", async ({ game }) => {
  await game.openAt(START);
  const bottom = await game.centre("Q1");
  await game.press("Turn board");
  expect(await game.centre("A1")).toEqual(bottom);
  await game.tap("N1 M5");
  await game.expectMarble("M5");
  await game.keys("ArrowRight");
  await expect(game.hole("M4")).toBeFocused();
});

test("Fullscreen goes in and out", async ({ game, page }) => {
  await game.open();
  for (const isFull of [true, false]) {
    await game.press("Fullscreen");
    await expect(game.button("Fullscreen")).toHaveAttribute("aria-pressed", String(isFull));
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(isFull);
  }
});

test("on a short screen the toolbar folds into Menu, and Resume stays in sight", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await game.openAt(START);
  await expect(game.button("Pause")).toBeHidden();
  await game.press("Menu", "Pause", "Resume");
  await game.yourMove();
});

test("the rules have painted diagrams and the common questions", async ({ game }) => {
  await game.open();
  await game.press("Help");
  await game.dialog.getByText("Where does everyone start?").click();
  await expect.poll(() => game.paintedDiagrams()).toBe(10);
});
