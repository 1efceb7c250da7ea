// Puzzles: solving them by each kind of input, the daily one by the device's clock, and coming back to them.

import { expect, PHONE, test } from "./support/game.js";
import { middle, timedTaps } from "./support/gestures.js";
import { daily, puzzle, streakBefore, wastedMoves } from "./support/puzzles.js";
import { sharedText } from "./support/sharing.js";
import { ifThorough } from "./support/thorough.js";

const heading = (game) => game.view.locator("#task");

async function openPuzzle(game, id, stored = {}) {
  await game.openWith(stored, { puzzle: id, speed: "instant" });
  await expect(heading(game)).toBeVisible();
}

async function solve(game, { solution }) {
  await game.yourMove();
  await game.enter(...solution);
  await expect(game.status).toContainText("Solved");
}

/** Takes the focus to a hole with the arrow keys. */
async function walkTo(game, name) {
  const goal = await game.centre(name);
  for (let steps = 0; steps < 30; steps++) {
    const { x, y } = await middle(game.focused());
    if (Math.hypot(x - goal.x, y - goal.y) < 5) break;
    await game.keys(Math.abs(y - goal.y) > 5 ? (y > goal.y ? "ArrowUp" : "ArrowDown") : x > goal.x ? "ArrowLeft" : "ArrowRight");
  }
  await expect(game.hole(name)).toBeFocused();
}

const CHAIN = ["chain", "Chains", "Chain"];
const LADDER = ["ladder", "Ladders", "Ladder"];
const HOME = ["home", "Get home", "Get home"];

for (const [kind, pack, name] of [CHAIN, HOME, ...ifThorough(LADDER)]) {
  const title = (number) => `${name} ${number}`;

  test.describe(() => {
    test.use(PHONE);

    test(`a ${kind} puzzle is solved by taps, and ticked off in its pack`, async ({ game }) => {
      await openPuzzle(game, `${kind}-1`);
      for (const move of puzzle(`${kind}-1`).solution) await game.moveByTapping(...move);
      await expect(game.status).toContainText("Solved");
      await game.pressApart("Puzzles");
      await expect(game.button(pack)).toHaveAccessibleDescription("1 of 40 solved");
      await game.pressApart(pack);
      await expect(game.button(title(1))).toHaveAccessibleDescription("done");
      await expect(game.button(title(2))).toHaveAttribute("aria-current", "true");
    });
  });
}

for (const [kind, , name] of [LADDER, ...ifThorough(CHAIN, HOME)]) {
  test(`a ${kind} puzzle is solved by dragging, and the next by keys alone`, async ({ game }) => {
    await openPuzzle(game, `${kind}-1`);
    for (const move of puzzle(`${kind}-1`).solution) {
      await game.drag(...move);
      if ((await game.status.textContent()).includes("Hop again")) await game.press("End turn");
    }
    await expect(game.button("Next puzzle")).toBeFocused();
    await game.keys("Enter");
    await expect(heading(game)).toContainText(`${name} 2`);
    for (const move of puzzle(`${kind}-2`).solution) {
      await expect(game.focused()).toHaveAttribute("data-hole");
      for (const name of move) {
        await walkTo(game, name);
        await game.keys("Enter");
      }
      await game.keys("e");
    }
    await expect(game.status).toContainText("Solved");
    await expect(game.button("Next puzzle")).toBeFocused();
  });
}

test("hints show the marble, the move and the solution, which leaves the puzzle to be solved", async ({ game }) => {
  const { solution } = puzzle("chain-1");
  const [[from, to]] = solution;
  await openPuzzle(game, "chain-1");
  await game.button("Hint").press("Enter");
  await expect(game.status).toContainText(`move the marble on ${from}`);
  await game.expectPainted("gold", from, [0.74, 0]);
  await game.keys("Enter");
  await expect(game.status).toContainText(`${from} to ${to}`);
  await game.expectPainted("dark", to, [0, -0.215]);
  await expect(game.button("Show solution")).toBeFocused();
  await game.keys("Enter");
  await expect(game.status).toContainText("That is how it goes");
  await game.expectMarble(to);
  await expect(game.button("Try again")).toBeFocused();
  await game.keys("Enter");
  await game.expectMarble(from);
  await solve(game, { solution });
});

test("a miss says how far off it was, outlasts a reload, and leads back to the board", async ({ game }) => {
  await openPuzzle(game, "ladder-1");
  const start = await game.marbles();
  await game.enter(...wastedMoves(puzzle("ladder-1")).slice(0, 1));
  const halfway = await game.marbles();
  expect(halfway).not.toEqual(start);
  await game.reload();
  await expect.poll(() => game.marbles()).toEqual(halfway);
  await game.enter(...wastedMoves(puzzle("ladder-1")).slice(1));
  const verdict = `Not quite. You got no closer to home. You need ${puzzle("ladder-1").par} rows.`;
  await expect(game.status).toContainText(verdict);
  await expect(game.button("Try again")).toBeFocused();
  await game.reload();
  await expect(game.status).toContainText(verdict);
  await game.button("Try again").press("Enter");
  await game.yourMove();
  await expect(game.focused()).toHaveAttribute("data-hole");
});

