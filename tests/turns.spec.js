// Undo, Hint, Pause, Restart, and a camper that fails.

import { expect, test } from "./support/game.js";
import { lab } from "./support/lab.js";
import { BLUE_START, LADDER, RED_START, savedGame, START } from "./support/positions.js";
import { holdQuestions, stopTime } from "./support/worker.js";

test("Undo takes back an open chain, then any number of turns", async ({ game }) => {
  await game.openAt(START);
  for (const taps of ["N1 M5", "N2 M6"]) {
    await game.tap(taps);
    await expect(game.status).toContainText("Your move. Chipmunk moved");
  }
  const before = await game.marbles();
  await game.tap("P1 N1");
  await expect(game.status).toContainText("Hop again");
  await game.press("Undo");
  expect(await game.marbles()).toEqual(before);
  await game.press("Undo", "Undo");
  expect(await game.marbles()).toEqual({ 0: RED_START, 3: BLUE_START });
  await expect(game.button("Undo")).toBeDisabled();
});

for (const buttons of [["Undo"], ["Restart", "Restart"], ["Menu", "New game", "Play"]]) {
  test(`after ${buttons.join(", ")} while a camper thinks, its old answer never lands`, async ({ game, page }) => {
    const campers = await holdQuestions(page);
    await game.open({ players: 2, speed: "instant" });
    await game.tap("N1 M5");
    await campers.waiting();
    await game.press(...buttons);
    await game.tap("N4 M9");
    await campers.waiting(2);
    await campers.release();
    expect((await game.marbles())[3]).toBe(BLUE_START);
    await expect(game.status).toContainText("Chipmunk is thinking");
    const { move } = await campers.release();
    await expect(game.status).toContainText(`Chipmunk moved ${move.replace("-", " to ")}`);
  });
}

test("Hint takes back an open chain, shows Hard's move, and leaves it to the player", async ({ game, page }) => {
  const campers = await holdQuestions(page);
  await game.openAt(LADDER);
  const before = await game.marbles();
  await game.tap("I1 I3");
  await game.press("Hint");
  expect((await campers.waiting())[0].level).toBe("hard");
  const [from, to] = (await campers.release()).move.split("-");
  await expect(game.status).toContainText(`Hint: ${from} to ${to}`);
  await game.expectPainted("dark", to, [0, -0.215]);
  expect(await game.marbles()).toEqual(before);
});

test("Restart asks only if a game is under way, keeps the setup and takes a new seed", async ({ game, page }) => {
  const campers = await holdQuestions(page);
  await game.open({ players: 3, level: "medium", hops: "long", speed: "instant" });
  await game.press("Restart");
  await expect(game.dialog).toBeHidden();
  await game.tap("N1 M5");
  await campers.waiting();
  await game.press("Restart", "Cancel");
  await game.expectMarble("M5");
  await game.press("Restart", "Restart");
  await game.tap("N1 M5");
  const [first, , last] = await campers.waiting(3);
  expect([last.game, last.level]).toEqual([first.game, "medium"]);
  expect(last.seed).not.toBe(first.seed);
});

test("pausing at any moment of a round never skips, repeats or misassigns a turn", async ({ game, page }) => {
  const time = await stopTime(page);
  await game.open({ players: 6, level: "medium", seed: 5 });
  await game.tap("N1 M5");
  while (!(await game.status.textContent()).includes("Your move")) {
    await time.advance(190);
    await game.press("Pause");
    const frozen = await game.marbles();
    await time.advance(1000);
    expect(await game.marbles()).toEqual(frozen);
    await game.press("Resume");
  }
  const [save] = Object.values(await game.stored()).map((text) => JSON.parse(text).value.game);
  let [expected] = save.match(/.*; N1-M5/);
  for (let camper = 0; camper < 5; camper++) expected += ` ${lab(["best", "--level", "medium", "--seed", "5"], expected)}`;
  expect(save).toBe(expected);
});

test("a double click on Continue does not press what appears under it", async ({ game }) => {
  await game.openWith(savedGame("a", `${START} ; N1-M5 D1-E5`));
  const { x, y, width, height } = await game.button("Continue").boundingBox();
  for (const share of [0.2, 0.8]) {
    await game.page.mouse.dblclick(x + width * share, y + height * share);
    await expect(game.status).toContainText("Your move. Chipmunk moved D1 to E5");
    // It may have opened the Menu, which does no harm.
    await game.keys("Escape");
    await game.press("Menu", "New game");
  }
});

test("while paused, the board takes no move", async ({ game }) => {
  await game.openAt(START);
  await game.press("Pause");
  await game.tap("N1 M5");
  await expect(game.status).toContainText("Paused");
  await game.expectMarble("N1");
});

test("a dialog or a hidden tab stops the game, which resumes by itself", async ({ game, page }) => {
  const hideTab = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const [campers, time] = [await holdQuestions(page), await stopTime(page)];
  await game.open({ players: 2 });
  await game.tap("N1 M5");
  await campers.release();
  await game.press("Help");
  await time.advance(2000);
  await hideTab(true);
  await game.press("Close");
  await time.advance(2000);
  await game.expectMarble("N1");
  await hideTab(false);
  await time.advance(2000);
  await game.yourMove();
});

test.describe("when something breaks", () => {
  for (const [what, script] of [
    ["cannot load the camper", "postMessage({ error: 'no such file' });"],
    ["throws", "postMessage({ ready: true }); onmessage = () => { throw new Error(); };"],
    ["reports a panic", "postMessage({ ready: true }); onmessage = () => postMessage({ error: 'unreachable' });"],
    ["answers nonsense", "postMessage({ ready: true }); onmessage = ({ data }) => postMessage({ id: data.id, move: 'A1-Q1' });"],
  ]) {
    test(`a worker that ${what} gives a message and a way on`, async ({ game, page }) => {
      await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: script }));
      await game.openAt(START);
      await game.tap("N1 M5");
      await expect(game.status).toContainText("Chipmunk could not move");
      await page.unroute("**/worker.js");
      await game.press("Try again");
      await expect(game.status).toContainText("Your move. Chipmunk moved");
    });
  }

  test("a worker that hangs gives a message and a way on", async ({ game, page }) => {
    const body = "postMessage({ ready: true }); onmessage = () => console.log('asked');";
    await page.clock.install();
    await page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
    let questions = 0;
    page.on("console", (message) => message.text() === "asked" && questions++);
    await game.openAt(START);
    await game.tap("N1 M5");
    // A second worker is tried before the player is told.
    for (const tries of [1, 2]) {
      await expect.poll(() => questions).toBeGreaterThanOrEqual(tries);
      await page.clock.fastForward(4000);
    }
    await expect(game.status).toContainText("Chipmunk could not move");
    await page.unroute("**/worker.js");
    await game.press("Try again");
    await expect(game.status).toContainText("Your move. Chipmunk moved");
  });

  test("a crash gives a message, and Reload goes back to the game", async ({ game, page }) => {
    await game.open({ players: 2, speed: "instant" });
    await game.tap("N1 M5");
    await expect(game.status).toContainText("Chipmunk moved");
    await page.evaluate(() => (document.getElementById = () => null));
    await game.keys("n");
    await expect(page.getByRole("alertdialog")).toContainText("stopped unexpectedly");
    expect(game.errors.splice(0)).not.toEqual([]);
    await game.press("Reload");
    await game.expectMarble("M5");
  });
});
