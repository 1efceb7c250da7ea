// Marks, chains, previews and drags.

import { expect, PHONE, test } from "./support/game.js";
import { COLOURS } from "./support/pixels.js";
import { LADDER, position, RED_START } from "./support/positions.js";
import { holdQuestions, stopTime } from "./support/worker.js";

const ON_WHITE_RING = [0.445, 0];
const ON_MARK = [0.31, 0.18];
const BETWEEN_DASHES = [0.36, 0];

test.describe("by touch", () => {
  test.use({ ...PHONE, deviceScaleFactor: 2 });

  test.beforeEach(async ({ game, page }) => {
    await holdQuestions(page);
    await game.openAt(LADDER);
  });

  /** A finger that stays down until told otherwise. */
  async function finger(game) {
    const devtools = await game.page.context().newCDPSession(game.page);
    const send = async (type, ...holes) => {
      const touchPoints = await Promise.all(holes.map(async (name, id) => ({ id, ...(await game.centre(name)) })));
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    return {
      down: (...holes) => send("touchStart", ...holes),
      slide: (...holes) => send("touchMove", ...holes),
      up: () => send("touchEnd"),
      cancel: () => send("touchCancel"),
    };
  }

  test("movable marbles are ringed until one is lifted, which shows all that it can do", async ({ game }) => {
    expect(await game.named(/Pick up/)).toBe("I1 L1 N1 N2 O1 O2 O3 P1 P2");
    await game.expectPainted("white", "O3", ON_WHITE_RING);
    await game.tap("I1");
    await game.expectPainted("white", "H1");
    await game.expectPainted("gold", "I3", BETWEEN_DASHES);
    await game.expectPainted("gold", "I5", ON_MARK);
    expect(COLOURS.gold(await game.painted("I5", BETWEEN_DASHES))).toBe(false);
    expect(Math.min(...(await game.painted("O3", ON_WHITE_RING)))).toBeLessThan(200);
    expect(await game.named(/Step here/)).toBe("H1 H2 J1 J2");
    expect(await game.named(/Hop here/)).toBe("I3");
    expect(await game.named(/Chain of/)).toBe("I5 I7");
  });

  // `each_run_of_taps_makes_its_move` in crates/play/tests has the other runs.
  for (const [what, taps] of [
    ["a dot makes the move", "I1 H1"],
    ["a dashed ring finishes an open chain", "I1 I3 I7"],
    ["the marble itself commits an open chain", "I1 I3 I3"],
  ]) {
    test(what, async ({ game }) => {
      await game.tap(taps);
      await expect(game.status).toContainText("Chipmunk is thinking");
      await game.expectMarble(taps.slice(-2));
    });
  }

  test("an open chain has no dots, lights End turn, and says how to go on", async ({ game }) => {
    await expect(game.button("End turn")).toBeDisabled();
    await game.tap("I1 I3");
    await game.expectMarble("I3");
    await game.expectEmpty("I1");
    expect(await game.named(/here/)).toBe("I1 I3 I5 I7");
    await game.tap("L1");
    await expect(game.status).toHaveText("Your move. Hop again, or tap End turn.");
    expect(await game.named(/In hand/)).toBe("I3");
    await game.press("End turn");
    await expect(game.status).toContainText("You moved I1 to I3");
  });

  test("a tap on the lifted marble puts it down", async ({ game }) => {
    await game.tap("I1 I1");
    expect(await game.named(/In hand|here/)).toBe("");
  });

  test("a tap on an unmarked hole says why, and keeps the marble in hand", async ({ game }) => {
    await game.tap("I1 G3");
    await expect(game.status).toContainText("A hop needs exactly one marble to jump over");
    expect(await game.named(/In hand/)).toBe("I1");
  });

  test("a held finger previews, slides to another mark, and commits on release", async ({ game }) => {
    await game.tap("I1");
    const touch = await finger(game);
    await touch.down("I5");
    await expect(game.status).toContainText("Make all 2 hops to I5");
    await touch.slide("I7");
    await game.expectPainted("dark", "I7", [0.19, 0]);
    await game.expectMarble("I1");
    await touch.up();
    await game.expectMarble("I7");
  });

  test("a held finger slides off the marks to cancel", async ({ game }) => {
    await game.tap("I1");
    const touch = await finger(game);
    await touch.down("I5");
    await touch.slide("G6");
    await touch.up();
    await expect(game.status).toContainText("Tap a dot to step");
    expect(await game.named(/In hand/)).toBe("I1");
  });

  test("a finger drags a marble, and a cancelled touch puts it back", async ({ game }) => {
    const touch = await finger(game);
    for (const end of [touch.cancel, touch.up]) {
      await game.expectMarble("I1");
      await touch.down("I1");
      await touch.slide("I7");
      await expect(game.status).toContainText("Make all 3 hops to I7");
      await end();
      await expect.poll(() => game.named(/In hand/)).toBe("");
    }
    await game.expectMarble("I7");
  });

  test("a second finger changes nothing", async ({ game }) => {
    const touch = await finger(game);
    await touch.down("I1");
    await touch.down("I1", "H1");
    await touch.up();
    await expect.poll(() => game.named(/In hand/)).toBe("I1");
  });
});

test.describe("by mouse", () => {
  test.beforeEach(async ({ game, page }) => {
    await holdQuestions(page);
    await game.openAt(LADDER);
  });

  test("pointing at a mark previews its route", async ({ game }) => {
    await game.tap("I1");
    await game.pointAt("I7");
    await game.expectPainted("dark", "I5", [0.19, 0]);
    await game.pointAt("G6");
    await game.expectPainted("nothing", "I5", [0.19, 0]);
  });

  test("a drag onto a gold ring makes the whole move", async ({ game }) => {
    await game.drag("I1", "I3");
    await expect(game.status).toContainText("You moved I1 to I3");
  });

  test("a drop elsewhere puts the marble back", async ({ game, page }) => {
    await game.drag("I1", "G6");
    await game.pointAt("I1");
    await page.mouse.down();
    await page.mouse.move(5, 5);
    await page.mouse.up();
    await game.expectMarble("I1");
    expect(await game.named(/In hand/)).toBe("");
  });

  test("a press that travels a few pixels is a tap, even across the edge of a hole", async ({ game, page }) => {
    const [from, next] = [await game.centre("I1"), await game.centre("H2")];
    const towards = (share) => [from.x + (next.x - from.x) * share, from.y + (next.y - from.y) * share];
    await page.mouse.move(...towards(0.44));
    await page.mouse.down();
    await page.mouse.move(...towards(0.56));
    await page.mouse.up();
    expect(await game.named(/In hand/)).toBe("I1");
  });

  test("the right button moves nothing", async ({ game }) => {
    await game.tap("I1");
    await game.hole("H1").click({ button: "right" });
    await game.expectMarble("I1");
  });

  test("a screen reader's click is a tap", async ({ game }) => {
    for (const name of ["I1", "I7"]) await game.hole(name).evaluate((hole) => hole.click());
    await game.expectMarble("I7");
  });
});

test("a player with no move passes, with a notice", async ({ game }) => {
  const walled = { 0: RED_START, 2: "L4 L5 L6 L7 L8 M5 M6 M7 M8 M9", 4: "L9 I1 I2 I3 I4 I5 I6 I7 I8 I9" };
  await holdQuestions(game.page);
  await game.openAt(position(walled, 0, 30));
  await expect(game.status).toContainText("You had no move and passed");
});

test("a chain is flown hop by hop, and the camper's move stays as a trail until the player moves", async ({ game, page }) => {
  const [campers, time] = [await holdQuestions(page), await stopTime(page)];
  await game.openAt(LADDER, { speed: "normal" });
  await game.tap("I1 I7");
  await time.advance(160);
  await game.expectPainted("red", "I3", [0.05, 0.2]);
  await game.expectPainted("nothing", "I7");
  await game.expectMarble("I1");
  const [from] = (await campers.release()).move.split("-");
  await time.advance(2000);
  await game.yourMove();
  await game.expectPainted("blue", from);
  await game.tap("N1 M5");
  await time.advance(20);
  await game.expectPainted("nothing", from);
});

test("pressing one's own marble finishes the animation and picks it up", async ({ game, page }) => {
  const [campers] = [await holdQuestions(page), await stopTime(page)];
  await game.open({ players: 6 });
  await game.tap("N1 M5");
  // All five think before the player's own marble has landed.
  for (let camper = 0; camper < 5; camper++) await campers.release();
  await game.expectMarble("N1");
  await game.tap("N2");
  await game.expectMarble("M5");
  expect(await game.named(/In hand/)).toBe("N2");
});
