// Tips, the review, the move list and the solo crossing.

import { expect, test } from "./support/game.js";
import { middle, timedTaps } from "./support/gestures.js";
import { lab } from "./support/lab.js";
import { MISSED_CHAINS, MISSED_WIN, savedGame, savedTable, START } from "./support/positions.js";
import { holdQuestions } from "./support/worker.js";

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** A whole game of good moves, except that Red's eighth is its longest retreat. */
function gameWithABlunder() {
  const moves = [];
  for (;;) {
    const best = lab(["best", "--level", "hard", "--nodes", "20000"], `${START} ; ${moves.join(" ")}`);
    if (best === "over") return `${START} ; ${moves.join(" ")}`;
    const legal = moves.length === 14 ? lab(["moves"], `${START} ; ${moves.join(" ")}`).split(" ") : [];
    const retreat = (move) => move.split("-").reduce((from, to) => to.charCodeAt(0) - from.charCodeAt(0));
    moves.push(legal.sort((a, b) => retreat(b) - retreat(a))[0] ?? best);
  }
}

test("a game is reviewed by keyboard, and tried again from its blunder", async ({ game, page }) => {
  const record = gameWithABlunder();
  const winner = lab(["judge"], record);
  await game.openAt(record);
  await game.button("Review").focus();
  await game.keys("Enter");
  await expect(game.status).toContainText(/You (won|lost) by \d+ moves?\. You wasted \d+ moves? in all, and Chipmunk \d+\./, { timeout: 120_000 });
  await game.keys("Home");
  await expect(game.status).toContainText(/Move 1\b.*You played/);
  await game.keys("ArrowRight");
  await expect(game.status).toContainText("Chipmunk played");
  await game.keys("End");
  await expect(game.status).toContainText(winner === "win 0" ? "You win!" : "Chipmunk wins.");
  const graph = page.getByRole("region", { name: "Who was ahead" });
  await expect(graph).toContainText(winner === "win 0" ? /You are .* ahead|The race is close/ : /Chipmunk is .* ahead/);

  await game.keys("Home");
  await expect(async () => {
    await game.keys("n");
    await expect(game.status).toContainText(/^\s*Move 8: .*mistake.*\. This cut the chance of winning from \d+% to \d+%\./, { timeout: 1 });
  }).toPass({ intervals: [0] });
  for (const name of ["Find a better move", "Back"]) await game.button(name).press("Enter");
  const [, better] = (await game.status.textContent()).match(/Move 8: .*A better move was \w+ to (\w+)/);
  await game.expectPainted("dark", better, [0, -0.215]);
  const position = await game.marbles();
  for (const name of ["More", "Play on from here"]) await game.button(name).press("Enter");
  await game.yourMove();
  expect(await game.marbles()).toEqual(position);
});

test("the analysis fills in as it goes, and can be cancelled", async ({ game, page }) => {
  const campers = await holdQuestions(page);
  await game.openAt(`${START} ; N1-M5 D1-E5 N2-M6 D2-E6 N3-M7 D3-E7`);
  await game.press("Menu", "Review");
  await campers.release();
  await expect(page.getByText("Moves checked: 1 of 6")).toBeVisible();
  await game.pressApart("More", "Stop checking");
  await campers.release();
  await game.pressApart("Check the other moves");
  await expect(page.getByText("Moves checked: 1 of 6")).toBeVisible();
  await game.press("Done");
  await game.yourMove();
});

/** Opens the review of three missed chains, and waits for its summary. */
async function reviewMissedChains(game) {
  await game.openWith({}, { game: MISSED_CHAINS, speed: "instant" });
  for (const name of ["Menu", "Review"]) await game.button(name).press("Enter");
  await expect(game.status).toContainText(/You wasted \d+ moves in all/);
}

