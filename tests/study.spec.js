// The analysis board, its editor, and the puzzles that follow a review, with the real camper.

import { expect, PHONE, test } from "./support/game.js";
import { timedTaps } from "./support/gestures.js";
import { MISSED_CHAINS, savedGame } from "./support/positions.js";
import { puzzle } from "./support/puzzles.js";

const lines = (game) => game.view.getByRole("list", { name: "Best moves" });
const line = (game, place) => lines(game).getByRole("button").nth(place);
const hasStopped = (game) => expect(lines(game)).toHaveAttribute("aria-busy", "false", { timeout: 120_000 });

async function openAnalysis(game) {
  await game.open({ speed: "instant" });
  await game.pressApart("Learn", "Analysis board");
}

/** Keeps the analysis from going on, so that its lines stay as they are. */
const hideTab = (page) =>
  page.evaluate(() => {
    Object.defineProperties(document, { visibilityState: { value: "hidden" }, hidden: { value: true } });
    document.dispatchEvent(new Event("visibilitychange"));
  });

/** A pasted race of a few moves, whose analysis soon reaches its limit. */
async function analyseEnding(game) {
  await game.open({ speed: "instant" });
  await game.pressApart("Menu", "Your games", "Paste a game");
  await game.dialog.getByRole("textbox").fill(MISSED_CHAINS);
  await game.pressApart("Analyse");
  await hasStopped(game);
}

test("pointing at a line draws it, and a click makes its move", async ({ game }) => {
  await analyseEnding(game);
  await expect(game.status).toContainText(/Red is .* ahead/);
  await expect(line(game, 0)).toHaveText(/J5-D1 3 hops best/);
  const [, to] = (await line(game, 1).textContent()).match(/-(\w+)/);
  await line(game, 1).hover();
  await expect(line(game, 1)).toHaveAttribute("aria-current", "true");
  await line(game, 1).click();
  await game.expectMarble(to);
});

test("it thinks on while the tab is in view, and stops when it is hidden", async ({ game, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question) {
      window.lastQuestion = question.analyse;
      post.call(this, question);
    };
  });
  await openAnalysis(game);
  await expect.poll(() => page.evaluate("window.lastQuestion")).toBeGreaterThan(2);
  await expect(lines(game).locator("b")).toHaveCount(3);
  await hideTab(page);
  const last = await page.evaluate("lastQuestion");
  // The answer that is on its way arrives, and is followed by no question.
  await page.workers()[0].evaluate(() => new Promise((resume) => setTimeout(resume)));
  expect(await page.evaluate("lastQuestion")).toBe(last);
});

test("keys alone make variations, which are kept, shared and opened elsewhere", async ({ game, page, context }) => {
  await openAnalysis(game);
  await game.enter(["N1", "M5"], ["D1", "E5"]);
  await game.keys("u t");
  await page.keyboard.type("d4 e8\n");
  await game.expectMarble("E8", 3);
  await expect(lines(game).locator("b")).toHaveCount(3);
  await page.reload();
  await game.expectMarble("E8", 3);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const name of ["Share", "Copy link"]) await game.button(name).press("Enter");
  await expect(game.dialog).toContainText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await game.keys("Escape");
  for (const name of ["Back", "Menu", "Your games"]) await game.button(name).press("Enter");
  await expect(game.dialog.getByRole("button", { name: /^Analysis board .* 2 lines/ })).toBeVisible();

  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.goto("about:blank");
  await page.goto(link);
  await game.expectMarble("E8", 3);
  for (const name of ["1. D4-E8 · 2 lines", "Main line"]) await game.button(name).press("Enter");
  await game.expectMarble("E5", 3);
  await game.expectEmpty("E8");
});

test("a position is set up by dragging, outlasts a reload, and is played on from the other side", async ({ game, page }) => {
  await openAnalysis(game);
  await game.pressApart("Set up");
  await game.drag("Q1", "I5");
  await game.drag("A1", "H5");
  await game.drag("P1", "H5");
  await expect(game.status).toContainText("taken");
  await page.reload();
  await game.expectMarble("H5", 3);
  await game.pressApart("Blue", "Done", "Play on", "Blue", "Frog", "Play");
  await game.yourMove();
  await game.expectMarble("I5");
  await game.tap("H5 I4");
  await expect(game.status).toContainText("Frog moved");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first tap on a line draws it, a double tap does no more, and a second tap makes its move", async ({ game, page }) => {
    await analyseEnding(game);
    await (await timedTaps(page)).twice(line(game, 0));
    await expect(line(game, 0)).toHaveAttribute("aria-current", "true");
    await game.expectMarble("J5");
    await game.pressApart(line(game, 0));
    await expect(game.status).toContainText("Red wins");
  });

  test("a mistake of a reviewed game comes back as a puzzle", async ({ game }) => {
    await game.openWith(savedGame("a", MISSED_CHAINS));
    await game.press("Continue");
    await game.tap("J5 D1");
    await game.pressApart("Review");
    await expect(game.status).toContainText("You wasted");
    await game.pressApart("More", "Menu", "Puzzles", "Your mistakes");
    await expect(game.status).toContainText("You played J5 to K5");
    await game.tap("J5 D1");
    await expect(game.status).toContainText("Solved!");
    await game.pressApart("Menu", "Puzzles");
    await expect(game.button("Your mistakes")).toHaveAccessibleDescription(/2 to put right/);
  });

  test("rated puzzles of every kind follow each other, and raise the rating", async ({ game, page }) => {
    await game.open({ speed: "instant" });
    await game.pressApart("Puzzles");
    const kinds = new Set();
    for (let solved = 0; solved < 4; solved++) {
      await game.pressApart("Next puzzle");
      await game.yourMove();
      const [number] = (await page.locator("#task h2").textContent()).match(/\d+/);
      const { kind, solution } = puzzle(`rated-${number}`);
      await game.enter(...solution);
      await expect(game.status).toContainText(/Solved!.*Your puzzle rating: \d+ \(\+\d+\)/);
      kinds.add(kind);
    }
    expect(kinds.size).toBe(4);
  });
});
