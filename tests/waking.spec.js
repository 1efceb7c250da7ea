// What wakes a page that nobody is touching: midnight, and other tabs.

import { expect, Game, test } from "./support/game.js";

const HOUR = 60 * 60 * 1000;

test.describe("an open calendar", () => {
  test.use({ timezoneId: "America/New_York" });

  const expectToday = (game, name) => expect(game.dialog.locator("[aria-current=date]")).toHaveAccessibleName(name);

  async function openCalendar(game, time) {
    await game.page.clock.install({ time });
    await game.open({ puzzle: "daily" });
    await expect(game.button("Hint")).toBeVisible();
    await game.pressApart("Menu", "Puzzles", "Earlier days");
  }

  for (const [hours, evening, days] of [
    [23, "2027-03-13T23:00-05:00", ["Sat, March 13", "Sun, March 14", "Mon, March 15"]],
    [25, "2027-11-06T23:00-04:00", ["Sat, November 6", "Sun, November 7", "Mon, November 8"]],
  ]) {
    test(`turns at each midnight, around a day of ${hours} hours`, async ({ game, page }) => {
      await openCalendar(game, evening);
      await expectToday(game, days[0]);
      await page.clock.fastForward(HOUR);
      await expectToday(game, days[1]);
      await page.clock.fastForward((hours - 0.5) * HOUR);
      await expectToday(game, days[1]);
      await page.clock.fastForward(0.5 * HOUR);
      await expectToday(game, days[2]);
    });
  }

  test("catches up with a clock that has jumped, as after sleep, and turns at that clock's midnight", async ({ game, page }) => {
    await openCalendar(game, "2027-01-11T08:00-05:00");
    await page.clock.setSystemTime("2027-01-13T23:00-05:00");
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expectToday(game, "Wed, January 13");
    await page.clock.fastForward(HOUR);
    await expectToday(game, "Thu, January 14");
  });
});

test("hundreds of keys that another tab writes are read in a few passes", async ({ game, page, context }) => {
  const KEYS = 400;
  await game.open();
  const other = new Game(await context.newPage(), game.site);
  await other.open();
  await page.evaluate(() => {
    const { key } = Storage.prototype;
    window.passes = 0;
    Storage.prototype.key = function (place) {
      if (place === 0) window.passes++;
      return key.call(this, place);
    };
  });
  await other.page.evaluate((keys) => {
    for (let key = 0; key < keys; key++) localStorage.setItem(`tamarack.other.${key}`, "{}");
  }, KEYS);
  // This is written last, so all the rest has been heard by the time that it shows.
  await other.press("Sound");
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", await other.button("Sound").getAttribute("aria-pressed"));
  expect(await page.evaluate(() => window.passes)).toBeLessThan(KEYS / 4);
});
