// House rules: choosing them, and playing by them against the real campers.

import { expect, OVER, PHONE, test } from "./support/game.js";
import { timedTaps } from "./support/gestures.js";
import { lab } from "./support/lab.js";
import { countColours } from "./support/pixels.js";
import { position, savedGame } from "./support/positions.js";
import { holdQuestions } from "./support/worker.js";

const rulesOn = (game) => game.view.getByRole("group", { name: "House rules" }).getByRole("listitem");

/** Red wins by E5-D1. Pink is one move from home, and Green two. */
const THREE_NEARLY_HOME = position(
  { 0: "A1 B1 B2 C1 C2 C3 D2 D3 D4 E5", 2: "J10 K10 K11 L10 L11 L12 M9 M11 M12 M13", 4: "J1 K1 K2 L1 L2 L3 M1 M2 M3 M6" },
  0,
  60,
);

test("the sheet draws each rule, keeps the focus, says what is left out, and is remembered", async ({ game, page }) => {
  await game.openWith({});
  await game.pressApart(game.rival, "More");
  await expect(game.button("15 marbles")).toBeInViewport({ ratio: 1 });
  const diagrams = game.dialog.locator(".house-rule canvas");
  await expect.poll(async () => (await diagrams.evaluateAll(countColours)).filter((colours) => colours > 200).length).toBe(7);
  for (const name of ["15 marbles", "Teams"]) {
    const rule = game.dialog.locator(".house-rule").getByRole("button", { name });
    await rule.press("Space");
    await expect(rule).toHaveAttribute("aria-pressed", "true");
    await expect(rule).toBeFocused();
  }
  await expect(game.button("45-move rule")).toBeVisible();
  await expect(game.dialog.getByRole("alert")).toHaveText("Left out: teams need four or six players.");
  await expect(game.dialog.getByRole("alert")).toBeInViewport();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await game.reload();
  await expect(page.getByText("15 marbles. Left out: teams need")).toBeVisible();
  await game.press("Play");
  await expect(rulesOn(game)).toHaveText(["15 marbles"]);
  await game.expectPainted("red", "M7", [0.28, 0]);
});

test("with two colours each, the player moves one colour and then the other, under a badge of their own", async ({ game, page }) => {
  await game.open({ speed: "instant" });
  await game.pressApart(game.rival, "Two colours each", "Blue seat: You", "Kite", "Done", "Play");
  await expect(page.locator("#player-list .name")).toHaveText(["You", "Chipmunk", "You", "Chipmunk"]);
  await expect(page.locator('#player-list use[href="#person-kite"]')).toHaveCount(2);
  await game.tap("N1 M5");
  await expect(game.status).toContainText("Your move. Get your ten blue marbles");
  await game.tap("D4 E9");
  await game.expectMarble("E9", 3);
});

test("a quick game of six marbles, in teams and with keep out, is played to its end", async ({ game }) => {
  await game.open({ players: 4, marbles: 6, teams: "on", "keep-out": "on", level: "medium", speed: "instant", seed: 1 });
  await expect(rulesOn(game)).toHaveText(["6 marbles", "Teams", "Keep out"]);
  await expect(game.status).toContainText("is your partner");
  for (let round = 0; ; round++) {
    await expect(game.status).toContainText(new RegExp(`Your move|win, with your partner|${OVER.source}`));
    if (!(await game.status.textContent()).includes("Your move")) break;
    const line = `${position(await game.marbles(), 0, 4 * round)} keep-out teams`;
    await game.moveByTapping(...lab(["best", "--level", "hard", "--nodes", "5000"], line).split("-"));
  }
  await expect(game.status).toContainText("Both partners home");
  const [, save] = Object.entries(await game.stored()).find(([key]) => key.startsWith("tamarack.finished."));
  const winners = lab(["judge"], JSON.parse(save).value.game);
  await expect(game.status).toContainText(winners === "win 0 3" ? "You win, with your partner!" : "Beaver and Specs win.");
  await expect(game.view.getByText("Games with these rules are not counted in Statistics.")).toBeVisible();
  await game.pressApart("Play again");
  await expect(rulesOn(game)).toHaveText(["6 marbles", "Teams", "Keep out"]);
});

