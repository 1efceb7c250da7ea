// One gesture does one thing.

import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/game.js";
import { fingers, middle, timedTaps } from "./support/gestures.js";
import { LADDER, LAST_MOVES, START } from "./support/positions.js";
import { THOROUGH } from "./support/thorough.js";
import { holdQuestions } from "./support/worker.js";

const THREE_ROUNDS = `${START} ; N1-M5 D1-E5 N2-M6 D2-E6 N3-M7 D3-E7`;
const EXPORT = readFileSync(new URL("samples/v2/export.json", import.meta.url), "utf8");

/** Runs in the page: a point in the box where a tap would now press a button, or close a sheet. */
function liveSpot({ x, y, width, height }) {
  const shares = [0.5, 0.3, 0.7, 0.12, 0.88];
  const points = shares.flatMap((down) => shares.map((across) => ({ x: x + width * across, y: y + height * down })));
  const beneath = (point) => document.elementFromPoint(point.x, point.y);
  const live = "button:not([data-hole], [aria-disabled=true], [aria-pressed=true]:not(.switch))";
  return points.find((point) => beneath(point).closest(live)) ?? points.find((point) => beneath(point).matches("dialog"));
}

/** The ways to each button that puts another control in its place. */
const WAYS_TO = {
  "Menu": (game) => game.openAt(LADDER),
  "Settings": (game) => game.openAt(LADDER).then(() => game.press("Menu")),
  "Reset": (game) => game.openAt(LADDER).then(() => game.press("Menu", "Statistics")),
  "Done": (game) => game.openAt(`${LAST_MOVES} ; E5-D1`).then(() => game.press("Review")),
  "Import text": async (game) => {
    await game.open();
    await game.press("Menu", "Settings", "Import");
    await game.dialog.getByRole("textbox").fill(EXPORT);
  },
};

test.beforeEach(({ page }) => holdQuestions(page));

for (const [gesture, device] of [["tap", PHONE], ["click", { viewport: PHONE.viewport }]]) {
  test.describe(`a double ${gesture}`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    for (const [name, reach] of Object.entries(THOROUGH || gesture === "tap" ? WAYS_TO : { Settings: WAYS_TO.Settings })) {
      test(`on ${name} does not press what appears beneath it`, async ({ game, page }) => {
        const controls = () => page.locator("#page button:visible:not([data-hole])").evaluateAll((all) => all.map((one) => one.outerHTML));
        await reach(game);
        await game.button(name).scrollIntoViewIfNeeded();
        const box = await game.button(name).boundingBox();
        await game.button(name).press("Enter");
        const [spot, afterOne] = [await page.evaluate(liveSpot, box), await controls()];
        expect(spot, "a control appears in its place").toBeDefined();

        await page.goto("about:blank");
        await reach(game);
        await game.button(name).scrollIntoViewIfNeeded();
        const taps = await timedTaps(page);
        await page.evaluate(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1), true));
        await taps.double(spot);
        await page.waitForFunction(() => window.clicks === 2);
        expect(await controls()).toEqual(afterOne);
        await taps.single(spot);
        await expect.poll(controls).not.toEqual(afterOne);
      });
    }

    test("on Undo takes back two rounds", async ({ game, page }) => {
      await game.openAt(THREE_ROUNDS);
      await (await timedTaps(page)).double(await middle(game.button("Undo")));
      await game.expectMarble("N2");
      await game.expectMarble("M5");
    });

    test("on a toggle switches it once", async ({ game, page }) => {
      await game.openAt(THREE_ROUNDS);
      const taps = await timedTaps(page);
      const expectSwitched = async (name) => {
        const before = await game.button(name).getAttribute("aria-pressed");
        await taps.twice(game.button(name));
        await expect(game.button(name), name).toHaveAttribute("aria-pressed", before === "true" ? "false" : "true");
      };
      for (const name of ["Sound", "Pause"]) await expectSwitched(name);
      for (const name of ["Menu", "Settings"]) await game.button(name).press("Enter");
      await expectSwitched("Easy to see");
      for (const name of ["Close", "Help"]) await game.button(name).press("Enter");
      const question = game.dialog.locator("details").first();
      await taps.twice(question.locator("summary"));
      await expect(question).toHaveAttribute("open");
    });

    test("on a marble lifts it, and on a gold ring only hops", async ({ game, page }) => {
      await game.openAt(LADDER);
      const taps = await timedTaps(page);
      for (const name of ["I1", "I3"]) {
        await taps.double(await game.centre(name));
        await expect.poll(() => game.named(/In hand/)).toBe(name);
      }
      await expect(game.status).toContainText("Hop again");
      await taps.single(await game.centre("I3"));
      await expect(game.status).toContainText("You moved I1 to I3");
    });

    test("that drifts over a hole's edge is one tap, but quick taps on two centres are two", async ({ game, page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await game.openAt(LADDER);
      const taps = await timedTaps(page);
      const [marble, dot] = [await game.centre("I1"), await game.centre("H2")];
      const towardsDot = (share) => ({ x: marble.x + (dot.x - marble.x) * share, y: marble.y + (dot.y - marble.y) * share });
      await taps.double(towardsDot(0.35), towardsDot(0.65));
      await expect.poll(() => game.named(/In hand/)).toBe("I1");
      await taps.double(await game.centre("L1"), await game.centre("K1"));
      await expect(game.status).toContainText("You moved L1 to K1");
    });

    test("on a visited hole goes back to it, and leaves the turn open", async ({ game, page }) => {
      await game.openAt(LADDER);
      await game.tap("I1 I3 I5");
      await (await timedTaps(page)).double(await game.centre("I3"));
      await expect.poll(() => game.named(/In hand/)).toBe("I3");
      await expect(game.status).toContainText("Hop again");
    });
  });
}