test("a lifted marble gets a finish line as many rows ahead as the sign says, and a move shows how far it got", async ({ game, page }) => {
  const { par, solution: [[from, to]] } = puzzle("chain-1");
  await openPuzzle(game, "chain-1");
  await expect(page.locator("#course .goal")).toHaveText(`${par} rows`);
  const finish = page.locator("#course .finish");
  await expect(finish).toBeHidden();
  await game.tap(from);
  await expect(game.status).toContainText("cross the finish line");
  const [start, end] = [await game.centre(from), await game.centre(to)];
  const lineY = await finish.evaluate((line) => line.getBoundingClientRect().bottom);
  expect(((start.y - lineY) / (start.y - end.y)) * par).toBeCloseTo(par - 0.5, 0);
  await game.tap(to);
  await expect(page.locator("#course .gain")).toHaveText(`+${par}`);
});

test("Puzzles has today's in front and the solo crossing in sight on a small phone, and says when it is loading", async ({ game, page }) => {
  const { promise: isReleased, resolve: release } = Promise.withResolvers();
  await page.route("**/puzzles.tsv*", (route) => isReleased.then(() => route.continue()));
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open({ speed: "instant" });
  await game.press("Puzzles");
  await expect(game.button("Solo crossing")).toBeInViewport({ ratio: 1 });
  await expect(game.button("Daily puzzle")).toBeFocused();
  await game.keys("Enter");
  await expect(game.dialog.locator("[aria-live]").getByText("Loading the puzzles…")).toBeInViewport({ ratio: 1 });
  release();
  await game.yourMove();
  await expect(page.getByText("Loading the puzzles…")).toBeHidden();
});

test("an unknown puzzle in the address gets a notice at home", async ({ game }) => {
  await game.open({ puzzle: "chain-41" });
  await expect(game.notice).toContainText('"chain-41" is not daily or a puzzle\'s id');
  await expect(game.button("Play")).toBeVisible();
});

const FAILURES = {
  "does not arrive": (route) => route.abort(),
  "is a portal's error page": (route) => route.fulfill({ contentType: "text/html", body: "<h1>Not found</h1>" }),
};

for (const [fault, respond] of Object.entries(FAILURES)) {
  test(`a file of puzzles that ${fault} gets a notice, and Try again opens the puzzle`, async ({ game, page }) => {
    await page.route("**/puzzles.tsv*", respond);
    await game.open({ puzzle: "home-1", speed: "instant" });
    await expect(game.notice).toContainText("The puzzles could not be loaded");
    await page.unroute("**/puzzles.tsv*");
    await game.press("Try again");
    await expect(heading(game)).toContainText("Get home 1");
    await expect(game.notice).toBeHidden();
    await solve(game, puzzle("home-1"));
  });
}

test("Back closes the list, then the puzzle, and only then leaves, also after a reload", async ({ game, page }) => {
  await game.openWith({});
  await game.pressApart("Menu", "Puzzles", "Ladders", "Ladder 3");
  await expect(heading(game)).toContainText("Ladder 3");
  await game.reload();
  await expect(heading(game)).toContainText("Ladder 3");
  await game.pressApart("Menu", "Puzzles", "Ladders");
  await page.goBack();
  await expect(game.button("Daily puzzle")).toBeVisible();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await expect(heading(game)).toContainText("Ladder 3");
  await page.goBack();
  await expect(game.button("Play")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/licences\.txt$/);
});

test.describe("a double tap", () => {
  test.use(PHONE);

  test("on Hint stops short of the solution, and on Show solution, Try again or Next puzzle does that alone", async ({ game, page }) => {
    await openPuzzle(game, "ladder-1");
    const taps = await timedTaps(page);
    await game.keys("h");
    await taps.twice(game.button("Hint"));
    await expect(game.status).toContainText("as drawn");
    await taps.twice(game.button("Show solution"));
    await expect(game.status).toContainText("That is how it goes");
    // Hint appears beneath the right half of Try again.
    await taps.twice(game.button("Try again"), 0.9);
    await expect(game.status).toContainText("in two moves");
    await solve(game, puzzle("ladder-1"));
    await taps.twice(game.button("Next puzzle"));
    await expect(heading(game)).toContainText("Ladder 2");
    await expect(game.status).toContainText("in two moves");
  });
});