test("under keep out, a drag into another point is refused by name, and a chain passes through it", async ({ game, page }) => {
  await holdQuestions(page);
  await game.openAt(`${position({ 0: "G9 N1 N2 O1 O2 O3", 3: "F10 E10 A1 B1 B2 C1" }, 0, 20)} keep-out`);
  await game.drag("G9", "G10");
  await expect(game.status).toContainText("Keep out");
  await game.expectMarble("G9");
  await game.drag("G9", "E9");
  await expect(game.status).toContainText("You moved G9 to E9 in 2 hops");
});

test("playing on for places outlasts a reload, and Skip to the end gives everybody a place", async ({ game, page }) => {
  const campers = await holdQuestions(page);
  await game.openWith(savedGame("a", THREE_NEARLY_HOME), { speed: "instant" });
  await game.press("Continue");
  await game.enter(["E5", "D1"]);
  await game.button("Play on for places").press("Enter");
  await expect(game.status).toContainText("You are home! The campers play on.");
  await expect(game.focused()).toBeVisible();
  await game.reload();
  await expect(rulesOn(game)).toHaveText(["For places"]);
  await game.press("Skip to the end");
  await expect(game.status).toContainText("Skipping to the end");
  await campers.releaseAll();
  await expect(game.status).toContainText("You win! Everybody has a place.");
  await expect(page.getByRole("list", { name: /^Ranking/ }).getByRole("listitem")).toHaveText([/^1\. You/, /^2\. /, /^3\. /]);
  await expect(game.button("Play on for places")).toBeHidden();
});

test("a head start is made while the camper waits, outlasts a reload, and is where the game restarts", async ({ game }) => {
  await game.open({ speed: "instant" });
  await game.pressApart(game.rival, "More", "2 moves before play", "Play");
  const { 3: camper } = await game.marbles();
  await expect(game.status).toContainText("Make 2 more moves while the others wait");
  await game.drag("N1", "M5");
  await game.reload();
  await expect(game.status).toContainText("One more move");
  await game.enter(["P1", "L4"]);
  await expect(game.view.getByText("Move 1", { exact: true })).toBeVisible();
  await expect(game.focused()).toHaveAttribute("data-hole");
  await expect(rulesOn(game)).toHaveText(["Head start"]);
  const start = await game.marbles();
  expect([start[0].split(" ").slice(0, 2), start[3]]).toEqual([["L4", "M5"], camper]);
  await game.enter(["N2", "M6"]);
  await expect(game.status).toContainText("Your move. Chipmunk moved");
  await game.pressApart("Restart", "Restart");
  await expect.poll(() => game.marbles()).toEqual(start);
});

test("from Friends, the head start goes to the person who is chosen", async ({ game }) => {
  await game.open({ speed: "instant" });
  await game.pressApart("Friends", "More", "1 move before play", "Play", "Menu", "New game");
  await game.pressApart("Friends", "More", "Blue", "Play");
  await expect(game.status).toContainText("Your move, Blue. One more move");
  await game.enter(["D1", "E5"]);
  await expect(game.status).toContainText("Your move, Red");
});

test.describe("a double tap", () => {
  test.use(PHONE);

  test("on the rival, More, Play on for places or Skip to the end does that alone", async ({ game, page }) => {
    await holdQuestions(page);
    await game.openAt(`${THREE_NEARLY_HOME} ; E5-D1`);
    const taps = await timedTaps(page);
    await taps.twice(game.button("Play on for places"));
    await expect(game.status).toContainText("The campers play on");
    await taps.twice(game.button("Skip to the end"));
    await expect(game.status).toContainText("Skipping to the end");
    for (const name of ["Menu", "New game"]) await game.button(name).press("Enter");
    await taps.twice(game.rival);
    await expect(game.dialog).toHaveAccessibleName("Game set-up");
    await taps.twice(game.button("More"));
    await expect(game.dialog.getByRole("button", { pressed: true })).toHaveText(["Classic", "2", "10", "Classic", "30-move rule", "You", "None", "Show whole chains"]);
  });
});