test.describe("with a mouse and keys", () => {
  test("the right button cancels a drag", async ({ game, page }) => {
    await game.openAt(LADDER);
    await game.pointAt("I1");
    await page.mouse.down();
    await game.pointAt("I7");
    await expect(game.status).toContainText("Make all 3 hops to I7");
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
    await page.mouse.up();
    await game.expectMarble("I1");
    await game.drag("I1", "H1");
    await expect(game.status).toContainText("You moved I1 to H1");
  });

  test("a marble that is carried away and back does not end its chain", async ({ game, page }) => {
    await game.openAt(LADDER);
    await game.tap("I1 I3 I5");
    // A press elsewhere, so that the next is not the second half of a double click.
    await game.tap("G6");
    const { x, y } = await game.centre("I5");
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const offset of [15, 0]) await page.mouse.move(x + offset, y, { steps: 3 });
    await page.mouse.up();
    await expect(game.status).toContainText("Hop again");
    expect(await game.named(/In hand/)).toBe("I5");
  });

  for (const key of ["Enter", "Space", "u"]) {
    test(`holding ${key} on Undo takes back one round`, async ({ game, page }) => {
      await game.openAt(THREE_ROUNDS);
      await game.button("Undo").focus();
      for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      await game.expectMarble("N3");
      await game.expectMarble("M6");
    });
  }

  test("holding Enter on Menu does not press its first entry", async ({ game, page }) => {
    await game.openAt(LADDER);
    await game.button("Menu").focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await expect(game.button("New game")).toBeFocused();
  });
});

test.describe("a resting thumb", () => {
  test.use(PHONE);

  test("in the board's corner does not stop another finger from moving", async ({ game, page }) => {
    await game.openAt(LADDER);
    const thumb = { id: 0, x: (await game.centre("M13")).x, y: (await game.centre("P1")).y };
    const touch = await fingers(page);
    await touch.down(thumb);
    for (const name of ["I1", "H1"]) {
      const finger = { id: 1, ...(await game.centre(name)) };
      await touch.down(thumb, finger);
      await touch.up(finger);
    }
    await expect(game.status).toContainText("You moved I1 to H1");
  });
});

test.describe("a screen reader", () => {
  test("moves with mouse events that no pointer events come before", async ({ game }) => {
    await game.openAt(LADDER);
    for (const name of ["I1", "I3", "I3"]) {
      const { x: clientX, y: clientY } = await game.centre(name);
      for (const type of ["mousedown", "mouseup", "click"]) await game.hole(name).dispatchEvent(type, { detail: 1, clientX, clientY });
    }
    await expect(game.status).toContainText("You moved I1 to I3");
  });

  test("moves with a pointer that has no size and is not over the hole", async ({ game }) => {
    await game.openAt(LADDER);
    const { x: clientX, y: clientY } = await game.centre("L1");
    const pointer = { pointerType: "touch", width: 0, height: 0, clientX, clientY };
    for (const name of ["I1", "H1"]) {
      for (const type of ["pointerdown", "pointerup", "click"]) await game.hole(name).dispatchEvent(type, pointer);
    }
    await expect(game.status).toContainText("You moved I1 to H1");
  });

  test("presses one button after another, though its clicks all have the same place", async ({ game, page }) => {
    await game.openAt(LADDER);
    await page.evaluate(() => {
      for (const name of ["Menu", "Statistics"]) [...document.querySelectorAll("button")].find((button) => button.textContent === name).click();
    });
    await expect(game.dialog).toHaveAccessibleName("Statistics");
  });
});
