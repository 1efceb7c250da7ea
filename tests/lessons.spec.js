// The lessons, as a newcomer meets them.

import { expect, PHONE, test } from "./support/game.js";
import { timedTaps } from "./support/gestures.js";
import { COLOURS, countColours, readPixel } from "./support/pixels.js";
import { lessonsDoneBut } from "./support/puzzles.js";

const heading = (game) => game.view.locator("#task");

/** The holes that are painted gold at each of these offsets from their centres. */
async function goldAt(game, offsets) {
  const script = `[...document.querySelectorAll("[data-hole]")].map(({ dataset: { hole } }) =>
    [hole, ${JSON.stringify(offsets)}.map((offset) => (${readPixel})([hole, offset, "pieces"]))])`;
  return (await game.page.evaluate(script)).filter(([, pixels]) => pixels.every(COLOURS.gold)).map(([hole]) => hole);
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 2 });

  test("a child gets through the first three by tapping only what shines", async ({ game, page }) => {
    await game.open({ speed: "instant" });
    await game.pressApart("Learn", "Start the first lesson");
    const lit = page.locator("#shelf [data-lit]:visible");
    const marbles = page.locator("[data-seat='0']");
    for (const title of ["Step", "Step", "Hop", "Hop", "Chain", "Chain"]) {
      await expect(heading(game).getByRole("heading")).toHaveText(title);
      for (let moves = 0; !(await lit.count()); moves++) {
        expect(moves, "the drawn way is short").toBeLessThan(3);
        // The marble to move has rays, and its way ends at a gold ring or else at the star.
        const own = await marbles.evaluateAll((holes) => holes.map(({ dataset }) => dataset.hole));
        const shining = async () => (await goldAt(game, [[0, 0.47], [0, 0.74]])).filter((hole) => own.includes(hole));
        await expect.poll(shining).toHaveLength(1);
        const [from] = await shining();
        const ends = [...(await goldAt(game, [[-0.45, 0], [0.45, 0]])), ...(await goldAt(game, [[0, 0]]))].filter((hole) => !own.includes(hole));
        await game.tap(`${from} ${ends[0]}`);
        if (await game.button("End turn").and(lit).count()) await game.pressApart(lit);
        await game.expectEmpty(from);
      }
      await expect(game.status).toContainText(" done!");
      await game.pressApart(lit);
    }
    await expect(heading(game)).toContainText("Build a ladder");
    await game.pressApart("Menu", "New game");
    await expect(game.button("Play")).toBeVisible();
    await game.pressApart("Learn");
    for (const title of ["Step", "Hop", "Chain"]) await expect(game.button(title)).toHaveAccessibleDescription("done");
    await expect(game.button("Next lesson")).toBeFocused();
    await expect(game.button("Build a ladder")).toHaveAttribute("aria-current", "true");
  });

  test("a double tap on a lesson's card, Next or Next lesson goes on by one", async ({ game, page }) => {
    await game.open({ speed: "instant" });
    const taps = await timedTaps(page);
    await game.button("Learn").press("Enter");
    await taps.twice(game.button("Blocking"));
    await expect(game.status).toContainText("Stand in its way");
    await game.enter(["I7", "I6"]);
    await taps.twice(game.button("Next"), 0.9);
    await expect(game.status).toContainText("fill the last hole");
    await expect(game.dialog).toBeHidden();
    await game.enter(["E5", "D1"]);
    await taps.twice(game.button("Next lesson"), 0.9);
    await expect(game.status).toContainText("Some play with long hops");
    await expect(game.status).not.toContainText("Hint");
  });
});

test("a lesson is played by keys alone, and after a miss it draws the way", async ({ game }) => {
  await game.open({ speed: "instant" });
  await game.button("Learn").press("Enter");
  await expect(game.button("Start the first lesson")).toBeFocused();
  const diagrams = game.dialog.locator("canvas");
  await expect.poll(async () => (await diagrams.evaluateAll(countColours)).filter((colours) => colours > 200).length).toBe(12);
  await game.keys("Tab Tab Tab Tab Tab Tab Enter");
  await expect(game.status).toContainText("Your marbles: J6, L7, M7. Stars: G5.");
  await expect(game.focused()).toHaveAttribute("data-hole");
  await game.enter(["M7", "M8"]);
  await expect(game.button("Try again")).toBeFocused();
  await game.keys("Enter");
  await expect(game.status).toContainText("Hint: M7 to G5");
  await game.expectPainted("dark", "K7", [0, -0.215]);
  await game.keys("t");
  await game.page.keyboard.type("m7 g5\n");
  await expect(game.button("Next")).toBeFocused();
  await game.keys("Enter");
  await expect(game.status).toContainText("Always hop with the one behind");
  await expect(game.focused()).toHaveAttribute("data-hole");
});

test("a reload keeps a lesson's part and its moves, and Back closes the list and then the lesson", async ({ game, page }) => {
  await game.openWith({});
  await game.pressApart("Learn", "Start the first lesson");
  await game.enter(["K6", "J6"]);
  await game.pressApart("Next");
  await game.enter(["J6", "I5"]);
  await game.reload();
  await expect(game.status).toContainText("Walk to the star");
  await game.expectMarble("I5");
  await game.pressApart("Menu", "Learn");
  await expect(game.dialog).toBeVisible();
  await page.goBack();
  await expect(game.button("Menu")).toBeFocused();
  await page.goBack();
  await expect(game.button("Play second")).toBeVisible();
});

for (const [reducedMotion, confetti] of [["no-preference", 1], ["reduce", 0]]) {
  test(`the last lesson earns a medal and leads to a first game, with motion set to ${reducedMotion}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await game.openWith(lessonsDoneBut("hop"), {});
    await game.pressApart("Learn", "Next lesson");
    await game.enter(["K6", "I6"]);
    await game.pressApart("Next");
    await game.enter(["I6", "I4"]);
    await expect(game.status).toContainText("You did all the lessons!");
    await expect(page.locator("#board .medal")).toBeVisible();
    await expect(page.locator("#confetti")).toHaveCount(confetti);
    await expect(game.button("Play your first game")).toBeFocused();
    await game.pressApart("Learn");
    await expect(game.dialog).toContainText("You did all the lessons!");
    await game.pressApart("Close", "Play your first game");
    await game.expectMarble("A1", 3);
  });
}