test("the summary leads to Find a better move, which the real camper judges, by keys", async ({ game, page }) => {
  await reviewMissedChains(game);
  await game.button("Find a better move").press("Enter");
  await expect(page.getByText("Move 21 · mistake 1 of 3")).toBeVisible();
  await expect(game.focused()).toHaveAttribute("data-hole");
  for (const [move, verdict] of [[["J5", "K5"], "That is the same move as in the game"], [["J5", "K6"], /That wastes about [\d.]+ moves?/]]) {
    await game.enter(move);
    await expect(game.status).toContainText(verdict);
    await expect.soft(game.button("Try again")).toBeFocused();
    await game.button("Try again").press("Enter");
    await game.expectMarble("J5");
  }
  await game.keys("h");
  await expect(game.status).toContainText("move the marble on J5");
  await game.enter(["J5", "D1"]);
  await expect(game.status).toContainText("Solved! That is one of the best moves");
  await expect.soft(game.button("Next")).toBeFocused();
  await game.button("Next").press("Enter");
  await expect(page.getByText("Move 23 · mistake 2 of 3")).toBeVisible();
  await page.goBack();
  await expect(game.status).toContainText(/Move 21\b.*A better move was J5 to D1/);
  await expect(page.getByRole("slider")).toBeFocused();
});

test("the analysis board opens at the move in view, and leads back to the review and the game", async ({ game, page }) => {
  await game.openAt(`${START} ; N1-M5 D1-E5 P1-L4 D2-E6 L4-P1 D3-E7 M5-N1 D4-E8`);
  const end = await game.marbles();
  await game.pressApart("Menu", "Review");
  await expect(page.getByText(/Accuracy \d+%/)).toBeVisible();
  await game.keys("Home PageUp PageDown ArrowRight ArrowRight ArrowUp ArrowUp ArrowUp ArrowDown");
  await expect(game.status).toContainText(/Move 3\b/);
  const before = await game.marbles();
  await game.pressApart("Analysis board");
  await game.moveByTapping("L4", "K4");
  await game.moveByTapping("E6", "F6");
  await game.expectMarble("F6", 3);
  await page.reload();
  await game.expectMarble("F6", 3);
  await page.goBack();
  await expect(game.status).toContainText(/Move 3\b/);
  await expect.poll(() => game.marbles()).toEqual(before);
  await game.press("Done");
  await expect.poll(() => game.marbles()).toEqual(end);
});

test("among friends, the review is of whoever is chosen, also after a reload", async ({ game, page }) => {
  await game.openWith(savedTable("a", `${START} ; N1-M5 D1-E5 P1-L4 D2-E6`, { 0: "Ada", 3: "Bo" }));
  await game.pressApart("Continue", "Menu", "Review");
  await expect(game.status).toContainText(/Ada wasted .* and Bo \d+\. Longest chain: 2 hops, in move 2\./);
  const bottom = await game.centre("Q1");
  await game.button("Bo's moves").press("Enter");
  await expect(game.status).toContainText(/Bo wasted .* and Ada \d+\. No chain of hops this time\./);
  await expect(game.button("Ada's moves")).toBeFocused();
  expect(await game.centre("A1")).toEqual(bottom);
  await page.reload();
  await expect(game.status).toContainText("Bo wasted");
  await game.pressApart("More", "Ada");
  await expect(game.status).toContainText("Ada wasted");
});

test("the move list follows Undo and Redo, and Notation names the moves and the holes", async ({ game, page }) => {
  await game.openAt(`${START} ; N1-M5 D1-E5 N2-M6 D2-E6`);
  await game.press("Notation");
  const current = page.getByRole("region", { name: "Moves" }).locator("[aria-current=true] small:not([data-unseen])");
  await expect(current).toHaveText("D2-E6");
  await game.keys("u u y");
  await expect(current).toHaveText("D1-E5");
  await game.button("Redo").first().click();
  await game.expectMarble("E6", 3);
  expect(await game.hole("I5").evaluate((hole) => getComputedStyle(hole, "::after").content)).toBe('"I5"');
});