test.describe("the daily puzzle", () => {
  // At this instant it is still 30 January in the far west, and already 1 February in the far east.
  for (const [timezoneId, date, day, month, tomorrow] of [
    ["Pacific/Pago_Pago", "2027-01-30", "Sat, January 30", "January 2027", "Sun, January 31"],
    ["Pacific/Kiritimati", "2027-02-01", "Mon, February 1", "February 2027", "Tue, February 2"],
  ]) {
    test.describe(() => {
      test.use({ timezoneId });

      test(`follows the device's date in ${timezoneId}, and so does the calendar`, async ({ game, page }) => {
        await page.clock.setFixedTime("2027-01-31T10:30Z");
        await openPuzzle(game, "daily");
        await expect(heading(game)).toContainText(day);
        await solve(game, daily(date));
        await game.pressApart("Puzzles", "Earlier days");
        await expect(game.dialog.getByRole("heading", { name: month })).toBeVisible();
        await expect(game.button(day)).toBeFocused();
        await expect(game.button(day)).toHaveText(day.split(" ").at(-1));
        await expect(game.button(day)).toHaveAttribute("aria-current", "date");
        await expect(game.button(day)).toHaveAccessibleDescription("done");
        await expect(game.button(tomorrow)).toBeDisabled();
        const weekdays = game.dialog.locator(".days > span");
        await expect(weekdays).toHaveText([..."SMTWTFS"]);
        const weekday = new Date(date).getUTCDay();
        expect((await middle(game.button(day))).x).toBeCloseTo((await middle(weekdays.nth(weekday))).x, 0);
      });
    });
  }

  test.describe(() => {
    test.use({ timezoneId: "America/New_York" });

    test("counts when midnight falls in the middle of it, and then offers the new day's", async ({ game, page }) => {
      await page.clock.setFixedTime("2027-01-11T23:59-05:00");
      await openPuzzle(game, "daily", streakBefore("2027-01-11", 2));
      await page.clock.setFixedTime("2027-01-12T00:01-05:00");
      await game.reload();
      await expect(heading(game)).toContainText("Mon, January 11");
      await solve(game, daily("2027-01-11"));
      await expect(game.status).toContainText("3 days in a row");
      await game.press("Next puzzle");
      await expect(heading(game)).toContainText("Tue, January 12");
      await solve(game, daily("2027-01-12"));
      await expect(game.status).toContainText("4 days in a row");
    });

    // Around midnight on either side of a day of 23 hours, and of one of 25.
    for (const times of [
      ["2027-03-13T23:59-05:00", "2027-03-14T00:01-05:00", "2027-03-15T00:01-04:00"],
      ["2027-11-06T00:01-04:00", "2027-11-07T23:59-05:00", "2027-11-08T00:01-05:00"],
    ]) {
      test(`skips no day when the clocks change on ${times[1].slice(0, 10)}`, async ({ game, page }) => {
        await game.open({ speed: "instant" });
        for (const time of times) {
          await page.clock.setFixedTime(time);
          await game.pressApart("Puzzles", "Daily puzzle");
          await solve(game, daily(time.slice(0, 10)));
          await game.pressApart("Menu", "New game");
        }
        await game.pressApart("Puzzles");
        await expect(game.button("Daily puzzle")).toHaveAccessibleDescription("3 days in a row");
      });
    }

    test("of an earlier month is played from the calendar, and adds nothing to a streak", async ({ game, page }) => {
      await page.clock.setFixedTime("2026-12-26T12:00Z");
      await game.open({ speed: "instant" });
      await game.pressApart("Puzzles", "Earlier days", "Earlier month");
      await expect(game.button("Earlier month")).toBeFocused();
      await expect(game.button("Sun, November 29")).toBeDisabled();
      await game.pressApart("Mon, November 30");
      await solve(game, daily("2026-11-30"));
      await game.pressApart("Puzzles");
      await expect(game.button("Daily puzzle")).toHaveAccessibleDescription("A new puzzle every day");
    });

    test("is shared as a line that gives nothing away, whose link opens it", async ({ game, page }) => {
      await page.clock.setFixedTime("2026-12-26T12:00Z");
      await openPuzzle(game, "daily");
      await game.enter(...wastedMoves(daily("2026-12-26")));
      await game.pressApart("Try again", "Hint");
      await solve(game, daily("2026-12-26"));
      await expect(game.button("Share")).toBeFocused();
      await game.keys("Enter");
      const words = "Tamarack Lake daily puzzle #27 🟠💡🟢 Solved in 2 tries, with 1 hint.";
      await expect(game.dialog.getByRole("blockquote")).toHaveText(words);
      const line = await sharedText(game);
      expect(line).toBe(`${words} ${game.site}?puzzle=daily-27`);
      await expect(game.dialog).toContainText("Copied");
      await page.goBack();
      await expect(game.button("Share")).toBeFocused();
      await page.goto(line.split(" ").at(-1));
      await expect(heading(game)).toContainText("Sat, December 26");
    });
  });
});
