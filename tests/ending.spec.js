// The warnings, the result panel, and the address.

import { expect, test } from "./support/game.js";
import { lab } from "./support/lab.js";
import { LAST_MOVES, savedGame, START, straggler } from "./support/positions.js";

test("from move 25 a marble in a rival's home is flagged", async ({ game }) => {
  await game.openAt(straggler(48));
  await expect(game.status).toContainText("From move 30, your marble with a flag counts for Chipmunk");
  expect(await game.named(/with a flag/)).toBe("Q1");
});

test("once the rule applies the list counts it, and the result points at it", async ({ game, page }) => {
  await game.openAt(straggler(60));
  await expect(page.getByRole("region", { name: "Players" })).toContainText(/You 0\/10.*Chipmunk 8\+1\/10.*Move 31/s);
  await game.openAt(straggler(58));
  await expect(page.getByRole("region", { name: "Players" })).toContainText(/You 0\/10.*Chipmunk 8\/10.*Move 30/s);
  await game.tap("I1 H1");
  await expect(game.status).toContainText("Chipmunk wins. Home filled in 30 moves. From move 30, the marble of another colour counts");
  expect(await game.named(/with a flag/)).toBe("Q1");
});

test("the status warns ten rounds before the stall rule", async ({ game }) => {
  await game.openAt(`${START} ; N1-M5 D1-E5${" M5-N1 E5-D1 N1-M5 D1-E5".repeat(10)}`);
  await expect(game.status).toContainText("The game ends in 10 moves unless someone gets nearer home");
});

test("a record is celebrated, a win offers the next camper, and three running the next level", async ({ game, page }) => {
  await game.openWith(Object.assign(...["a", "b", "c"].map((id) => savedGame(id, LAST_MOVES))));
  for (const record of ["Fewest moves: 41", "Best streak: 2", "Best streak: 3"]) {
    await expect(game.button("Try Medium")).toBeHidden();
    await game.press("Menu", "Your games");
    await game.dialog.getByRole("button", { name: /2 players, Easy, move 41/ }).first().click();
    await game.tap("E5 D1");
    await expect(game.status).toContainText("You win! All ten home in 41 moves");
    await expect(page.getByText(`New record! ${record}`)).toBeVisible();
    await expect(game.button("Try Frog")).toBeVisible();
  }
  await game.press("Try Medium", "Menu", "Settings");
  await expect(game.button("Medium")).toHaveAttribute("aria-pressed", "true");
});

test("with a seed, the page's campers play the lab's moves", async ({ game }) => {
  for (const level of ["easy", "medium"]) {
    await game.open({ first: "camper", level, seed: 77, speed: "instant" });
    const move = lab(["best", "--level", level, "--seed", "77"], START.replace(" 0 0", " 3 0"));
    await expect(game.status).toContainText(` moved ${move.replace("-", " to ")}`);
  }
  expect(await game.stored()).toEqual({});
});

test("a bad parameter gets a notice, as text, and the rest still apply", async ({ game }) => {
  await game.open({ players: "<b>5</b>", level: "hard", portal: "ours", fullscreen: "off" });
  await expect(game.notice).toHaveText('Ignored "players" in the address: "<b>5</b>" is not 2, 3, 4 or 6.');
  await game.yourMove();
  await expect(game.button("Fullscreen")).toBeHidden();
  await game.press("Dismiss");
  await expect(game.notice).toBeHidden();
});