test("keys walk through the move list, and show a move", async ({ game }) => {
  await game.openAt(`${START} ; N1-M5 D1-E5 P1-L4 D2-E6`);
  await game.view.locator("#move-list [tabindex='0']").press("Home");
  await game.keys("ArrowDown ArrowDown Enter");
  await expect(game.status).toContainText("Move 2 again. You moved P1 to L4");
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("tips come one at a time, never block a move, and can be dismissed and restarted", async ({ game }) => {
    await game.open({ speed: "instant" });
    await game.press("Play");
    await game.tap("N1");
    await expect(game.status).toContainText("Tip: tap a white dot");
    await game.tap("M5");
    await game.yourMove();
    await game.tap("O3");
    await expect(game.status).toContainText("Tip: tap a gold ring");
    await game.press("Dismiss tips");
    await game.reload();
    await game.tap("O3");
    await expect(game.status).not.toContainText("Tip");
    await game.press("Help", "Show tips again");
    await expect(game.status).toContainText("Tip");
  });

  test("a finished game is found in Your games, and played through", async ({ game }) => {
    await game.openWith(savedGame("a", MISSED_WIN));
    await game.press("Continue");
    await game.tap("E5 D1");
    await game.open();
    await game.pressApart("Menu", "Your games", "Finished games");
    await game.touch(game.dialog.getByRole("button", { name: "2 players, Easy, won in 43 moves" }));
    await expect(game.status).toContainText("You won by");
    await game.pressApart("Next key moment");
    await expect(game.status).toContainText("This cut the chance of winning");
    await game.press("Next move");
    await game.expectMarble("E4");
    await game.pressApart("More", "Watch from here");
    await expect(game.status).toContainText("You win");
    await game.press("Done");
    await expect(game.button("Play")).toBeVisible();
  });

  test("a dot of the graph leads to its move, whose tools appear only then, and a double tap does one thing", async ({ game, page }) => {
    await game.openAt(MISSED_WIN);
    for (const name of ["Menu", "Review"]) await game.button(name).press("Enter");
    await expect(game.status).toContainText("You wasted");
    const taps = await timedTaps(page);
    await expect(game.button("Analysis board")).toBeHidden();
    await taps.double(await middle(page.locator(".moment:is([data-kind=mistake], [data-kind=worst])").first()));
    await expect(game.status).toContainText(/Move 41: .*This cut the chance of winning/);
    await taps.twice(game.button("Analysis board"));
    await expect(game.button("Set up")).toBeVisible();
    await taps.twice(game.button("Back"));
    await expect(game.status).toContainText("Move 41");
    await taps.twice(game.button("More"));
    await taps.double(await middle(game.button("Back to the summary")));
    await expect(game.status).toContainText("You wasted");
    await taps.twice(game.button("Find a better move"));
    await expect(game.status).toContainText("You played E5 to E4. Find a better move");
  });

  test("a move in the list is shown on the board, clear of the sheet, and the game comes back", async ({ game }) => {
    await game.openAt(`${START} ; N1-M5 D1-E5 P1-L4 D2-E6`);
    await game.pressApart("Move list", game.dialog.getByRole("button", { name: /You A step up/ }));
    await expect(game.dialog).toBeHidden();
    await expect(game.status).toContainText("Move 1 again");
    await game.expectPainted("nothing", "L4");
    await game.yourMove();
    await game.expectPainted("red", "L4", [0.28, 0]);
  });

  test("a solo crossing is finished, and set against the player's best, Hard's and the minimum", async ({ game, page }) => {
    await game.open({ speed: "instant" });
    await game.pressApart("Menu", "Puzzles", "Solo crossing");
    const moves = await game.playToEnd();
    await expect(game.status).toContainText(`You made it! All ten home in ${moves} moves`);
    const targets = page.getByText(new RegExp(`Your best ${moves} · Hard \\d\\d · Best possible 27`));
    await expect(targets.filter({ visible: true })).toHaveCount(1);
  });
});
